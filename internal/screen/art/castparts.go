package art

import (
	"math"

	"lcr/internal/night/cast"
	"lcr/internal/screen/geom"
)

// Part is one sprite of a figure, placed in a square 100 wide with the origin in the middle.
// No part is baked again when a figure moves, and all characters share the faces.
type Part struct {
	Sprite Sprite
	Area   geom.Rect
	// Angle turns the part clockwise about its middle.
	Angle float64
}

// Toy is a character with a face.
type Toy struct {
	Who  cast.Character
	Mood Mood
	Bot  bool
	// Look is where the eyes point, up to 1 each way.
	Look geom.Point
	// Blink shuts eyes that are open.
	Blink bool
}

// MostParts is the most that a toy has.
const MostParts = 10

// Parts appends the toy's parts to a list, from back to front.
func (t Toy) Parts(parts []Part) []Part {
	d, index, mood := designOf(t.Who), max(t.Who.Index(), 0), int(t.Mood)
	look := t.Look.Mul(1 / max(1, t.Look.Len()))
	// The head follows the eyes a little, and sinks in sleep.
	head := geom.Pt(look.X*0.8, 0)
	if t.Mood == Asleep {
		head = geom.Pt(0, 2.5)
	}
	between, eyesMood := head.Shift(0, d.eyesY), t.Mood
	if t.Blink && pupilSize(t.Mood) > 0 {
		eyesMood = Asleep
	}

	if t.Bot {
		parts = append(parts, Part{Sprite: WindUpKey(), Area: geom.R(13, 15, 37, 37)})
	}
	parts = append(parts,
		Part{Sprite: Sprite{Key{"toy body", index}, paintToyBody}, Area: bodyArea()},
		partAt(head, headArea(), Sprite{Key{"toy head", index}, paintToyHead}),
		partAt(between, eyesArea(), Sprite{Key{"toy eyes", int(eyesMood)}, paintToyEyes}))
	if size := pupilSize(eyesMood); size > 0 {
		at := between.Add(look.Mul(min(3, 6.9-size)))
		parts = append(parts, partAt(at, pupilsArea(), Sprite{Key{"toy pupils", mood}, paintToyPupils}))
	}
	mouth := Sprite{Key{"toy mouth", int(d.mouth)*Moods + mood}, paintToyMouth}
	parts = append(parts, partAt(head.Add(d.mouthAt), mouthArea(), mouth), armPart(index, t.Mood, -1),
		armPart(index, t.Mood, 1))
	switch t.Mood {
	case Sweating:
		return append(parts, partAt(geom.Pt(26, -13), signArea(), Sprite{Key{"toy sign", mood}, paintToySign}))
	case Asleep:
		return append(parts, partAt(geom.Pt(38, -37), signArea(), Sprite{Key{"toy sign", mood}, paintToySign}))
	default:
		return parts
	}
}

func partAt(at geom.Point, area geom.Rect, sprite Sprite) Part {
	return Part{Sprite: sprite, Area: area.Shift(at.X, at.Y)}
}

// armPart is the arm on a side: -1 for the left of the picture, 1 for the right.
func armPart(index int, mood Mood, side float64) Part {
	// The degrees are outwards from hanging straight down.
	pose := [Moods]struct{ x, y, degrees float64 }{
		Idle: {17.5, 28, 26}, Hopeful: {18.5, 36, -112}, Delighted: {20.5, 28, 126},
		Wincing: {21, 34, 176}, Sweating: {19, 31, -58}, Asleep: {17, 29, 4},
	}[mood]
	angle := -side * pose.degrees * math.Pi / 180
	area := armArea()
	middle := geom.Pt(side*pose.x, pose.y).Add(area.Center().Turn(geom.Polar(1, angle)))
	return Part{Sprite{Key{"toy arm", index}, paintToyArm}, geom.Around(middle, area.W, area.H), angle}
}

func headArea() geom.Rect   { return geom.R(-49, -51, 98, 88) }
func bodyArea() geom.Rect   { return geom.R(-26, 11, 52, 40) }
func armArea() geom.Rect    { return geom.R(-9, -8, 18, 31) }
func eyesArea() geom.Rect   { return geom.R(-23, -17, 46, 29) }
func pupilsArea() geom.Rect { return geom.R(-20, -9, 40, 18) }
func mouthArea() geom.Rect  { return geom.R(-15, -7, 30, 25) }
func signArea() geom.Rect   { return geom.R(-12, -12, 24, 24) }

func paintToyHead(p *picture, index int) {
	d := designOf(cast.Nth(index))
	p.showing(headArea()).pieces(d.head(d.fur))
}

func paintToyBody(p *picture, index int) {
	p.showing(bodyArea()).pieces(designOf(cast.Nth(index)).body())
}

func paintToyArm(p *picture, index int) { p.showing(armArea()).pieces(designOf(cast.Nth(index)).arm()) }

func paintToyEyes(p *picture, mood int) { p.showing(eyesArea()).pieces(eyes(Mood(mood))) }

func paintToyPupils(p *picture, mood int) { p.showing(pupilsArea()).pieces(pupils(Mood(mood))) }

func paintToyMouth(p *picture, variant int) {
	p.showing(mouthArea()).pieces(mouthKind(variant / Moods).pieces(Mood(variant % Moods)))
}

func paintToySign(p *picture, mood int) {
	if Mood(mood) == Asleep {
		p.showing(signArea()).pieces(snore())
		return
	}
	p.showing(signArea()).pieces(sweatDrop())
}

// WindUpKey is the mark of a bot. Its stem points left.
func WindUpKey() Sprite {
	return Sprite{Key{name: "wind-up key"}, func(p *picture, _ int) {
		p.showing(geom.R(-20, -19, 38, 38)).pieces(windUpKey())
	}}
}
