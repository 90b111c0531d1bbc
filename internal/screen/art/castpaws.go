package art

import (
	"lcr/internal/screen/geom"
)

// Prop is something that a character holds.
type Prop int

// The props.
const (
	HoldsNothing Prop = iota
	HoldsCup
	HoldsFlag
	HoldsTrophy
)

// Gesture is what a character does with its paws, beyond what its mood asks for.
type Gesture struct {
	// Resting lays calm paws on an edge at the bottom of the square.
	Resting bool
	// Holds is in the paw on a Side: -1 for the left of the picture, and else the right.
	Holds Prop
	Side  float64
	// Raise lifts what is held, from 0 to 1, and Tip turns it clockwise, in radians.
	Raise, Tip float64
	// Reach stretches out the left paw, towards -1, or the right one, towards 1.
	Reach float64
	// Tucked holds the prop close, in a crowd.
	Tucked bool
}

func (g Gesture) holdsOn(side float64) bool {
	return g.Holds != HoldsNothing && (g.Side < 0) == (side < 0)
}

// manner is how a character sits, and how it cheers.
type manner int

const (
	// One who sitsUp cheers with both arms high, and one who sprawls with one fist.
	sitsUp manner = iota
	sprawls
	// One who foldsPaws raises them a little, and one who propsChin flings them wide.
	foldsPaws
	propsChin
)

// Tilt is how far the head leans of its own accord, clockwise in radians.
func (t Toy) Tilt() float64 {
	own := [...]float64{sitsUp: -0.04, sprawls: -0.1, foldsPaws: 0.06, propsChin: 0.16}[buildOf(t.Who).manner]
	switch {
	case t.Mood == Delighted, t.Mood == Crying:
		return -own
	case t.Mood == Idle && t.Resting && t.Holds == HoldsNothing:
		return own
	default:
		return 0
	}
}

// chinPaw is where a paw props up the head, and elbow where its arm rests.
func chinPaw() geom.Point { return geom.Pt(18, 22) }
func elbow() geom.Point   { return geom.Pt(13, 45) }

// cheeringPaw and restingPaw are on the right, and mirrored for the left.
func (m manner) cheeringPaw(side float64) geom.Point {
	switch {
	case m == sitsUp, m == sprawls && side > 0:
		return geom.Pt(39, 9)
	case m == sprawls:
		return geom.Pt(20, 45)
	case m == foldsPaws:
		return geom.Pt(38, 17)
	default:
		return geom.Pt(39, 25)
	}
}

func (m manner) restingPaw(side float64) geom.Point {
	switch {
	case m == foldsPaws:
		return geom.Pt(7, 48)
	case m == propsChin && side > 0:
		return chinPaw()
	case m == sprawls && side < 0:
		return geom.Pt(32, 48)
	case m == sitsUp:
		return geom.Pt(20, 48)
	default:
		return geom.Pt(13, 48)
	}
}

// paw is where the paw on a side is, and whether it shows its palm.
func (t Toy) paw(side float64) (at geom.Point, open bool) {
	b := buildOf(t.Who)
	at = [Moods]geom.Point{
		Idle: {X: b.girth + 3, Y: 48}, Hopeful: {X: 7, Y: 39}, Delighted: b.manner.cheeringPaw(side),
		Wincing: {X: 23, Y: 18}, Sweating: {X: 8, Y: 28}, Asleep: {X: 19, Y: 41},
		Determined: {X: b.girth + 9, Y: 31 + 9*side}, Shocked: {X: 36, Y: 17}, Crying: {X: b.girth + 1, Y: 51},
	}[t.Mood]
	if t.Holds == HoldsTrophy {
		at = sitsUp.cheeringPaw(side)
	}
	open = (t.Mood == Delighted || t.Mood == Shocked) && at.Y < 30
	if t.Resting && (t.Mood == Idle || t.Mood == Asleep) {
		at = b.manner.restingPaw(side)
	}
	if t.Mood == Asleep && at == chinPaw() { // A sleeper's head lolls off its paw.
		at = sitsUp.restingPaw(side)
	}
	if reach := t.Reach * side; reach > 0 {
		at, open = at.Toward(geom.Pt(42, 27), reach), open || reach > 0.5
	}
	if t.holdsOn(side) {
		at, open = geom.Pt(37, 34).Toward(geom.Pt(39, 12), t.Raise), false
		switch {
		case t.Tucked:
			at = at.Shift(-19, 7)
		case t.Holds == HoldsTrophy: // Clear of the face.
			at = at.Shift(5, 5)
		}
	}
	return geom.Pt(side*at.X, at.Y), open
}

func (t Toy) prop(paw geom.Point, side float64) Part {
	switch t.Holds {
	case HoldsCup:
		return Part{Sprite: Cup(), Area: geom.Around(paw.Shift(side*15, -11), 53, 53), Angle: side*0.2 + t.Tip, Layer: PawLayer}
	case HoldsTrophy: // The paw is at the inner end of its plinth.
		return turnedPart(paw, geom.R(-27+5*side, -44, 54, 54), side*0.3+t.Tip, Trophy(), PawLayer)
	default:
		return turnedPart(paw, flagArea(), side*0.1+t.Tip, Sprite{Key{"flag", int(side)}, paintFlag}, PawLayer)
	}
}

// turnedPart is a sprite whose origin is at a point, and which is turned about that.
func turnedPart(at geom.Point, area geom.Rect, angle float64, sprite Sprite, layer Layer) Part {
	middle := at.Add(area.Center().Turn(geom.Polar(1, angle)))
	return Part{Sprite: sprite, Area: geom.Around(middle, area.W, area.H), Angle: angle, Layer: layer}
}

func flagArea() geom.Rect { return geom.R(-36, -54, 72, 64) }

// paintFlag paints a pennant that flies to a side.
func paintFlag(p *picture, side int) {
	x := float64(side)
	pennant := polygon(0, -49, 32*x, -38, 0, -26).grown(1)
	p.showing(flagArea()).pieces([]toyPiece{
		moulded(pennant, Gold, flat(star(0, 6, 2.7, 5).placed(11*x, -37.5, 1), Berry)),
		inked(stroke(5.4, 0, -50, 0, 6)), flat(stroke(2.2, 0, -50, 0, 6), Ivory),
	})
}
