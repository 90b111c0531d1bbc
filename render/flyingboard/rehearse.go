package flyingboard

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// rehearse draws all that a move can show, once for a window, before the sky covers it.
// That bakes the sprites, so that no move has to.
func (b *Board) rehearse(c *canvas.Canvas, l *Layout) {
	window := c.Pixels(c.Bounds)
	if l.rehearsed == window {
		return
	}
	l.rehearsed = window
	at := l.Track.Center()
	for _, p := range b.Planes {
		p.ToPlay = true
		for p.Acting = range p.Crew {
			p.rehearse(c, l)
		}
	}
	for i := range b.Planes {
		p := &b.Planes[i]
		for _, bombs := range []bool{false, true} {
			Card{Bombs: bombs, Chooser: p, Rival: p, Outcome: &Outcome{Who: p.Who}}.DrawVerb(c, geom.Around(at, 300, 300))
		}
		Card{Rival: p, Outcome: &Outcome{Who: p.Who}}.DrawRival(c, l.RivalCard(0, len(b.Planes)-1))
	}
	for _, picture := range []art.Sprite{art.GoldStar(), art.Blast(), art.Tunnel(), art.PauseSquare(), art.FinishFlag()} {
		effect := Effect{Picture: picture, Square: 1, Done: 0.5}
		effect.drawBurst(c, l)
		effect.drawSparks(c, l)
	}
	Jolt{From: 2, To: 1}.drawSmoke(c, l, 0.5)
	drawCountAt(c, l.Track.At(0.5, 0).Shift(0, countSize), "+−0123456789", art.Red)
	Bomb{From: 1, To: 1, Done: 0.5}.draw(c, l)
	Wheel{Square: 1, Done: 0.1}.draw(c, l)
	Wheel{Square: 1, Done: 0.5}.draw(c, l)
	c.Prepare(art.Puff(), geom.Around(at, puffShare*l.piece, puffShare*l.piece))
	c.Prepare(art.PauseSquare(), geom.Around(at, signShare*l.piece, signShare*l.piece))
	c.Prepare(art.LitStone(), l.stonePlace(2))
	c.Prepare(art.StoneRing(), l.stonePlace(2))
	for _, special := range b.Legend {
		c.Prepare(special.Picture, l.picturePlace(2))
	}
	l.drawPointer(c, &Plane{Square: 2}, at)
	c.Light(art.TurnLight(), l.effectPlace(1), art.White)
	drawNumber(c, at, 1, 1234567890)
	for _, faces := range []string{"123456", "654321"} { // A die leaves out the side that it lies on.
		render.Die{Faces: [6]byte([]byte(faces)), Thrown: 1}.Draw(c, at, l.die)
	}
}

// rehearse draws the plane with its present pilot in every mood, and their head as a plate shows it.
func (p *Plane) rehearse(c *canvas.Canvas, l *Layout) {
	for _, mood := range []art.Mood{art.Idle, art.Hopeful, art.Wincing, art.Delighted, art.Asleep, art.Sweating} {
		f := p.crewed(mood)
		f.At, f.Edged = l.Track.Center(), true
		f.Draw(c, l.piece)
	}
	if len(p.Crew) > 1 {
		at := l.Track.Center()
		for _, size := range []float64{mateHead, smallFace, largeFace} {
			c.Prepare(art.Head(p.Pilot().Who), geom.Around(at, size, size))
		}
	}
}
