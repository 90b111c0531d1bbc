package lcrtable

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// Rehearse draws the dice, a flying chip and every player's turn, for the canvas to bake ahead.
func (t *Table) Rehearse(c *canvas.Canvas, l *Layout, sides [6]byte) {
	render.Die{Faces: sides, Thrown: 1}.Draw(c, l.diceAt, l.dieSize)
	if t.Seats[0].Lives > 0 {
		for _, heart := range []art.Sprite{art.Heart(), art.HalfHeart(-1), art.HalfHeart(1)} {
			c.Prepare(heart, geom.R(0, 0, lastHeartSize, lastHeartSize))
		}
		drawOut(c, geom.Point{})
	}
	drawStars(c, geom.Point{}, 1, 0.5)
	render.Die{Faces: sides, Thrown: 1}.Draw(c, l.asideAt, l.asideSize)
	route{}.drawChip(c, 0)
	for i, s := range t.Seats {
		p := &l.Places[i]
		s.ToPlay = true
		s.figure(l, p).PrepareArms(c, p.square(p.size))
		for _, s.Mood = range []art.Mood{art.Idle, art.Hopeful, art.Sweating, art.Wincing, art.Delighted} {
			f := s.figure(l, p)
			f.Draw(c, p.square(p.rolling))
			f.Holds = art.HoldsCup
			f.Draw(c, p.square(p.rolling))
			f.Halo, f.Holds = false, art.HoldsNothing
			f.Draw(c, p.square(p.size))
		}
		way := l.way((i+1)%len(t.Seats), i)
		way.Face, way.Taker = "LR"[i%2], s.Who
		way.Draw(c)
	}
}

// Rehearse draws the duel's words, its dice and every way of taking them, for the canvas to bake ahead.
func (d Duel) Rehearse(c *canvas.Canvas, sides [6]byte) {
	d.In = 1
	d.Draw(c)
	d.Throw = DuelThrow{Dice: [][6]byte{sides, sides}, Flown: 1, Fall: 1}
	for _, mood := range []art.Mood{art.Hopeful, art.Sweating, art.Delighted, art.Wincing} {
		d.Roller = d.Roller.judged(mood)
		if d.Rival != nil {
			d.Rival = new(d.Rival.judged(mood))
		}
		d.Draw(c)
	}
}

func (k Contender) judged(mood art.Mood) Contender {
	k.Mood, k.Feet, k.Resting, k.Holds = mood, true, false, art.HoldsNothing
	return k
}
