package bingo

import (
	"math"
	"slices"

	"lcr/internal/files/theme"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
	"lcr/render/lottocard"
)

// MostCheered is how many cards a celebration has room for.
const MostCheered = 4

const firstStamp = 0.5

// LastStamp is when a celebration's last stamp comes down, in seconds.
const LastStamp = 1.7

// Cheer is the celebration of a line or a full grid.
type Cheer struct {
	Title   string
	Players []Player
	// Piece is the call that did it. Its line is the one celebrated, unless the whole grid is.
	Piece int
	Whole bool
	// Age is in seconds. Still shows only how it ends.
	Age   float64
	Still bool
}

// Stamps is how many of a line's stamps have begun to come down, some seconds into its celebration.
func Stamps(age float64) int {
	const gaps = len(rules.Grid{}[0]) - 1
	if age < firstStamp {
		return 0
	}
	return 1 + int(float64(gaps)*tween.Span(age, firstStamp, LastStamp))
}

func (ch Cheer) line(p Player) int {
	return max(0, slices.IndexFunc(p.Grid[:], func(line [5]int) bool { return slices.Contains(line[:], ch.Piece) }))
}

// numbers are those of a card that are stamped before all.
func (ch Cheer) numbers(p Player) []int {
	if ch.Whole {
		return slices.Concat(p.Grid[0][:], p.Grid[1][:], p.Grid[2][:])
	}
	return p.Grid[ch.line(p)][:]
}

// stamped is how far one of some stamps has come down.
func (ch Cheer) stamped(index, count int) float64 {
	if ch.Still {
		return 1
	}
	at := geom.Lerp(firstStamp, LastStamp, float64(index)/float64(count-1))
	return tween.Span(ch.Age, at, at+0.16)
}

// limelight is where somebody is celebrated.
type limelight struct{ figure, tag, card geom.Rect }

// limelights has one player large beside the title and their card, or several under the title.
func (l *Layout) limelights(count int) (title geom.Rect, spots []limelight) {
	const standing = 1.24 // A figure on its feet, in sides of its square.
	stand := func(r geom.Rect, tag float64) (s limelight) {
		s.tag = r.CutBottom(tag, 0)
		size := math.Floor(min(r.W, r.H/standing))
		s.figure = geom.R(r.Center().X-size/2, r.Bottom()+4-standing*size, size, size)
		return s
	}
	r := l.top.Pad(24, 0)
	r.CutBottom(18, 0) // The benches hop.
	if count == 1 {
		spot := stand(r.CutLeft(0.32*r.W, 8), 56)
		title = r.CutTop(0.3*r.H, 4)
		spot.card = lottocard.Fit(r.Pad(8, 6))
		return title, []limelight{spot}
	}
	if count == 2 { // A pair stand behind their cards, on either side of the title.
		for i := range count {
			cell := r.Cell(i, count, 1, 2*gap)
			card := lottocard.Fit(cell.CutBottom(0.47*cell.H, 2))
			spot := stand(cell.Middle(0.5*cell.W, cell.H).Shift((0.3*float64(i)-0.15)*cell.W, 0), tagHeight+6)
			spot.card = card
			spots = append(spots, spot)
		}
		return geom.Around(r.At(0.5, 0.24), 0.39*r.W, 0.3*r.H), spots
	}
	title = r.CutTop(0.22*r.H, 0)
	for i := range count {
		cell := r.Cell(i, 2, 2, gap)
		if i == count-1 && count%2 == 1 {
			cell.X += (cell.W + gap) / 2
		}
		spot := stand(cell.CutLeft(0.24*cell.W, 4), tagHeight)
		spot.card = lottocard.Fit(cell)
		spots = append(spots, spot)
	}
	return title, spots
}

// DrawCheer draws a celebration in the place of all that is above the benches.
func (l *Layout) DrawCheer(c *canvas.Canvas, t *theme.Theme, ch Cheer) {
	title, spots := l.limelights(len(ch.Players))
	middle := l.top.Center()
	if len(spots) == 1 {
		middle = spots[0].figure.At(0.5, 0.6)
	}
	c.Shade(c.Bounds.Inset(-2), 0, art.Purple.Mix(art.Night, 0.55), art.PlumLight.Mix(art.Night, 0.3))
	drawRays(c, middle)
	c.Glow(geom.Around(middle, l.top.H, l.top.H), art.Lamp.Alpha(0.8))
	for i, p := range ch.Players {
		ch.drawCard(c, t, spots[i].card, p)
	}
	c.Flatten()
	if !ch.Still {
		render.Confetti(c, geom.R(middle.X-0.17*l.top.W, l.top.Y, 0.34*l.top.W, l.top.H), 1.3*ch.Age)
	}
	for i, p := range ch.Players {
		ch.drawStamps(c, t, spots[i].card, p)
		ch.drawStar(c, spots[i], p)
	}
	pop := 0.0
	if !ch.Still {
		pop = 0.6 * (tween.Overshoot(tween.Span(ch.Age, 0, 0.35)) - 1)
	}
	c.Text(ch.Title, title, canvas.Title(math.Round(min(0.8*title.H, 120))).Zoomed(pop))
}

// drawRays fills the window with rays from a point. Each edge fades over a sliver, which smooths it.
func drawRays(c *canvas.Canvas, from geom.Point) {
	const rays = 14
	knots := make([]canvas.Knot, 0, 8*rays)
	for ray := range rays {
		for i, share := range [4]float64{0, 0.015, 0.5, 0.515} {
			end := from.Add(geom.Polar(c.Bounds.W, 2*math.Pi*(float64(ray)+share)/rays))
			color := art.Berry.Alpha([4]float64{0, 0.7, 0.7, 0}[i])
			knots = append(knots, render.Tint(from, color), render.Tint(end, color.Alpha(0.1)))
		}
	}
	render.Wash(c, knots...)
}

func (ch Cheer) drawStar(c *canvas.Canvas, spot limelight, p Player) {
	f := render.Figure{Who: p.Figure.Who, Bot: p.Figure.Bot, Mood: art.Delighted, Feet: true}
	if joy := 1 - tween.Span(ch.Age, 2, 3); !ch.Still && joy > 0 {
		bounce := math.Abs(math.Sin(5 * ch.Age))
		f.Hop, f.Squash, f.Lean = 0.09*joy*bounce, 0.09*joy*(0.6-bounce), 0.05*joy*math.Sin(5*ch.Age)
	}
	f.Draw(c, spot.figure)
	drawName(c, spot.tag, p)
}

func (ch Cheer) drawCard(c *canvas.Canvas, t *theme.Theme, card geom.Rect, p Player) {
	numbers := ch.numbers(p)
	if ch.Whole {
		c.Halo(card.Inset(-10), 24, 30, art.Gold)
	}
	lottocard.Card(c, t, card, nil, nil)
	if !ch.Whole {
		band := lottocard.Line(card, ch.line(p)).Pad(-0.025*card.W, -2)
		c.Fill(band, band.H/3, art.Ink)
		c.Shade(band.Inset(canvas.InkLine), band.H/3-canvas.InkLine, art.Gold.Mix(art.White, 0.45), art.GoldDark)
	}
	earlier := slices.DeleteFunc(slices.Clone(p.Marked), func(number int) bool { return slices.Contains(numbers, number) })
	lottocard.Print(c, t, card, p.Grid, earlier)
}

func (ch Cheer) drawStamps(c *canvas.Canvas, t *theme.Theme, card geom.Rect, p Player) {
	numbers := ch.numbers(p)
	for i, number := range numbers {
		drawStamping(c, t, lottocard.Box(card, p.Grid, number), number, ch.stamped(i, len(numbers)))
	}
}
