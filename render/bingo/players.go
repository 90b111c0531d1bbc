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

// Player is a character and their card.
type Player struct {
	Name   string
	Figure render.Figure
	Grid   *rules.Grid
	// Marked are the numbers of the grid that were called, and Needs those that would each take the next prize.
	Marked, Needs []int
	// Up is set while they have left their chair, for a shelf or the limelight.
	Up bool
	// Absence says in a word why their device is not here.
	Absence string

	// Fresh is a number of Marked that the card treats apart: its stamp has come down by the share Stamped.
	Fresh   int
	Stamped float64
	// Pointed rings the fresh number.
	Pointed bool
}

// DrawPlayers draws the benches and the felt, with everyone who is in their place.
func (l *Layout) DrawPlayers(c *canvas.Canvas, t *theme.Theme, players []Player) {
	for row, bench := range l.benches {
		wide := geom.R(-4, bench.Y, c.Bounds.W+8, bench.H)
		if row > 0 {
			c.Shade(wide, 0, art.Night, art.Plum.Mix(art.Night, 0.35))
		}
		l.drawRow(c, players, row, func() {
			front := wide.CutBottom(plank, 0)
			if row == len(l.benches)-1 && !l.HasCards() {
				front.H = max(plank, min(plank+60, c.Bounds.H+4-front.Y))
			}
			drawPlank(c, front, 0)
		})
	}
	if l.HasCards() {
		l.drawFelt(c)
		l.drawRow(c, players, len(l.benches), func() { l.drawDesks(c) })
	}
	tags := l.tagsFor(c, players)
	for i, p := range players {
		place := l.Places[i]
		drawName(c, tags[i], p)
		if place.Card.W > 0 {
			drawCard(c, t, place.Card, p)
		}
		p.drawSigns(c, t, place)
	}
}

// tagsFor are the places of the names. On a bench, long names take the room that short ones leave.
func (l *Layout) tagsFor(c *canvas.Canvas, players []Player) []geom.Rect {
	tags := make([]geom.Rect, len(players))
	for row := range len(l.benches) + 1 {
		var seated []int
		var strips []geom.Rect
		var widths []float64
		for i, p := range players {
			if l.Places[i].row == row {
				seated, strips = append(seated, i), append(strips, l.Places[i].tag)
				widths = append(widths, render.NameWidth(c, p.Name))
			}
		}
		if row < len(l.benches) {
			strips = geom.Spread(strips, widths, 2)
		}
		for at, i := range seated {
			tags[i] = strips[at]
		}
	}
	return tags
}

func (l *Layout) drawFelt(c *canvas.Canvas) {
	felt := geom.R(-4, l.felt.Y-2, c.Bounds.W+8, c.Bounds.H+6-l.felt.Y)
	c.Shade(felt, 0, art.FeltLight, art.FeltDark)
	if len(l.benches) == 0 { // Otherwise the front bench is the table's rim.
		drawPlank(c, felt.CutTop(18, 0).Shift(0, -6), 0)
	}
}

// drawDesks draws what each player on the felt sits behind. It runs on under their card.
func (l *Layout) drawDesks(c *canvas.Canvas) {
	for _, place := range l.Places {
		if place.Card.W > 0 {
			drawPlank(c, geom.R(place.tag.X-2, place.tag.Y+3, place.tag.W+30, place.tag.H-3), 10)
		}
	}
}

// drawRow draws the chairs and the bodies of a row, then what they sit behind, and then the paws on it.
func (l *Layout) drawRow(c *canvas.Canvas, players []Player, row int, drawEdge func()) {
	for i, p := range players {
		if place := l.Places[i]; place.row == row {
			render.ChairBack(c, place.Figure, art.White)
			if !p.Up {
				p.drawBody(c, place.Figure, l.Ball.Center())
			}
		}
	}
	drawEdge()
	for i, p := range players {
		if place := l.Places[i]; place.row == row && !p.Up {
			seated(p.Figure).DrawPaws(c, place.Figure)
		}
	}
}

// seated is a figure behind an edge, which shows its feet only when it hops clear of that.
func seated(f render.Figure) render.Figure {
	f.Resting, f.Feet = f.Hop == 0, f.Hop > 0.12
	return f
}

// drawBody draws a player who watches a point. Delight is lit too, so that it shows without motion.
func (p Player) drawBody(c *canvas.Canvas, square geom.Rect, watched geom.Point) {
	f, toward := seated(p.Figure), watched.Sub(square.Center())
	f.Look = toward.Mul(1 / (toward.Len() + 1))
	if f.Mood == art.Delighted {
		c.Glow(square.Inset(-0.22*square.W), art.Gold.Alpha(0.85))
	}
	f.DrawBody(c, square)
}

func drawName(c *canvas.Canvas, strip geom.Rect, p Player) {
	size := math.Round(geom.Clamp(0.19*strip.W, canvas.Small, 0.72*strip.H))
	style, room := canvas.Heavy(max(size, canvas.Small)).In(art.Ink).Centered(), strip.Pad(6, 1)
	name := render.Shortened(c, p.Name, room, style)
	width := min(strip.W, c.Measure(name, room, style).W+0.8*strip.H)
	c.Pill(strip.Middle(width, strip.H), art.CharacterColor(p.Figure.Who), 0)
	c.Text(name, room, style)
}

// drawSigns says that a player is away, and what one who has found no shelf is waiting for.
func (p Player) drawSigns(c *canvas.Canvas, t *theme.Theme, place Place) {
	const ring = 44
	if p.Up {
		return
	}
	if len(p.Needs) > 0 && place.Card.W == 0 {
		drawWanted(c, t, geom.Around(place.Figure.At(1, 0.2), ring, ring), p.Needs[0])
	}
	if p.Absence != "" {
		style, room := canvas.Heavy(canvas.Small/c.TextScale()).In(art.Ink).Centered(), place.tag.Shift(0, -place.tag.H).Pad(4, 3)
		word := render.Shortened(c, p.Absence, room, style)
		c.Pill(room.Middle(c.Measure(word, room, style).W+16, room.H), art.Loss, 0)
		c.Text(word, room, style)
	}
}

func drawCard(c *canvas.Canvas, t *theme.Theme, card geom.Rect, p Player) {
	stamped := slices.DeleteFunc(slices.Clone(p.Marked), func(number int) bool { return number == p.Fresh })
	lottocard.Card(c, t, card, p.Grid, stamped)
	for _, number := range p.Needs {
		box := lottocard.Box(card, p.Grid, number)
		c.Sprite(art.DashedRing(), box.Middle(math.Round(1.2*box.W), math.Round(1.2*box.W)), art.Purple)
	}
	if p.Fresh == 0 {
		return
	}
	box := lottocard.Box(card, p.Grid, p.Fresh)
	if p.Pointed {
		c.Outline(box.Inset(-7), 14, 9, art.Ink)
		c.Outline(box.Inset(-5), 12, 5, art.Gold)
	}
	drawStamping(c, t, box, p.Fresh, p.Stamped)
}

// drawStamping draws a stamp that has come down by a share.
func drawStamping(c *canvas.Canvas, t *theme.Theme, box geom.Rect, number int, done float64) {
	if done > 0 {
		lottocard.Stamp(c, t, box, number, geom.Lerp(1.8, 1, tween.Out(done)))
	}
}

// PrepareBalls has the balls of later calls baked ahead.
func (l *Layout) PrepareBalls(c *canvas.Canvas) {
	lottocard.PrepareBalls(c, l.Ball)
	lottocard.PrepareBalls(c, l.recent[0])
}

// PrepareSeat has the faces baked ahead that a player may make at the next call.
func (l *Layout) PrepareSeat(c *canvas.Canvas, index int, p Player) {
	if l.Shelves() > 0 {
		c.Prepare(art.Head(p.Figure.Who), shelvedHead(l.ShelfFigure(0)))
	}
	c.Rehearse(func() {
		for _, mood := range [...]art.Mood{art.Delighted, art.Sweating} {
			render.Figure{Who: p.Figure.Who, Bot: p.Figure.Bot, Mood: mood, Feet: true}.Draw(c, l.Places[index].Figure)
		}
	})
}
