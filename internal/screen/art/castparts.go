package art

import (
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
	Layer Layer
}

// Layer says what a part moves with.
type Layer int

// The layers, from back to front.
const (
	BodyLayer Layer = iota
	HeadLayer
	PawLayer
)

// Toy is a character with a face.
type Toy struct {
	Who  cast.Character
	Mood Mood
	Bot  bool
	// Look is where the eyes point, up to 1 each way.
	Look geom.Point
	// Blink shuts eyes that are open.
	Blink bool
	// Feet gives it a whole body, which ends below the square. Halo gives it a gold edge.
	Feet, Halo bool
	Gesture
}

// MostParts is the most that a toy has.
const MostParts = 20

// Parts appends the toy's parts to a list, from back to front.
func (t Toy) Parts(parts []Part) []Part {
	index := max(t.Who.Index(), 0)
	// The head follows the eyes a little, and sinks in sleep.
	look := t.Look.Mul(1 / max(1, t.Look.Len()))
	head := geom.Pt(look.X*0.8, 0)
	if t.Mood == Asleep {
		head = geom.Pt(0, 2.5)
	}
	if t.Halo {
		parts = append(parts,
			Part{Sprite: Sprite{Key{name: "body halo"}, paintBodyHalo}, Area: wholeBodyArea().Inset(-haloWidth)},
			headPart(head, headArea().Inset(-haloWidth), Sprite{Key{"head halo", index}, paintHeadHalo}))
	}
	if t.Bot {
		parts = append(parts, Part{Sprite: WindUpKey(), Area: geom.R(13, 15, 37, 37)})
	}
	parts = t.arms(parts, index)
	if t.Feet {
		parts = append(parts, Part{Sprite: Sprite{Key{"whole body", index}, paintWholeBody}, Area: wholeBodyArea()})
	} else {
		parts = append(parts, Part{Sprite: Sprite{Key{"toy body", index}, paintToyBody}, Area: bodyArea()})
	}
	parts = append(parts, headPart(head, headArea(), Sprite{Key{"toy head", index}, paintToyHead}))
	return t.paws(t.face(parts, head, look), index)
}

// face appends the eyes and the mouth of a head, and the mood's sign.
func (t Toy) face(parts []Part, head, look geom.Point) []Part {
	d, mood := designOf(t.Who), int(t.Mood)
	between, eyesMood := head.Shift(0, d.eyesY), t.Mood
	if t.Blink && pupilSize(t.Mood) > 0 {
		eyesMood = Asleep
	}
	parts = append(parts, headPart(between, eyesArea(), Sprite{Key{"toy eyes", int(eyesMood)}, paintToyEyes}))
	if size := pupilSize(eyesMood); size > 0 {
		at := between.Add(look.Mul(min(3, 6.9-size)))
		parts = append(parts, headPart(at, pupilsArea(), Sprite{Key{"toy pupils", mood}, paintToyPupils}))
	}
	mouth := Sprite{Key{"toy mouth", int(d.mouth)*Moods + mood}, paintToyMouth}
	parts = append(parts, headPart(head.Add(d.mouthAt), mouthArea(), mouth))
	switch t.Mood {
	case Sweating:
		return append(parts, headPart(geom.Pt(26, -13), signArea(), Sprite{Key{"toy sign", mood}, paintToySign}))
	case Asleep:
		return append(parts, headPart(geom.Pt(38, -37), signArea(), Sprite{Key{"toy sign", mood}, paintToySign}))
	default:
		return parts
	}
}

func headPart(at geom.Point, area geom.Rect, sprite Sprite) Part {
	return Part{Sprite: sprite, Area: area.Shift(at.X, at.Y), Layer: HeadLayer}
}

// haloWidth is how far a halo reaches beyond a toy.
const haloWidth = 4

func paintHeadHalo(p *picture, index int) {
	d := designOf(cast.Nth(index))
	p.showing(headArea().Inset(-haloWidth)).halo(d.head(d.fur))
}

func paintBodyHalo(p *picture, _ int) {
	p.showing(wholeBodyArea().Inset(-haloWidth)).halo(designOf(cast.Fox).wholeBody())
}

func (p *picture) halo(pieces []toyPiece) {
	for _, piece := range pieces {
		if piece.moulded {
			p.spray(piece.shape.grown(haloWidth-0.6), nil, Gold.Mix(White, 0.45), 0)
		}
	}
}

func paintWholeBody(p *picture, index int) {
	p.showing(wholeBodyArea()).pieces(designOf(cast.Nth(index)).wholeBody())
}

func wholeBodyArea() geom.Rect { return geom.R(-28, 11, 56, 65) }

func headArea() geom.Rect   { return geom.R(-49, -51, 98, 88) }
func bodyArea() geom.Rect   { return geom.R(-26, 11, 52, 40) }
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
