package art

import (
	"lcr/internal/night/cast"
	"lcr/internal/screen/geom"
)

// Mood is the face that a character makes.
type Mood int

// The faces.
const (
	Idle Mood = iota
	Hopeful
	Delighted
	Wincing
	Sweating
	Asleep
	Determined
	Shocked
	Crying
)

// Moods is how many faces there are.
const Moods = 9

type mouthKind int

const (
	smallMouth mouthKind = iota
	wideMouth
	birdBeak
)

// design is how one character is drawn.
type design struct {
	head func(fur Color) []toyPiece
	// A character whose colour is not its fur's wears a jumper of it.
	color, fur Color
	eyesY      float64
	mouthAt    geom.Point
	mouth      mouthKind
}

func designOf(who cast.Character) design {
	plain := func(head func(Color) []toyPiece, color Color) design {
		return design{head: head, color: color, fur: color, eyesY: -4, mouthAt: geom.Pt(0, 10.5)}
	}
	switch who {
	case cast.Frog:
		return design{frogHead, 0x7ed957ff, 0x7ed957ff, -18, geom.Pt(0, 5), wideMouth}
	case cast.Owl:
		return design{owlHead, 0x5fb4ffff, 0x5fb4ffff, -3, geom.Pt(0, 7), birdBeak}
	case cast.Cat:
		return plain(catHead, 0xb79bffff)
	case cast.Bear:
		return plain(bearHead, 0xcb8f56ff)
	case cast.Rabbit:
		return plain(rabbitHead, 0xffb8d8ff)
	case cast.Chick:
		return design{chickHead, 0xffe045ff, 0xffe045ff, -4, geom.Pt(0, 7), birdBeak}
	case cast.Panda:
		return design{pandaHead, 0x8ff0bcff, 0xfffcf5ff, -4, geom.Pt(0, 11.5), smallMouth}
	case cast.Elephant:
		return design{elephantHead, 0xa3b6e6ff, 0xa3b6e6ff, -8, geom.Pt(-10, 11), smallMouth}
	case cast.Pig:
		return design{pigHead, 0xff9c9cff, 0xff9c9cff, -5, geom.Pt(0, 14), smallMouth}
	case cast.Lion:
		return plain(lionHead, 0xffb52eff)
	case cast.Penguin:
		return design{penguinHead, 0x6fe3f5ff, 0x5468b0ff, -3, geom.Pt(0, 8), birdBeak}
	case cast.Mouse:
		return plain(mouseHead, 0xcfc4d6ff)
	case cast.Dog:
		return plain(dogHead, 0xedc594ff)
	case cast.Cow:
		return design{cowHead, 0xf7f3eaff, 0xf7f3eaff, -7, geom.Pt(0, 13.5), smallMouth}
	case cast.Monkey:
		return design{monkeyHead, 0xff6f61ff, 0xa8683fff, -4, geom.Pt(0, 10), wideMouth}
	case cast.Koala:
		return design{koalaHead, 0x3fc9b0ff, 0xaab6c2ff, -5, geom.Pt(0, 12.5), smallMouth}
	case cast.Sheep:
		return design{sheepHead, 0xcdea5cff, 0xf0cdb4ff, -3, geom.Pt(0, 11), smallMouth}
	case cast.Giraffe:
		return design{giraffeHead, 0xffd97aff, 0xffd97aff, -6, geom.Pt(0, 14), smallMouth}
	case cast.Unicorn:
		return design{unicornHead, 0xf08cf0ff, 0xfdf6ffff, -4, geom.Pt(0, 13), smallMouth}
	default:
		return plain(foxHead, 0xff8a3dff)
	}
}

// CharacterColor is the colour of a character's name tag and lines. All are light, for Ink on them.
func CharacterColor(who cast.Character) Color { return designOf(who).color }

// pads is the colour of the palms and the soles.
func (d design) pads() Color { return d.fur.Mix(0xff5c85ff, 0.5) }

func (k mouthKind) pieces(mood Mood) []toyPiece {
	switch k {
	case birdBeak:
		return beak(mood)
	case wideMouth:
		return mouth(mood, 1.7)
	default:
		return mouth(mood, 1)
	}
}

// Head is a character's idle face alone, for lists and charts.
func Head(who cast.Character) Sprite { return Sprite{Key{"portrait", max(who.Index(), 0)}, paintHead} }

func paintHead(p *picture, index int) {
	d := designOf(cast.Nth(index))
	head := d.head(d.fur)
	bounds := head[0].shape.bounds
	for _, piece := range head {
		bounds = bounds.Union(piece.shape.bounds)
	}
	side := max(bounds.W, bounds.H) + 3*toyLine
	p = p.showing(bounds.Middle(side, side))
	p.pieces(head)
	p.from(geom.Pt(0, d.eyesY)).pieces(append(buildOf(cast.Nth(index)).eyes.pieces(Idle), pupils(Idle)...))
	p.from(d.mouthAt).pieces(d.mouth.pieces(Idle))
}

// showing is the same pixels, as a view of an area.
func (p *picture) showing(area geom.Rect) *picture {
	size := geom.Pt(float64(p.pixels.Rect.Dx()), float64(p.pixels.Rect.Dy()))
	scale := size.X / area.W
	return &picture{p.pixels, scale, size.Mul(0.5).Sub(area.Center().Mul(scale))}
}

// from is the same picture with its origin at a point.
func (p *picture) from(at geom.Point) *picture {
	return &picture{p.pixels, p.scale, p.origin.Add(at.Mul(p.scale))}
}
