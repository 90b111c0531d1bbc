package flyingboard

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// rehearse has all that a move can show baked, once for a window, so that no move has to.
func (b *Board) rehearse(c *canvas.Canvas, v view) {
	if window := c.Pixels(c.Bounds); v.rehearsed != window {
		v.rehearsed = window
		c.Rehearse(func() {
			b.rehearseCast(c, v.Layout)
			b.rehearseRoute(c, v)
			rehearseEffects(c, v)
		})
	}
}

func (b *Board) rehearseCast(c *canvas.Canvas, l *Layout) {
	for _, faces := range []string{"123456", "654321"} { // A die leaves out the side that it lies on.
		render.Die{Faces: [6]byte([]byte(faces)), Thrown: 1}.Draw(c, l.home, l.die)
	}
	for i := range b.Planes {
		p := &b.Planes[i]
		for _, mood := range []art.Mood{art.Hopeful, art.Delighted, art.Idle, art.Wincing, art.Asleep, art.Sweating, art.Shocked} {
			p.crewed(mood).Draw(c, l.piece)
		}
		singed := p.crewed(art.Wincing)
		singed.Singed = true
		singed.Draw(c, l.piece)
		Card{Rival: p, Outcome: &Outcome{Who: p.Who}}.DrawRival(c, l, l.Card(0, len(b.Planes)-1))
	}
}

func (b *Board) rehearseRoute(c *canvas.Canvas, v view) {
	v.drawNumber(c, v.home, 1, 1234567890, art.White)
	v.drawRing(c, v.home, 1, art.White)
	c.Light(art.Beam(), v.stage, art.White)
	for square := 2; square < squares; square++ {
		b.drawIsle(c, v, square, v.home, 1)
		c.Prepare(art.Vista(square, square), v.vistaPlace(square, 0))
	}
	for _, night := range []bool{false, true} {
		c.Prepare(art.Sun(night), v.sized(v.home, sunSize, 1))
	}
	c.Prepare(art.Airfield(), v.sized(v.home, airfieldSize, 0.7))
	v.drawCastle(c, v.home, 1)
}

func rehearseEffects(c *canvas.Canvas, v view) {
	c.Prepare(art.Blast(), v.effectPlace(v.home))
	c.Prepare(art.Tunnel(), v.effectPlace(v.home))
	v.drawPuff(c, v.home, 1, 0, art.White)
	drawCountAt(c, geom.Pt(0, 0), "+−0123456789", art.Red)
	Wheel{Square: 1, Done: 0.1}.draw(c, v)
	Wheel{Square: 1, Done: 0.5}.draw(c, v)
}
