package art

import (
	"math"
	"strconv"

	"lcr/internal/screen/geom"
)

// The drum of the ball cage, in shares of the square that CageStand fills.
const (
	DrumX    = 0.46
	DrumY    = 0.42
	DrumSize = 0.8
)

func (p *picture) brass(s shape) {
	p.fill(s.grown(1.3), Ink)
	p.shade(s, Gold.Mix(White, 0.45), GoldDark.Mix(WoodDark, 0.15))
}

// CageStand is the still part of the ball cage: its foot, its chute and the dark inside its drum.
func CageStand() Sprite {
	return Sprite{Key{name: "cage-stand"}, func(p *picture, _ int) {
		const x, y = 100*DrumX - 50, 100*DrumY - 50
		p.brass(stroke(5, x-29, 42, x, y, x+29, 42))
		p.brass(stroke(3.5, x, 31, x+14, 37, x+36, 35, 46, 26))
		foot := box(x-39, 41, 78, 7.5, 3)
		p.fill(foot.grown(1.3), Ink)
		p.shade(foot, WoodLight, WoodDark)
		p.shade(circle(x, y, 47*DrumSize), Night, Plum)
	}}
}

// CageDrum is the wire drum, with its crank. It turns about its middle.
func CageDrum() Sprite {
	return Sprite{Key{name: "cage-drum"}, func(p *picture, _ int) {
		const wires = 12
		for i := range wires {
			p.fill(stroke(1.1, 0, 0, 5, -16, 5, -31, 0, -45).turned(2*math.Pi*float64(i)/wires), Gold)
		}
		p.fill(circle(0, 0, 31).outline(1.1), Gold)
		p.brass(circle(0, 0, 48).minus(circle(0, 0, 43)))
		p.fill(circle(0, -45.5, 1.1).around(wires), WoodDark)
		p.brass(stroke(4, 0, 0, -17, -17).plus(circle(0, 0, 6.5)))
		p.fill(circle(0, 0, 2), WoodDark)
		p.fill(circle(-17, -17, 7), Ink)
		p.shade(circle(-17, -17, 5.7), Berry.Mix(White, 0.35), Red)
	}}
}

// BlankBall is a ball in the cage, in the colour of one of the card's columns.
func BlankBall(column int) Sprite {
	return Sprite{Key{"blank-ball", column}, func(p *picture, column int) { paintBall(p, ColumnColor(column), 14) }}
}

// Curtain is the velvet behind the cage, under a scalloped valance. It fills any shape of rectangle.
func Curtain() Sprite { return Sprite{Key{name: "curtain"}, paintCurtain} }

func paintCurtain(p *picture, _ int) {
	const velvet, shadow Color = 0xa8223fff, 0x3a0c26ff
	height := float64(p.pixels.Rect.Dy()) / p.scale
	swag := 100 / math.Max(1, math.Round(100/(0.3*height)))
	// The folds and the hem are the same all down a column of pixels.
	folds, hems := make([]float64, p.pixels.Rect.Dx()), make([]float64, p.pixels.Rect.Dx())
	for x := range folds {
		along := float64(x) / p.scale / swag
		folds[x] = 0.5 + 0.5*math.Sin(4*math.Pi*along+math.Sin(2.3*along))
		hems[x] = 0.055 + 0.05*math.Abs(math.Sin(math.Pi*along))
	}
	rows := float64(p.pixels.Rect.Dy())
	copy(p.pixels.Pix, paintRows(len(folds), p.pixels.Rect.Dy(), func(row []Color, y int) {
		down := float64(y) / rows
		for x := range row {
			below, aside := down-hems[x], 2*float64(x)/float64(len(row))-1
			cloth := velvet.Mix(shadow, 0.2+0.3*folds[x]+0.25*square(aside)+0.5*unit(1-below/0.12))
			valance := Berry.Mix(velvet, 0.3+down/hems[x]).Mix(Gold, 0.5+(below+0.014)*rows)
			row[x] = valance.Mix(cloth, 0.5+below*rows)
		}
	}).Pix)
}

// PrintedNumber is a number from 1 to 90 in white, to be tinted.
func PrintedNumber(number int) Sprite {
	return Sprite{Key{"printed-number", number}, func(p *picture, number int) {
		p.letter(strconv.Itoa(number), 0, 0, 66, White)
	}}
}

// Daub is the round, blotchy stamp on a box that is won.
func Daub() Sprite {
	return Sprite{Key{name: "daub"}, func(p *picture, _ int) {
		blot := circle(0, 0, 49)
		p.cover(shape{blot.bounds, func(at geom.Point) float64 {
			return at.Len() - 47 - 0.8*math.Sin(7*at.Angle()) - 0.6*math.Sin(17*at.Angle())
		}}, func(at geom.Point) Color { return Red.Mix(Berry, 0.5*noise(int(at.X+50), int(at.Y+50))) })
		p.fill(circle(0, 0, 41).outline(2), Ivory.Alpha(0.85))
	}}
}

// Dial is the dark disc behind the piece on offer, with a groove for the time left.
func Dial() Sprite {
	return Sprite{Key{name: "dial"}, func(p *picture, _ int) {
		p.fill(circle(0, 0, 49.5), Ink)
		p.fill(circle(0, 0, 47.5).minus(circle(0, 0, 42.5)), PlumLight.Mix(Ink, 0.3))
	}}
}

// DashedRing is a white ring of dashes, to be tinted: the place of a piece that is awaited.
func DashedRing() Sprite {
	return Sprite{Key{name: "dashed-ring"}, func(p *picture, _ int) {
		const radius, dashes, length, width = 45, 12, 6, 3.4
		p.fill(shape{circle(0, 0, 50).bounds, func(at geom.Point) float64 {
			along := radius * math.Abs(math.Remainder(at.Angle(), 2*math.Pi/dashes))
			return math.Hypot(max(0, along-length), at.Len()-radius) - width
		}}, White)
	}}
}
