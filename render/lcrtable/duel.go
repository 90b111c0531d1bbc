package lcrtable

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// Duel is the close view of a roll that can end the game.
type Duel struct {
	// In runs from 0 to 1 as the duel takes the table's place.
	In     float64
	Roller Contender
	// Rival is nil if only the roller can win.
	Rival     *Contender
	Onlookers []render.Figure
	// Stakes says what hangs on the roll, and Prize what it is for.
	Stakes, Prize string
	// Verdict takes the place of the stakes once the last die has fallen.
	Verdict string
	Pot     int
	Throw   DuelThrow
}

// Contender is one side of a duel.
type Contender struct {
	render.Figure
	Name  string
	Chips int
	// Wish is the word before the Faces that the contender hopes for, on Times dice. Or stands before the last.
	Wish, Faces, Or string
	Times           int
	// Granted has the faces that came up, once the wish has come true.
	Granted string
}

// rimDepth is how far down the scene the table begins, in its middle.
const rimDepth = 452

const rimWidth = 30

// makesWay is the share of the dice's flight by which the pot has left the middle.
const makesWay = 0.7

// gloom is the dark behind a duel.
const gloom art.Color = 0x170a24ff

// duelScene places things in the window.
type duelScene struct {
	*canvas.Canvas
	// middle is the top of the table's rim, between the contenders.
	middle geom.Point
	// apart is how far each contender sits from the middle, and size how large they are.
	apart, size float64
}

// Covers reports whether nothing of the table shows.
func (d *Duel) Covers() bool { return d.In == 1 }

// Draw draws the duel over the whole window.
func (d *Duel) Draw(c *canvas.Canvas) {
	if d.In == 0 {
		return
	}
	box := c.Bounds.Middle(c.Bounds.W, canvas.MinHeight)
	s := duelScene{c, geom.Pt(box.Center().X, box.Y+rimDepth), min(410, 0.31*box.W), min(376, 0.32*box.W)}
	away := (1 - tween.Out(d.In)) * (box.W/2 - s.apart + s.size)
	sides := []*Contender{&d.Roller}
	if d.Rival != nil {
		sides = append(sides, d.Rival)
	}
	c.Opacity = tween.Span(d.In, 0, 0.2)
	const corner = 12 // A box with sharp corners is not quite opaque, and no room is under this one.
	c.Shade(c.Bounds.Inset(-corner), corner, gloom, art.Well)
	s.drawCorner(0, d.Roller.Mood, away)
	rivalMood := art.Idle
	if d.Rival != nil {
		rivalMood = d.Rival.Mood
	}
	s.drawCorner(1, rivalMood, away)
	c.Glow(geom.Around(s.middle.Shift(0, -60), 620, 1100), art.Mauve.Alpha(0.6))
	s.drawStands(d.Onlookers)
	for i := range sides {
		render.ChairBack(c, s.seat(i, away), art.White.Mix(art.Plum, 0.2))
	}
	if d.Verdict == "" {
		s.drawTable()
	}
	if d.Covers() {
		c.Flatten()
	}
	for i, side := range sides {
		side.DrawBody(c, s.seat(i, away))
	}
	if d.Verdict == "" { // Seated bodies end just behind the rim, and the whole table is slow to paint at every frame.
		s.drawEdge(rimWidth + 34)
	} else { // Now they have feet to hide.
		s.drawTable()
	}
	for i, side := range sides {
		side.DrawPaws(c, s.seat(i, away))
	}
	d.drawMiddle(s)
	if d.Covers() { // Words wait until the table's own are gone.
		for i, side := range sides {
			side.drawWish(c, geom.Around(s.middle.Shift(float64(2*i-1)*s.apart, 120), 2*min(box.W/2-s.apart-8, 200), 136))
		}
		d.drawWords(s, geom.R(box.Center().X-s.apart, box.Y+64, 2*s.apart, 130))
	}
	c.Opacity = 1
}

// drawWords says what hangs on the roll, and then how it went.
func (d *Duel) drawWords(s duelScene, r geom.Rect) {
	if d.Verdict != "" {
		s.Wordmark([]string{d.Verdict}, r.Pad(0.15*s.size, 0).Shift(0, -24), canvas.Giant, art.GoldDark)
		return
	}
	s.Text(d.Stakes, r.CutTop(76, 0).Pad(0.2*s.size, 0), canvas.Heavy(66).Outlined().Centered())
	if d.Throw.Flown < makesWay/2 { // The pot then slides over its place.
		s.Text(d.Prize, geom.Around(s.middle.Shift(0, 226), 1.5*s.apart, 50), canvas.Title(canvas.Heading+4))
	}
}

// drawMiddle draws the dice in the light. The pot waits there and slides forward for them, or has the place of a missing rival.
func (d *Duel) drawMiddle(s duelScene) {
	spot := s.middle.Shift(0, 104)
	if d.Rival == nil {
		drawBowl(s.Canvas, geom.Around(s.middle.Shift(s.apart, 76), 260, 260*art.BowlHeight), d.Pot)
	} else {
		towards := spot.Shift(0, 340)
		if len(d.Throw.Dice) > 1 { // The smaller dice lie in front, so it goes on past them.
			towards.Y += 500
		}
		s.Pop(towards, -0.34*tween.InOut(tween.Span(d.Throw.Flown, 0, makesWay)))
		width := math.Round(min(260, 0.76*s.apart))
		drawBowl(s.Canvas, geom.Around(spot.Shift(0, -10), width, width*art.BowlHeight), d.Pot)
		s.Pop(towards, 0)
	}
	d.Throw.draw(s.Canvas, s.seat(0, 0).At(1, 0.5), spot, math.Round(min(196, 0.52*s.apart)))
}

// seat is the square of the contender on the left, 0, or on the right, 1, who is still some way off.
func (s duelScene) seat(side int, away float64) geom.Rect {
	cupRoom := 0.08 * s.size
	foot := s.rim(float64(2*side-1)*(s.apart-cupRoom+away)).Shift(0, 28)
	return geom.R(foot.X-s.size/2, foot.Y-s.size, s.size, s.size)
}

// rim is the top of the table's rim, some way right of the middle.
func (s duelScene) rim(right float64) geom.Point { return s.middle.Shift(right, right*right/11000) }

// drawCorner draws the glimmer of colour behind the contender on the left, 0, or on the right, 1.
// It blazes gold for one who is delighted, and goes out for one who winces.
func (s duelScene) drawCorner(side int, mood art.Mood, away float64) {
	color, rays := [...]art.Color{0xf0334fff, 0x1f6bffff}[side], [...]art.Color{0xffa14aff, 0x5fe0ffff}[side]
	deep := color.Mix(gloom, 0.7)
	switch mood {
	case art.Delighted:
		color, rays, deep = art.Gold, art.White, 0xe8641eff
	case art.Wincing:
		color, rays, deep = deep, color.Alpha(0.1), gloom
	default:
		color, rays, deep = color.Mix(gloom, 0.66), rays.Mix(color, 0.6).Alpha(0.4), gloom
	}
	way, foot := float64(2*side-1), s.middle.Y+128
	outer := s.middle.X + way*(s.Bounds.W/2+2)
	middle, inner := s.middle.X+way*(s.pool().W/2+60+away), s.middle.X+way*away
	render.Wash(s.Canvas,
		render.Tint(geom.Pt(outer, 0), deep), render.Tint(geom.Pt(outer, foot), color),
		render.Tint(geom.Pt(middle, 0), deep), render.Tint(geom.Pt(middle, foot), color),
		render.Tint(geom.Pt(inner, 0), deep.Alpha(0)), render.Tint(geom.Pt(inner, foot), color.Alpha(0)))
	render.Sunburst(s.Canvas, s.seat(side, away).Center(), 1.05*s.size, 0.13, rays)
}

// pool is the light on the felt.
func (s duelScene) pool() geom.Rect {
	return geom.Around(s.middle.Shift(0, 128), 2*s.apart-1.05*s.size, 124)
}

// drawStands draws the others, who crowd on steps in the dark. Each row looks between the heads of the one before.
func (s duelScene) drawStands(onlookers []render.Figure) {
	const rise, rows, few = 50, 4, 6
	size := math.Round(geom.Clamp(150-7*float64(len(onlookers)), 92, 132))
	var squares, steps []geom.Rect
	for row := 0; row < rows && len(squares) < len(onlookers); row++ {
		if row > 0 {
			top := s.middle.Y + 0.14*size - rise*float64(row)
			steps = append(steps, geom.R(s.middle.X-s.apart, top, 2*s.apart, 2*rise))
		}
		// The places that the contenders would hide are left empty.
		for place := row % 2; len(squares) < len(onlookers); place++ {
			out := 0.9 * size * (float64(place/2) + 0.5*float64(1-row%2))
			if out > s.apart-0.48*s.size {
				break
			}
			right := float64(place%2*2-1) * out
			if len(onlookers) <= few && right < 0.85*s.size-s.apart { // The cup is there.
				continue
			}
			squares = append(squares, geom.R(s.middle.X+right-size/2, s.rim(right).Y+10-size-rise*float64(row), size, size))
		}
	}
	for _, step := range slices.Backward(steps) {
		s.Fill(step.Inset(-3), 12, gloom)
		s.Shade(step, 10, art.WoodDark.Mix(gloom, 0.45), gloom)
		s.Fill(step.CutTop(16, 0), 8, art.WoodLight.Mix(gloom, 0.62))
	}
	for i, square := range slices.Backward(squares) {
		f := onlookers[i]
		f.Dim, f.Look, f.Feet = 0.6+(s.middle.Y-square.Bottom())/400, geom.Pt((s.middle.X-square.Center().X)/400, 0.6), true
		f.Draw(s.Canvas, square)
	}
}

// drawTable draws the table's far edge, and the light that falls on its middle.
func (s duelScene) drawTable() {
	s.drawEdge(s.Bounds.H)
	pool := s.pool()
	s.Glow(pool.Pad(-130, -2).Shift(0, 8), art.FeltLight)
	s.Sprite(art.LitFelt(), pool, art.White)
}

// drawEdge draws the rim, and the felt down to some depth below the rim's top.
func (s duelScene) drawEdge(depth float64) {
	const points = 17
	near := art.FeltDark.Mix(art.Night, 0.55)
	edge := func(down float64) []geom.Point {
		line := make([]geom.Point, points)
		for i := range line {
			line[i] = s.rim((float64(i)/(points-1)-0.5)*(s.Bounds.W+40)).Shift(0, down)
		}
		return line
	}
	var knots []canvas.Knot
	for _, at := range edge(rimWidth / 2) {
		foot := s.Bounds.H + 2
		end := min(foot, at.Y-rimWidth/2+depth)
		color := art.FeltDark.Mix(near, (end-at.Y)/(foot-at.Y))
		knots = append(knots, render.Tint(at, art.FeltDark), render.Tint(geom.Pt(at.X, end), color))
	}
	render.Wash(s.Canvas, knots...)
	s.Line(edge(rimWidth/2), rimWidth+6, art.Ink)
	s.Line(edge(rimWidth/2), rimWidth, art.WoodLight.Mix(art.WoodDark, 0.5))
	s.Line(edge(5), 5, art.WoodLight)
	s.Line(edge(rimWidth-2), 3, art.GoldDark)
}

// drawWish draws the contender's name and chips, and under them the faces that they hope for.
func (k *Contender) drawWish(c *canvas.Canvas, r geom.Rect) {
	const chips, die, or = 92, 56, 34
	if k.Faces != "" {
		tray := r
		tray.CutTop(34, 0)
		c.Fill(tray, 26, art.Ink.Alpha(0.85))
		c.Outline(tray, 26, canvas.InkLine, art.CharacterColor(k.Who))
	}
	plate, name := r.CutTop(58, 4), canvas.Heavy(canvas.Heading).In(art.Ink).Centered()
	room := geom.R(0, 0, plate.W-chips-30, plate.H-4)
	shown := render.Shortened(c, k.Name, room, name)
	plate = plate.Middle(min(plate.W, c.Measure(shown, room, name).W+chips+48), plate.H)
	c.Fill(plate, 22, art.Ink)
	color := art.CharacterColor(k.Who)
	c.Shade(plate.Inset(3), 19, color.Mix(art.White, 0.3), color)
	well := plate.CutRight(chips+8, 0).Inset(8)
	c.Text(shown, plate.Middle(room.W, room.H).Shift(4, 0), name)
	c.Fill(well, 14, art.Night)
	c.Sprite(art.Chip(0), well.CutLeft(46, 0).Middle(36, 36*art.ChipHeight).Shift(2, 0), art.White)
	c.Text(fmt.Sprint(k.Chips), well, canvas.Heavy(canvas.Lead).Centered())
	if k.Faces == "" {
		return
	}

	r = r.Pad(10, 4).Shift(0, -3)
	wish, words := k.Wish, canvas.Heavy(canvas.Lead).Centered()
	if k.Times > 1 {
		wish = fmt.Sprintf("%s %d×", wish, k.Times)
	}
	last := len(k.Faces) - 1
	dice := float64(die*len(k.Faces) + or*min(1, last))
	room = geom.R(0, 0, r.W-dice-14, r.H)
	if line := geom.R(0, 0, room.W, 1.25*canvas.Lead); c.Fits(wish, line, words) { // Smaller letters look better than a second line.
		room = line
	}
	width := c.Measure(wish, room, words).W
	r = r.Middle(width+14+dice, r.H)
	c.Text(wish, r.CutLeft(width, 14).Middle(room.W, room.H), words)
	for i, face := range []byte(k.Faces) {
		if i == last && i > 0 {
			c.Text(k.Or, r.CutLeft(or, 0).Pad(-4, 0), canvas.Plain(canvas.Small+1).Centered())
		}
		k.drawFace(c, r.CutLeft(die, 0).Middle(die-2, die-2), face)
	}
}

// drawFace draws a face that is hoped for. Once the wish is granted, it is lit if it came up, and else dimmed.
func (k *Contender) drawFace(c *canvas.Canvas, r geom.Rect, face byte) {
	tint := art.White
	switch {
	case strings.ContainsRune(k.Granted, rune(face)):
		c.Glow(r.Inset(-26), art.Gold)
		c.Fill(r.Inset(-5), 16, art.Gold)
	case k.Granted != "":
		tint = tint.Alpha(0.3)
	}
	c.Sprite(art.FlatDie(face), r, tint)
}
