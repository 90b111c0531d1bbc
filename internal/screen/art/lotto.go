package art

import (
	"math"
	"strconv"

	"lcr/internal/screen/geom"
)

// ColumnColor is the colour of a column of the Lotto card, and of its pieces.
func ColumnColor(column int) Color {
	return [...]Color{
		0xd8343aff, 0x1f7fd6ff, 0xeda715ff, 0x2a9d4aff, 0x8a48ccff,
		0xee6f1eff, 0x12a3a8ff, 0xe04f9aff, 0x4553c4ff,
	}[column]
}

func pieceColor(number int) Color { return ColumnColor(min(number/10, 8)) }

// NumberBall is a Lotto piece, from 1 to 90, with its numeral.
func NumberBall(number int) Sprite { return Sprite{Key{"number-ball", number}, paintNumberBall} }

// BareBall is a NumberBall before its digits are put on. All the numbers of a column share one.
func BareBall(number int) Sprite {
	return Sprite{Key{"bare-ball", min(number/10, 8)}, func(p *picture, column int) {
		paintBall(p, ColumnColor(column), numberFace)
	}}
}

// BallDigit is a digit for a BareBall. The sprite's side is the size of its type.
func BallDigit(digit int) Sprite {
	return Sprite{Key{"ball-digit", digit}, func(p *picture, digit int) { p.letter(strconv.Itoa(digit), 0, 0, 100, Ink) }}
}

// numberFace is the radius of the ivory on a ball with a numeral.
const numberFace = 38

func paintNumberBall(p *picture, number int) {
	paintBall(p, pieceColor(number), numberFace)
	switch text := strconv.Itoa(number); {
	case number == 6 || number == 9:
		p.letter(text, 0, -5, 58, Ink)
		p.fill(box(-15, 21, 30, 6, 2), Ink)
	case number < 10:
		p.letter(text, 0, 0, 66, Ink)
	default:
		p.letter(text, 0, 0, 53, Ink)
	}
}

// SymbolBall is a Lotto piece, from 1 to 90, with a picture in place of its numeral.
func SymbolBall(number int) Sprite { return Sprite{Key{"symbol-ball", number}, paintSymbolBall} }

func paintSymbolBall(p *picture, number int) {
	color := pieceColor(number)
	paintBall(p, color, 42.5)
	p.fill(symbols()[number-1].placed(0, 0, 0.76), color.Mix(Black, 0.58))
}

// paintBall paints a glossy coloured ball with an ivory face of the given radius.
func paintBall(p *picture, color Color, face float64) {
	const radius = 49
	ivory, shadow := Ivory.Mix(White, 0.5), color.Mix(Black, 0.6)
	p.cover(circle(0, 0, radius), func(at geom.Point) Color {
		r := at.Len()
		// The light is above and to the left, so the far side falls into shade.
		away := at.Shift(13, 17).Mul(1.0 / 70)
		shade := away.Dot(away)
		inside := unit(0.5 + (face-r)*p.scale/1.3)
		disc := ivory.Mix(0xc9b78cff, 0.95*shade*shade+0.15*shade)
		if inside == 1 {
			return disc
		}
		band := color.Mix(White, 0.5-1.3*shade).Mix(shadow, 1.3*(shade-0.5)+0.5*unit((r-radius+2.5)/2.5))
		gleam := unit(((-0.6*at.X-0.8*at.Y)/r-0.82)/0.16) * unit(1.4-math.Abs(r-(face+radius)/2)*5/(radius-face))
		return band.Mix(White, 0.8*smooth(gleam)).Mix(shadow, 0.5*unit(face+1.3-r)).Mix(disc, inside)
	})
}

// LottoCard is an empty card, 29 wide to 11 high: nine boxes by three, each 3
// wide, in a margin of 1.
func LottoCard() Sprite { return Sprite{Key{name: "lotto-card"}, paintLottoCard} }

func paintLottoCard(p *picture, _ int) {
	const margin = 100.0 / 29
	const side, left, top = 3 * margin, margin - 50, -4.5 * margin
	card, grid := geom.R(-50, top-margin, 100, 11*margin), geom.R(left, top, 9*side, 3*side)
	rule := WoodDark.Mix(GoldDark, 0.35)
	line := func(distance, width float64) float64 { return unit(0.5 + (width/2-math.Abs(distance))*p.scale) }
	p.cover(box(card.X, card.Y, card.W, card.H, 2.2), func(at geom.Point) Color {
		c := Ivory.Mix(0xead9aeff, 0.3+at.Y/60+0.16*noise(int((at.X+50)*p.scale), int((at.Y+50)*p.scale)))
		column := min(max(int((at.X-left)/side), 0), 8)
		x := at.X - left - (float64(column)+0.5)*side
		y := at.Y - side*geom.Clamp(math.Round(at.Y/side), -1, 1)
		out := boxDistance(grid, 0.5, at)
		if out < 0 {
			c = c.Mix(White, 0.45).Mix(ColumnColor(column), 0.09)
			c = c.Mix(rule, 0.6*line(side/2-max(math.Abs(x), math.Abs(y)), 0.16))
		} else {
			tab := boxDistance(geom.R(-side/2+0.9, -top+0.75, side-1.8, 0.9), 0.45, geom.Pt(x, math.Abs(at.Y)))
			c = c.Mix(ColumnColor(column), 0.5-tab*p.scale)
			edge := boxDistance(card, 2.2, at)
			c = c.Mix(GoldDark, line(edge+0.95, 0.16)).Mix(WoodLight, 0.55*unit(1+edge/0.45))
		}
		return c.Mix(rule, line(out, 0.32))
	})
}
