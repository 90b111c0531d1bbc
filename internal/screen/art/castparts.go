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
	// Angle turns the part clockwise about its middle, after Flipped has turned it upside down.
	Angle   float64
	Flipped bool
	Layer   Layer
	// Bulges is set on a part whose middle follows the face as it turns.
	Bulges bool
	// Soft is set on a part that is as good baked at half its size.
	Soft bool
}

// Mirror is what the part's height is multiplied by.
func (p Part) Mirror() float64 {
	if p.Flipped {
		return -1
	}
	return 1
}

// Rows is in how many rows of points a part that bulges must be moved. Only a head bulges unevenly from top to bottom.
func (p Part) Rows() int {
	if p.Layer == HeadLayer && p.Area.H >= headArea().H {
		return 6
	}
	return 2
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
	// Facing is how far the face has turned that way, in the square's units.
	Facing geom.Point
	// Blink shuts eyes that are open.
	Blink bool
	// Feet gives it a whole body, which ends below the square. Halo gives it a gold edge.
	Feet, Halo bool
	// Leap kicks out the feet, from 0 to 1.
	Leap float64
	Gesture
}

// MostParts is the most that a toy has.
const MostParts = 16

// Parts appends the toy's parts to a list, from back to front.
func (t Toy) Parts(parts []Part) []Part {
	index := max(t.Who.Index(), 0)
	// The head follows the eyes a little, and sinks in sleep.
	look := t.Look.Mul(1 / max(1, t.Look.Len()))
	head := geom.Pt(look.X*2, 0)
	if t.Mood == Asleep {
		head = geom.Pt(0, 2.5)
	}
	if t.Halo {
		skull := bulging(head, headArea().Inset(-haloWidth), Sprite{Key{"head halo", index}, paintHeadHalo})
		skull.Soft = true
		parts = append(parts, Part{Sprite: Sprite{Key{"body halo", index}, paintBodyHalo}, Area: wholeBodyArea().Inset(-haloWidth), Soft: true}, skull)
	}
	if buildOf(t.Who).tail != nil && (t.Feet || t.Resting) {
		parts = append(parts, Part{Sprite: Sprite{Key{"toy tail", index}, paintToyTail}, Area: tailArea()})
	}
	if t.Bot {
		parts = append(parts, Part{Sprite: WindUpKey(), Area: geom.R(13, 15, 37, 37)})
	}
	if t.Feet {
		parts = t.legs(parts, index)
		parts = append(parts, Part{Sprite: Sprite{Key{"whole body", index}, paintWholeBody}, Area: wholeBodyArea(), Bulges: true})
	} else {
		parts = append(parts, Part{Sprite: Sprite{Key{"toy body", index}, paintToyBody}, Area: bodyArea(), Bulges: true})
	}
	skull := bulging(head, headArea(), Sprite{Key{"toy head", index}, paintToyHead})
	return t.arms(t.face(append(parts, skull), head, look), index)
}

// Bulge is the share of a face's turn by which a point of a layer moves. The edge stays, and the ears go the other way.
func (l Layer) Bulge(at geom.Point) float64 {
	const halfWidth, halfHeight, halfGirth = 31, 37, 26
	if l == BodyLayer {
		return 0.6 * unit(1-square(at.X/halfGirth))
	}
	return unit(1-square(at.X/halfWidth))*unit(2-2*square(at.Y/halfHeight)) - 0.4*unit((-at.Y-30)/20)
}

// face appends the eyes and the mouth of a head, and the mood's sign.
func (t Toy) face(parts []Part, head, look geom.Point) []Part {
	d, mood := designOf(t.Who), int(t.Mood)
	between, eyesMood := head.Shift(0, d.eyesY), t.Mood
	if t.Blink && pupilSize(t.Mood) > 0 {
		eyesMood = Asleep
	}
	kind := buildOf(t.Who).eyes.shownIn(eyesMood)
	parts = append(parts, bulging(between, eyesArea(eyesMood), Sprite{Key{"toy eyes", int(kind)*Moods + int(eyesMood)}, paintToyEyes}))
	if size := pupilSize(eyesMood); size > 0 {
		at := between.Add(look.Mul(min(3, 7.4-size)))
		if eyesMood == Determined { // The lids leave no room to look up.
			at.Y = between.Y
		}
		parts = append(parts, bulging(at, pupilsArea(), Sprite{Key{"toy pupils", mood}, paintToyPupils}))
	}
	mouth := Sprite{Key{"toy mouth", int(d.mouth)*Moods + mood}, paintToyMouth}
	parts = append(parts, headPart(head.Add(d.mouthAt).Add(t.Facing.Mul(HeadLayer.Bulge(d.mouthAt))), mouthArea(), mouth))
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

func bulging(at geom.Point, area geom.Rect, sprite Sprite) Part {
	part := headPart(at, area, sprite)
	part.Bulges = true
	return part
}

// haloWidth is how far a halo reaches beyond a toy.
const haloWidth = 4

func paintHeadHalo(p *picture, index int) {
	d := designOf(cast.Nth(index))
	p.showing(headArea().Inset(-haloWidth)).halo(d.head(d.fur))
}

func paintBodyHalo(p *picture, index int) {
	p.showing(wholeBodyArea().Inset(-haloWidth)).halo(wholeBodyOf(cast.Nth(index)))
}

func (p *picture) halo(pieces []toyPiece) {
	for _, piece := range pieces {
		if piece.moulded {
			p.spray(piece.shape.grown(haloWidth-0.6), nil, Gold.Mix(White, 0.45), 0)
		}
	}
}

func paintWholeBody(p *picture, index int) {
	p.showing(wholeBodyArea()).pieces(wholeBodyOf(cast.Nth(index)))
}

func wholeBodyArea() geom.Rect { return geom.R(-31, 11, 62, 53) }
func tailArea() geom.Rect      { return geom.R(-50, 9, 42, 47) }

func headArea() geom.Rect   { return geom.R(-49, -51, 98, 88) }
func bodyArea() geom.Rect   { return geom.R(-31, 11, 62, 40) }
func pupilsArea() geom.Rect { return geom.R(-20, -9, 40, 18) }
func mouthArea() geom.Rect  { return geom.R(-15, -7, 30, 25) }
func signArea() geom.Rect   { return geom.R(-12, -12, 24, 24) }

func eyesArea(mood Mood) geom.Rect {
	if mood == Crying {
		return geom.R(-25, -14, 50, 38)
	}
	return geom.R(-25, -17, 50, 29)
}

func paintToyHead(p *picture, index int) {
	d := designOf(cast.Nth(index))
	p.showing(headArea()).pieces(d.head(d.fur))
}

func paintToyBody(p *picture, index int) {
	p.showing(bodyArea()).pieces(bodyOf(cast.Nth(index)))
}

func paintToyTail(p *picture, index int) {
	who := cast.Nth(index)
	p.showing(tailArea()).pieces(buildOf(who).tail(designOf(who).fur))
}

func paintToyEyes(p *picture, variant int) {
	mood := Mood(variant % Moods)
	p.showing(eyesArea(mood)).pieces(eyeKind(variant / Moods).pieces(mood))
}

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
