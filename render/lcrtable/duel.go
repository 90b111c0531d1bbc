package lcrtable

import (
	"fmt"
	"math"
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
	// Won is set with a verdict that ends the game.
	Won bool
	// Calm leaves out the acting, the tears and the flying chips.
	Calm  bool
	Pot   int
	Throw DuelThrow
}

// Contender is one side of a duel.
type Contender struct {
	render.Figure
	// Back moves the figure away from the middle, by a share of its size.
	Back  float64
	Name  string
	Chips int
	// Wish is the word before the Faces that the contender hopes for, on Times dice. Or stands before the last.
	Wish, Faces, Or string
	Times           int
	// Granted has the faces that came up, once the wish has come true.
	Granted string
}

// gloom is the dark behind a duel or a knock-out.
const gloom art.Color = 0x170a24ff

// makesWay is the share of the dice's flight at which the pot begins to leave the middle.
const makesWay = 0.3

// Covers reports whether nothing of the table shows.
func (d *Duel) Covers() bool { return d.In == 1 }

// hushed reports whether the last die is spinning, with the lights out and the camera close.
func (d *Duel) hushed() bool { return d.Throw.Teeter > 0 && d.Verdict == "" }

// Draw draws the duel over the whole window.
func (d *Duel) Draw(c *canvas.Canvas) {
	if d.In == 0 {
		return
	}
	s := newDuelScene(c)
	away := (1 - tween.Overshoot(d.In)) * (c.Bounds.W/2 - s.apart + s.size)
	sides := []*Contender{&d.Roller}
	if d.Rival != nil {
		sides = append(sides, d.Rival)
	}
	c.Opacity = tween.Span(d.In, 0, 0.2)
	d.drawRoom(s, sides, away)
	if d.Covers() {
		c.Flatten()
	}
	d.drawContenders(s, sides, away)
	d.drawMiddle(s)
	if d.Covers() { // Words wait until the table's own are gone.
		for i, side := range sides {
			side.drawPlace(c, geom.Around(s.middle.Shift(float64(2*i-1)*s.apart, 116), 2*min(c.Bounds.W/2-s.apart-8, 200), 128))
		}
		d.drawWords(s)
	}
	c.Opacity = 1
}

// drawRoom draws what is behind the contenders, and stands still through each part of the roll.
func (d *Duel) drawRoom(s duelScene, sides []*Contender, away float64) {
	const corner = 12 // A box with sharp corners is not quite opaque, and no room is under this one.
	s.Fill(s.Bounds.Inset(-corner), corner, gloom)
	if d.hushed() {
		for side := range sides {
			s.Glow(geom.Around(s.seat(side, 0).Center().Shift(float64(2*side-1)*140, 60), 2.3*s.size, 2.6*s.size), cornerColor(side))
		}
		s.drawBeam()
	} else {
		s.drawBeam()
		for side := range 2 {
			s.drawCorner(side, side < len(sides) && d.Verdict != "" && sides[side].Mood == art.Delighted, d.Verdict != "", away)
		}
		s.drawStands(d.Onlookers)
		for i := range sides {
			render.ChairBack(s.Canvas, s.seat(i, away), art.White.Mix(art.Plum, 0.2))
		}
	}
	if d.Throw.Teeter == 0 {
		s.drawTable()
	}
}

// drawContenders draws the figures, and as much of the table as it takes to hide what is behind it.
func (d *Duel) drawContenders(s duelScene, sides []*Contender, away float64) {
	for i, side := range sides {
		square := s.seat(i, away+side.Back*s.size)
		side.DrawBody(s.Canvas, square)
		if side.Hop < 0 { // Whoever sinks behind the rim takes their paws with them.
			side.DrawPaws(s.Canvas, square)
		}
	}
	if d.Throw.Teeter == 0 { // Seated bodies end just behind the rim, and the whole table is slow to paint at every frame.
		s.drawEdge(rimWidth + 34)
	} else {
		s.drawTable()
	}
	for i, side := range sides {
		square := s.seat(i, away+side.Back*s.size)
		if side.Hop >= 0 {
			side.DrawPaws(s.Canvas, square)
		}
		if d.Won && !d.Calm && side.Mood == art.Wincing {
			drawTears(s.Canvas, square.At(0.5, 0.42-side.Hop), d.Throw.Struck)
		}
	}
}

// drawWords says what hangs on the roll, and then how it went. Nothing is said while the last die spins.
func (d *Duel) drawWords(s duelScene) {
	r := geom.Around(s.middle.Shift(0, 98-rimDepth), 2*s.apart-0.3*s.size, 84)
	switch {
	case d.Verdict != "":
		s.Pop(r.Center(), tween.Overshoot(tween.Span(d.Throw.Struck, 0, 0.4))-1)
		s.Wordmark([]string{d.Verdict}, r.Pad(0, -24).Shift(0, 16), canvas.Giant, art.GoldDark)
		s.Pop(r.Center(), 0)
	case d.Throw.Flown < makesWay: // The pot then slides over its place.
		s.Text(d.Stakes, r, canvas.Heavy(66).Outlined().Centered())
		s.Text(d.Prize, geom.Around(s.middle.Shift(0, 216), 1.5*s.apart, 50), canvas.Title(canvas.Heading+4))
	}
}

// drawMiddle draws the dice in the light. The pot waits there and slides forward for them, or has the place of a missing rival.
func (d *Duel) drawMiddle(s duelScene) {
	spot, width := s.pool().Center(), math.Round(min(320, 0.8*s.apart))
	slides := 160.0
	if len(d.Throw.Dice) > 1 { // The smaller dice lie in front, so it goes on past them.
		slides = s.Bounds.H - spot.Y + width/2
	}
	bowl := geom.Around(spot.Shift(0, slides*tween.InOut(tween.Span(d.Throw.Flown, makesWay, 0.55))), width, width*art.BowlHeight)
	if d.Rival == nil {
		bowl = geom.Around(s.middle.Shift(s.apart, 76), bowl.W, bowl.H)
	} else if len(d.Throw.Dice) == 0 {
		slammed := tween.Span(d.In, 0.5, 1)
		s.Moving(art.Versus(), geom.Around(s.middle.Shift(0, -226), 186, 186), canvas.Posed(3-2*slammed, 0).Tinted(art.White.Alpha(2*slammed)))
	}
	d.Throw.draw(s.Canvas, s.seat(0, 0).At(1.1, 0.9), spot.Shift(0, -10), math.Round(min(200, 0.52*s.apart)))
	d.drawPot(s, bowl)
}

// drawPot draws the bowl. Once the game is won, its chips leap out to the winner.
func (d *Duel) drawPot(s duelScene, bowl geom.Rect) {
	const mostFlying, flight = 12, 0.5
	if !d.Won || d.Calm {
		drawBowl(s.Canvas, bowl, d.Pot)
		return
	}
	drawBowl(s.Canvas, bowl, int(float64(d.Pot)*(1-tween.Span(d.Throw.Struck, 0, 1-flight))))
	way := 1.0
	if d.Roller.Mood == art.Delighted {
		way = -1
	}
	flying := min(d.Pot, mostFlying)
	for i := range flying {
		start, scatter := (1-flight)*float64(i)/float64(flying), geom.Polar(1, goldenAngle*float64(i))
		lands := s.middle.Shift(way*(s.apart-20)+(130-8*float64(i))*scatter.X, 26-3*float64(i))
		bow := geom.Pt(way*40, -90+60*scatter.Y)
		if done := tween.Span(d.Throw.Struck, start, start+flight); done > 0 {
			route{bowl.At(0.5, 0.2), lands, bow, bow}.drawChip(s.Canvas, done)
		}
	}
}

// drawPlace draws the contender's place card and chips, and under them the faces that they hope for.
func (k *Contender) drawPlace(c *canvas.Canvas, r geom.Rect) {
	const chips = 132
	card, name := r.CutTop(52, 18), canvas.Heavy(canvas.Heading).In(art.Ink).Centered()
	room := geom.R(0, 0, card.W-chips-34, card.H-4)
	shown := render.Shortened(c, k.Name, room, name)
	card = card.Middle(min(card.W, c.Measure(shown, room, name).W+chips+48), card.H)
	(&Pile{Chips: k.Chips}).drawStacks(c, card.CutRight(chips, 10).Pad(0, -4).Shift(0, -2), 0)
	drawCard(c, card, art.CharacterColor(k.Who))
	c.Text(shown, card.Middle(room.W, room.H).Shift(0, -2), name)
	if k.Faces != "" {
		k.drawWish(c, r)
	}
}

// drawWish draws the faces that the contender hopes for, after a word.
func (k *Contender) drawWish(c *canvas.Canvas, r geom.Rect) {
	const die, or = 58, 38
	wish, words := k.Wish, canvas.Heavy(canvas.Lead).Outlined().Centered()
	if k.Times > 1 {
		wish = fmt.Sprintf("%s %d×", wish, k.Times)
	}
	last := len(k.Faces) - 1
	dice := float64(die*len(k.Faces) + or*min(1, last))
	room := geom.R(0, 0, r.W-dice-14, r.H)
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
	c.Fill(r.Inset(-2), 14, art.Ink.Alpha(0.6))
	c.Sprite(art.FlatDie(face), r, tint)
}
