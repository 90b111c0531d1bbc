package art

import (
	"math"

	"lcr/internal/night/cast"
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
func chinPaw() geom.Point { return geom.Pt(16, 21) }
func elbow() geom.Point   { return geom.Pt(22, 46) }

// cheeringPaw and restingPaw are on the right, and mirrored for the left.
func (m manner) cheeringPaw(side float64) geom.Point {
	switch {
	case m == sitsUp, m == sprawls && side > 0:
		return geom.Pt(41, 6)
	case m == sprawls:
		return geom.Pt(27, 39)
	case m == foldsPaws:
		return geom.Pt(35, 15)
	default:
		return geom.Pt(41, 22)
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
		Idle: {X: b.girth + 3, Y: 41}, Hopeful: {X: 8, Y: 35}, Delighted: b.manner.cheeringPaw(side),
		Wincing: {X: 23, Y: 18}, Sweating: {X: 11, Y: 27}, Asleep: {X: 19, Y: 41},
		Determined: {X: 26, Y: 33 + 4*side}, Shocked: {X: 30, Y: 15}, Crying: {X: b.girth + 1, Y: 47},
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
		at, open = geom.Pt(37, 34).Toward(geom.Pt(39, 15), t.Raise), false
		switch {
		case t.Tucked:
			at = at.Shift(-19, 7)
		case t.Holds == HoldsTrophy: // Clear of the face.
			at.X += 6
		}
	}
	return geom.Pt(side*at.X, at.Y), open
}

// arms appends the arms that come out from behind the body.
func (t Toy) arms(parts []Part, index int) []Part {
	for _, side := range [...]float64{-1, 1} {
		paw, _ := t.paw(side)
		if paw == chinPaw() {
			paw = elbow()
		}
		if math.Abs(paw.X) > 21 {
			parts = append(parts, arm(geom.Pt(side*10, 33), paw, index, BodyLayer))
		}
	}
	return parts
}

func arm(from, paw geom.Point, index int, layer Layer) Part {
	return turnedPart(paw, armArea(), paw.Sub(from).Angle(), Sprite{Key{"toy arm", index}, paintToyArm}, layer)
}

// foot is where the foot on a side is, and how far a leap has kicked it out. One goes higher than the other.
func (t Toy) foot(side float64) (at geom.Point, kick float64) {
	b := buildOf(t.Who)
	kick = t.Leap
	if (side < 0) == (b.manner%2 == 0) {
		kick *= 0.55
	}
	return geom.Pt(side*(0.6*b.girth+17*kick), 66-7*kick*kick), kick
}

// legs appends what a leap shows between the body and the feet.
func (t Toy) legs(parts []Part, index int) []Part {
	for _, side := range [...]float64{-1, 1} {
		if at, kick := t.foot(side); kick > 0 {
			parts = append(parts, arm(geom.Pt(side*6, 52), at, index, BodyLayer))
		}
	}
	return parts
}

func (t Toy) feet(parts []Part, index int) []Part {
	for i, side := range [...]float64{-1, 1} {
		at, kick := t.foot(side)
		parts = append(parts, turnedPart(at, footArea(), -side*kick, Sprite{Key{"toy foot", 2*index + i}, paintToyFoot}, BodyLayer))
	}
	return parts
}

// paws appends both paws, and what one of them holds.
func (t Toy) paws(parts []Part, index int) []Part {
	for _, side := range [...]float64{-1, 1} {
		at, open := t.paw(side)
		sprite, angle := Sprite{Key{"toy paw", index}, paintToyPaw}, 0.0
		switch {
		case t.holdsOn(side):
			parts, angle = append(parts, t.prop(at, side)), -side*math.Pi/2
		case open:
			sprite, angle = Sprite{Key{"toy palm", index}, paintToyPalm}, math.Pi+side*0.5
		case at == chinPaw(): // Its elbow is on the table.
			parts, angle = append(parts, arm(elbow(), at, index, PawLayer)), math.Pi-0.5
		case at.Y < 37: // A lifted paw has its toes up.
			angle = math.Pi - side*0.4
		}
		parts = append(parts, turnedPart(at, pawArea(), angle, sprite, PawLayer))
	}
	return parts
}

func (t Toy) prop(paw geom.Point, side float64) Part {
	switch t.Holds {
	case HoldsCup:
		return Part{Sprite: Cup(), Area: geom.Around(paw.Shift(side*12, -9), 46, 46), Angle: side*0.2 + t.Tip, Layer: PawLayer}
	case HoldsTrophy: // The paw is round its stem.
		return turnedPart(paw, geom.R(-27, -37, 54, 54), side*0.3+t.Tip, Trophy(), PawLayer)
	default:
		return turnedPart(paw, flagArea(), side*0.1+t.Tip, Sprite{Key{"flag", int(side)}, paintFlag}, PawLayer)
	}
}

// turnedPart is a sprite whose origin is at a point, and which is turned about that.
func turnedPart(at geom.Point, area geom.Rect, angle float64, sprite Sprite, layer Layer) Part {
	middle := at.Add(area.Center().Turn(geom.Polar(1, angle)))
	return Part{Sprite: sprite, Area: geom.Around(middle, area.W, area.H), Angle: angle, Layer: layer}
}

func armArea() geom.Rect  { return geom.R(-35, -9, 44, 18) }
func pawArea() geom.Rect  { return geom.R(-11, -11, 22, 22) }
func footArea() geom.Rect { return geom.R(-15, -11, 30, 22) }
func flagArea() geom.Rect { return geom.R(-36, -54, 72, 64) }

// paintToyArm paints an arm that ends at the origin, coming from the left.
func paintToyArm(p *picture, index int) {
	arm := tapered(-26, 0, 6.4, 0, 0, 5.4)
	p.showing(armArea()).pieces([]toyPiece{moulded(arm, designOf(cast.Nth(index)).color)})
}

// paintToyFoot paints a left foot for an even variant, and a right one for an odd one.
func paintToyFoot(p *picture, variant int) {
	who := cast.Nth(variant / 2)
	p.showing(footArea()).pieces([]toyPiece{buildOf(who).paws.foot(designOf(who), float64(variant%2*2-1))})
}

func paintToyPaw(p *picture, index int) { p.paw(cast.Nth(index), false) }

func paintToyPalm(p *picture, index int) { p.paw(cast.Nth(index), true) }

func (p *picture) paw(who cast.Character, open bool) {
	p.showing(pawArea()).pieces([]toyPiece{buildOf(who).paws.paw(designOf(who), open)})
}

// paintFlag paints a pennant that flies to a side.
func paintFlag(p *picture, side int) {
	x := float64(side)
	pennant := polygon(0, -49, 32*x, -38, 0, -26).grown(1)
	p.showing(flagArea()).pieces([]toyPiece{
		moulded(pennant, Gold, flat(star(0, 6, 2.7, 5).placed(11*x, -37.5, 1), Berry)),
		inked(stroke(5.4, 0, -50, 0, 6)), flat(stroke(2.2, 0, -50, 0, 6), Ivory),
	})
}
