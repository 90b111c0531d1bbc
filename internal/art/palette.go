// Package art holds the palette and the pictures drawn on the CPU: sprites,
// the felt and the icon. It needs no display.
package art

// Color is 0xRRGGBBAA, not premultiplied.
type Color uint32

// The palette of all the games.
const (
	White Color = 0xffffffff
	Black Color = 0x000000ff

	FeltLight Color = 0x146246ff
	FeltDark  Color = 0x08392aff
	Room      Color = 0x101a17ff
	Panel     Color = 0x0a2b21ff
	Raised    Color = 0x1d5341ff
	Well      Color = 0x051a14ff
	WoodLight Color = 0x9a6233ff
	WoodDark  Color = 0x4a2812ff

	Ivory Color = 0xfbf5e4ff
	// Sage is for secondary text, and Ink for text on ivory or gold.
	Sage     Color = 0xb7d3c3ff
	Ink      Color = 0x22190aff
	Gold     Color = 0xf6c753ff
	GoldDark Color = 0xd69a28ff
	// Gain and Loss are light enough for text on felt.
	Gain Color = 0x9bf0a8ff
	Loss Color = 0xffb3a3ff

	// These are dark enough for text on ivory.
	Blue   Color = 0x1a5fc4ff
	Red    Color = 0xc22a30ff
	Amber  Color = 0x9a5b00ff
	Purple Color = 0x7b35b8ff
	Green  Color = 0x1c7440ff
)

// SeatColor is the colour of the seat at an index. All are light, for Ink on them.
func SeatColor(index int) Color {
	colors := [...]Color{
		0xff8272ff, 0x62b8ffff, 0xffd75eff, 0xc9a0ffff, 0x7fe08aff,
		0xff9fd0ff, 0x5fe0d8ff, 0xffab52ff, 0xe6e2d3ff, 0xc3dd5aff,
	}
	return colors[index%len(colors)]
}

// Channels gives red, green, blue and alpha from 0 to 1.
func (c Color) Channels() (r, g, b, a float64) {
	const unit = 1.0 / 255
	return float64(c>>24) * unit, float64(c>>16&0xff) * unit, float64(c>>8&0xff) * unit, float64(c&0xff) * unit
}

// Alpha makes the colour more see-through, by a factor from 0 to 1.
func (c Color) Alpha(a float64) Color { return c&^0xff | Color(float64(c&0xff)*unit(a)+0.5) }

// Mix is the colour a share t of the way to another.
func (c Color) Mix(to Color, t float64) Color {
	k := Color(unit(t) * 256)
	// Two channels are mixed at a time, each in 16 bits.
	const mask = 0x00ff00ff
	even := (c&mask*(256-k) + to&mask*k) >> 8 & mask
	odd := (c>>8&mask*(256-k) + to>>8&mask*k) &^ mask
	return odd | even
}

func unit(v float64) float64 {
	if v < 0 {
		return 0
	}
	if v > 1 {
		return 1
	}
	return v
}
