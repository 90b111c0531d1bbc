package art

import (
	"math"

	"lcr/internal/screen/geom"
)

// The proportions of a chip's sprite, as shares of its width.
const (
	ChipHeight    = 0.72
	ChipThickness = 0.15
)

// Chip is a chip lying flat, seen from a seat. The turn moves its edge spots,
// so that a stack looks piled by hand.
func Chip(turn int) Sprite {
	return Sprite{Key{"chip", turn % 3}, func(p *picture, turn int) { paintChip(p, turn, Red, Red.Mix(0xff5a4cff, 0.4)) }}
}

// PaintedChip is a Chip of another colour.
func PaintedChip(color Color, turn int) Sprite {
	key := Key{"painted chip", int(color>>8)*3 + turn%3}
	return Sprite{key, func(p *picture, _ int) {
		paintChip(p, turn%3, color.Mix(Plum, 0.12), color)
		p.fill(chipBody().grown(0.5).outline(2), Ink)
	}}
}

// chipBody is the outline of a chip or a coin that lies flat.
func chipBody() shape {
	return ellipse(0, 7.5, 48, 26).plus(box(-48, -7.5, 96, 15, 0), ellipse(0, -7.5, 48, 26))
}

func paintChip(p *picture, turn int, body, face Color) {
	const rx, ry, top, bottom = 48.0, 26.0, -7.5, 7.5
	// spotted alternates two colours round the chip, given the angle there.
	spotted := func(angle float64, plain, spot Color) Color {
		return plain.Mix(spot, 0.5+(math.Cos(6*angle+2.1*float64(turn))-0.45)*5*p.scale)
	}
	side := ellipse(0, bottom, rx, ry).plus(box(-rx, top, 2*rx, bottom-top, 0))
	p.fill(side.grown(2), 0x2a0608ff)
	p.cover(side, func(at geom.Point) Color {
		x := geom.Clamp(at.X/rx, -1, 1)
		return spotted(math.Acos(x), body, Ivory).Mix(Black, 0.2+0.12*x+0.25*x*x)
	})
	p.cover(ellipse(0, top, rx, ry), func(at geom.Point) Color {
		return spotted(math.Atan2((at.Y-top)/ry, at.X/rx), face, Ivory)
	})
	p.shade(ellipse(0, top, rx*0.76, ry*0.76), face.Mix(White, 0.1), face)
	p.fill(ellipse(0, top, rx*0.56, ry*0.56).outline(2.2), Ivory.Alpha(0.9))
	p.shade(ellipse(0, top, rx*0.46, ry*0.46), body, face)
}

// Dish is the gold dish that holds the pot.
func Dish() Sprite { return Sprite{Key{name: "dish"}, paintDish} }

func paintDish(p *picture, _ int) {
	p.blur(ellipse(1, 3.5, 46, 22), Black.Alpha(0.5), 5)
	p.shade(ellipse(0, 1, 46, 22.5), GoldDark, GoldDark.Mix(WoodDark, 0.7))
	p.shade(ellipse(0, -2, 46, 22.5), Gold.Mix(White, 0.45), GoldDark)
	p.shade(ellipse(0, -2, 42, 19.8), GoldDark.Mix(WoodDark, 0.75), Gold)
	p.shade(ellipse(0, -0.4, 37, 16.4), WoodDark.Mix(GoldDark, 0.25), GoldDark.Mix(WoodDark, 0.25))
}

// FaceColor is the colour that goes with a letter of an LCR die.
func FaceColor(letter byte) Color {
	switch letter {
	case 'L':
		return Blue
	case 'C':
		return Amber
	case 'R':
		return Red
	case 'W':
		return Purple
	default:
		return Ink
	}
}

// DieFace is one side of a die: a letter, a dot, or the pips of a digit.
func DieFace(face byte) Sprite { return Sprite{Key{"face", int(face)}, paintDieFace} }

// FlatDie is a die seen from above, for legends.
func FlatDie(face byte) Sprite {
	return Sprite{Key{"flat-die", int(face)}, func(p *picture, face int) {
		p.fill(box(-48, -44, 96, 93, 20), Ivory.Mix(WoodLight, 0.45))
		p.shade(box(-48, -49, 96, 93, 20), White, Ivory)
		p.origin.Y -= 2.5 * p.scale
		paintMarkings(p, face)
	}}
}

func paintDieFace(p *picture, face int) {
	p.fill(box(-60, -60, 120, 120, 0), Ivory)
	paintMarkings(p, face)
}

func paintMarkings(p *picture, face int) {
	if face == '.' {
		paintPip(p, 0, 0, 16)
		return
	}
	if pips := face - '0'; pips >= 1 && pips <= 6 {
		if pips%2 == 1 {
			paintPip(p, 0, 0, 9)
		}
		for _, at := range []geom.Point{{X: 22, Y: -22}, {X: 22, Y: 22}, {X: 22}}[:pips/2] {
			paintPip(p, at.X, at.Y, 9)
			paintPip(p, -at.X, -at.Y, 9)
		}
		return
	}
	// The pale copy below makes the letter look engraved.
	p.capital(rune(face), 0.6, 1.4, 70, 0, White)
	p.capital(rune(face), 0, 0, 70, 0, FaceColor(byte(face)))
}

func paintPip(p *picture, x, y, radius float64) {
	p.fill(circle(x+0.4, y+1.2, radius), White)
	p.shade(circle(x, y, radius), Black, Ink.Mix(Ivory, 0.22))
}

// Glow is a soft white spot, to be tinted as a light or a shadow.
func Glow() Sprite {
	return Sprite{Key{name: "glow"}, func(p *picture, _ int) { p.blur(circle(0, 0, 27), White, 44) }}
}

// Stamp stands for going out, in any language. It is twice as wide as high.
func Stamp() Sprite {
	return Sprite{Key{name: "stamp"}, func(p *picture, _ int) {
		p.fill(box(-48, -23, 96, 46, 8), Red)
		p.fill(box(-43, -18, 86, 36, 5).outline(2), Ivory)
		p.fill(stroke(7, -10, -10, 10, 10).plus(stroke(7, -10, 10, 10, -10)), Ivory)
	}}
}

// Rounded is a white square with round corners, made to be stretched in nine
// parts. Its edge is a line of the given width, or fades over the given blur,
// or else it is filled. All are in pixels of a sprite of the given size.
func Rounded(size, radius, line, blur int) Sprite {
	return Sprite{Key{"rounded", radius<<20 | line<<10 | blur}, func(p *picture, _ int) {
		pixel := 100 / float64(size)
		inset := float64(1+blur/2) * pixel
		s := box(inset-50, inset-50, 100-2*inset, 100-2*inset, float64(radius)*pixel)
		if line > 0 {
			s = s.minus(s.grown(-float64(line) * pixel))
		}
		p.blur(s, White, float64(blur)*pixel)
	}}
}

// Confetto is a white scrap of paper, to be tinted.
func Confetto() Sprite {
	return Sprite{Key{name: "confetto"}, func(p *picture, _ int) { p.fill(box(-42, -24, 84, 48, 6), White) }}
}
