package lcrtable

import (
	"math"

	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

const (
	mostDice = 3
	// goldenAngle scatters things evenly, with no pattern to see.
	goldenAngle = 2.39996
)

// Throw is one turn's cup and dice. Each of its moments runs from 0 to 1.
type Throw struct {
	Seat int
	// Number varies how the dice fall. It has no part in what they show.
	Number int
	Dice   []Die
	// The cup rattles, the dice fly and are shown off, and at the next throw they are gathered up.
	Rattle, Flown, Shown, Gathered float64
	// Calm shows each die only once it has stopped, and keeps the cup still.
	Calm bool

	// spent runs from 0 to 1 once it is somebody else's turn.
	spent float64
}

// spend has the dice shrink a little.
func (t *Throw) spend(seconds float64) {
	const spending = 0.12
	t.spent = min(1, t.spent+seconds/spending)
}

// scale is the share of their size that the dice have.
func (t *Throw) scale() float64 { return 1 - 0.12*t.spent }

// Die is a thrown die.
type Die struct {
	Faces [6]byte
	// Pulse runs from 0 to 1 as its chip leaves.
	Pulse float64
}

// Lands is the share of Flown at which a die stops.
func Lands(die int) float64 { return 0.8 + 0.1*float64(die) }

// rest is where a die stops. The dice are read from left to right.
func (t *Throw) rest(l *Layout, die int) geom.Point {
	across := float64(die) - float64(len(t.Dice)-1)/2
	return l.diceAt.Shift(1.54*t.scale()*across*l.dieSize, 0.08*(math.Abs(across)-0.5)*l.dieSize)
}

// posed is one of the dice as it is now.
func (t *Throw) posed(l *Layout, i int) render.Die {
	turn := float64(t.Number*mostDice+i) * goldenAngle
	leaves := i // The die with the longest way leaves first, so that no two cross.
	if l.Places[t.Seat].inward > 0 {
		leaves = len(t.Dice) - 1 - i
	}
	die := render.Die{
		Faces: t.Dice[i].Faces, From: l.Places[t.Seat].cup().Sub(t.rest(l, i)),
		Thrown: tween.Span(t.Flown, 0.02+0.13*float64(leaves), Lands(i)), Lobbed: true,
		Spin: 0.5 + 0.5*math.Sin(turn*7), Crook: 0.16 * math.Sin(turn),
		Grow: 0.3*tween.Arc(t.Dice[i].Pulse) + 0.26*tween.Arc(tween.Span(t.Shown, 0.2*float64(i), 0.6+0.2*float64(i))) + t.scale()*(1-t.Gathered) - 1,
	}
	if die.Thrown > 0.9 {
		die.Faces = render.Bare(die.Faces[0])
	}
	return die
}

// draw draws the dice. Those that are being gathered go to a cup.
func (t *Throw) draw(c *canvas.Canvas, l *Layout, cup geom.Point) {
	for i := range t.Dice {
		die, at := t.posed(l, i), t.rest(l, i).Toward(cup, t.Gathered)
		if die.Thrown == 0 || t.Gathered == 1 || t.Calm && die.Thrown < 0.99 {
			continue
		}
		// They fan out on the way, so that each is seen.
		fan := geom.Pt(0.5*(float64(i)-float64(len(t.Dice)-1)/2), 0.5*float64(i%2))
		at = at.Add(fan.Mul(l.dieSize * tween.Arc(die.Thrown)))
		drawTumble(c, die, at, l.dieSize)
		die.Draw(c, at, l.dieSize)
	}
}

// drawTumble draws the streak behind a die in the air, and the rings where it has struck the felt.
func drawTumble(c *canvas.Canvas, die render.Die, rest geom.Point, size float64) {
	then := func(thrown float64) render.Die {
		return render.Die{From: die.From, Thrown: thrown, Lobbed: true}
	}
	for _, bounce := range [...]float64{render.FirstBounce, render.SecondBounce} {
		struck := then(bounce).Ground(rest).Shift(0, 0.4*size)
		drawRipple(c, struck, geom.Pt(2.1*size, 0.9*size), tween.Span(die.Thrown, bounce, bounce+0.24))
	}
	if fading := 1 - tween.Span(die.Thrown, render.FirstBounce, 0.6); fading > 0 {
		path := func(thrown float64) geom.Point {
			d := then(thrown)
			return d.Ground(rest).Shift(0, -0.7*size*d.Scale()*d.Height())
		}
		drawStreak(c, path, max(0, die.Thrown-0.3), min(die.Thrown, render.FirstBounce), 0.7*size, art.Ivory.Alpha(0.55*fading))
	}
}

// drawThrower pins a head to the first die, to say whose roll still lies there.
func (t *Throw) drawThrower(c *canvas.Canvas, l *Layout, who cast.Character) {
	size := math.Round(0.48 * l.dieSize)
	disc := geom.Around(t.rest(l, 0).Add(geom.Pt(-0.8, 0.3).Mul(t.scale()*l.dieSize)), size, size)
	c.Fill(disc.Shift(0, 4), size, art.Night.Alpha(0.4))
	c.Fill(disc, size, art.Ink)
	c.Fill(disc.Inset(canvas.InkLine), size, art.CharacterColor(who))
	c.Fill(disc.Inset(2*canvas.InkLine+1), size, art.Ivory)
	c.Sprite(art.Head(who), disc.Inset(4), art.White)
}

// cup is where the player holds the cup.
func (p *Place) cup() geom.Point { return p.square(p.rolling).At(0.5+0.42*p.inward, 0.92) }

// rattling is the swing of the cup while it is shaken, from -1 to 1.
func (t *Throw) rattling() float64 { return math.Sin(5 * math.Pi * tween.Span(t.Rattle, 0.2, 1)) }

func (t *Throw) drawRattle(c *canvas.Canvas, l *Layout) {
	if !t.Calm && t.Rattle > 0.3 && t.Flown == 0 {
		p := &l.Places[t.Seat]
		drawRattle(c, p.cup().Shift(0, -0.42*p.rolling), p.rolling, t.rattling())
	}
}

// shake puts the cup in a figure's paw. The figure leans back to rattle it, and lunges to tip the dice out.
func (t *Throw) shake(f *render.Figure) {
	f.Holds = art.HoldsCup
	if t.Calm || t.Rattle == 0 || t.Flown >= Lands(0) {
		return
	}
	thrown := tween.Out(tween.Span(t.Flown, 0, 0.12))
	lunge := thrown * (1 - tween.InOut(tween.Span(t.Flown, 0.3, Lands(0))))
	wound := tween.Out(tween.Span(t.Rattle, 0.1, 0.8)) * (1 - thrown)
	rattle := t.rattling() * wound
	f.Tucked = f.Tucked && wound < 0.3
	f.Raise = 1.1*wound + 0.35*rattle - 0.2*lunge
	f.Tip = f.Side * (0.45*rattle - 0.2*wound + 2*lunge)
	f.Lean += f.Side * (0.14*lunge - 0.2*wound + 0.04*rattle)
	f.Squash -= 0.06*wound + 0.12*lunge
	f.Hop += 0.1 * tween.Arc(tween.Span(t.Flown, 0, 0.4))
}
