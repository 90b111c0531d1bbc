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

// paw is where the paw on a side is, and whether it shows its palm.
func (t Toy) paw(side float64) (at geom.Point, open bool) {
	at = [Moods]geom.Point{
		Idle: {X: 26, Y: 41}, Hopeful: {X: 8, Y: 33}, Delighted: {X: 38, Y: 17},
		Wincing: {X: 23, Y: 18}, Sweating: {X: 12, Y: 29}, Asleep: {X: 19, Y: 41},
	}[t.Mood]
	open = t.Mood == Delighted
	if t.Resting && t.Mood != Delighted && t.Mood != Wincing {
		at = geom.Pt(20, 48)
	}
	if reach := t.Reach * side; reach > 0 {
		at, open = at.Toward(geom.Pt(42, 27), reach), open || reach > 0.5
	}
	if t.holdsOn(side) {
		at, open = geom.Pt(37, 34).Toward(geom.Pt(39, 15), t.Raise), false
		if t.Tucked {
			at = at.Shift(-19, 7)
		}
	}
	return geom.Pt(side*at.X, at.Y), open
}

// arms appends the arms that come out from behind the body.
func (t Toy) arms(parts []Part, index int) []Part {
	for _, side := range [...]float64{-1, 1} {
		paw, _ := t.paw(side)
		if math.Abs(paw.X) > 21 {
			angle := paw.Sub(geom.Pt(side*10, 33)).Angle()
			parts = append(parts, turnedPart(paw, armArea(), angle, Sprite{Key{"toy arm", index}, paintToyArm}, BodyLayer))
		}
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
			sprite = Sprite{Key{"toy palm", index}, paintToyPalm}
		case at.Y < 35: // A lifted paw has its toes up.
			angle = math.Pi - side*0.4
		}
		parts = append(parts, turnedPart(at, pawArea(), angle, sprite, PawLayer))
	}
	return parts
}

func (t Toy) prop(paw geom.Point, side float64) Part {
	if t.Holds == HoldsCup {
		return Part{Cup(), geom.Around(paw.Shift(side*12, -9), 46, 46), side*0.2 + t.Tip, PawLayer}
	}
	return turnedPart(paw, flagArea(), side*0.1+t.Tip, Sprite{Key{"flag", int(side)}, paintFlag}, PawLayer)
}

// turnedPart is a sprite whose origin is at a point, and which is turned about that.
func turnedPart(at geom.Point, area geom.Rect, angle float64, sprite Sprite, layer Layer) Part {
	middle := at.Add(area.Center().Turn(geom.Polar(1, angle)))
	return Part{sprite, geom.Around(middle, area.W, area.H), angle, layer}
}

func armArea() geom.Rect  { return geom.R(-37, -8, 45, 16) }
func pawArea() geom.Rect  { return geom.R(-10, -10, 20, 20) }
func flagArea() geom.Rect { return geom.R(-36, -54, 72, 64) }

// paintToyArm paints an arm that ends at the origin, coming from the left.
func paintToyArm(p *picture, index int) {
	arm := tapered(-29, 0, 6, 0, 0, 5)
	p.showing(armArea()).pieces([]toyPiece{moulded(arm, designOf(cast.Nth(index)).color)})
}

func paintToyPaw(p *picture, index int) {
	toes := inked(stroke(1.5, 2.5, 2.2, 2.5, 7).paired())
	p.showing(pawArea()).pieces([]toyPiece{moulded(ellipse(0, 0, 7.8, 6.8), designOf(cast.Nth(index)).fur, toes)})
}

func paintToyPalm(p *picture, index int) {
	d := designOf(cast.Nth(index))
	pads := ellipse(0, 1.8, 3.2, 2.6).plus(circle(0, -3.4, 1.3), circle(3.5, -2, 1.3).paired())
	p.showing(pawArea()).pieces([]toyPiece{moulded(circle(0, 0, 7.6), d.fur, flat(pads, d.pads()))})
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
