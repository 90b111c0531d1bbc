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

// spend has the dice make way for the next turn.
func (t *Throw) spend(seconds float64) {
	const spending = 0.5
	t.spent = min(1, t.spent+seconds/spending)
}

// underWay reports whether the dice are in the cup or in the air.
func (t *Throw) underWay() bool { return t.Rattle > 0 && t.Shown == 0 }

// aside is the share of the way to their sentence that the dice have gone.
func (t *Throw) aside() float64 { return tween.InOut(tween.Span(t.spent, 0.3, 1)) }

// size is the size that the dice have as they lie.
func (t *Throw) size(l *Layout) float64 { return geom.Lerp(l.dieSize, l.asideSize, t.aside()) }

// baked is the size that their faces are painted for. Those of the large dice would be ragged on the small.
func (t *Throw) baked(l *Layout) float64 {
	if t.spent == 1 {
		return l.asideSize
	}
	return l.dieSize
}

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
	apart := geom.Lerp(1.54, 1.3, t.aside())
	return l.diceAt.Toward(l.asideAt, t.aside()).Add(geom.Pt(apart*across, 0.08*(math.Abs(across)-0.5)).Mul(t.size(l)))
}

// posed is one of the dice as it is now.
func (t *Throw) posed(l *Layout, i int) render.Die {
	turn := float64(t.Number*mostDice+i) * goldenAngle
	leaves := i // The die with the longest way leaves first, so that no two cross.
	if l.Places[t.Seat].inward > 0 {
		leaves = len(t.Dice) - 1 - i
	}
	return render.Die{
		Faces: t.Dice[i].Faces, From: l.Places[t.Seat].cup().Sub(t.rest(l, i)),
		Thrown: tween.Span(t.Flown, 0.02+0.13*float64(leaves), Lands(i)), Lobbed: true,
		Spin: 0.5 + 0.5*math.Sin(turn*7), Crook: 0.11 * math.Sin(turn),
		Grow: 0.3*tween.Arc(t.Dice[i].Pulse) + 0.26*tween.Arc(tween.Span(t.Shown, 0.2*float64(i), 0.6+0.2*float64(i))) + t.size(l)/t.baked(l)*(1-t.Gathered) - 1,
	}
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
		die.Draw(c, at, t.baked(l))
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

// drawThrower puts a head before the dice, to say whose roll still lies there.
func (t *Throw) drawThrower(c *canvas.Canvas, l *Layout, who cast.Character) {
	size := l.signSize()
	drawToken(c, geom.Around(t.rest(l, 0).Shift(-0.66*l.asideSize-size/2, 0), size, size), who, art.CharacterColor(who))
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
