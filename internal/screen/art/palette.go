// Package art holds the palette and the pictures drawn on the CPU: sprites,
// the room and the icon. It needs no display.
package art

// Color is 0xRRGGBBAA, not premultiplied.
type Color uint32

// The palette of all the games.
const (
	White Color = 0xffffffff
	Black Color = 0x000000ff

	// The room goes from PlumLight, in the pool of light, to Night in its corners.
	PlumLight Color = 0x7a3560ff
	Plum      Color = 0x4c2148ff
	Night     Color = 0x221030ff
	Lamp      Color = 0xffd98aff

	FeltLight Color = 0x1b7d52ff
	FeltDark  Color = 0x0b4a35ff
	WoodLight Color = 0xc07a3cff
	WoodDark  Color = 0x54280fff

	// Panel is what pages and dialogs stand on. Raised stands out from it, and Well is sunk into it.
	Panel  Color = 0x5a2f8aff
	Raised Color = 0x6e3fa3ff
	Well   Color = 0x3d1d63ff

	// Ivory is for text and dice, and Cream for buttons. Lilac is for secondary text.
	Ivory Color = 0xfff8e7ff
	Cream Color = 0xf7e9cfff
	Lilac Color = 0xe4d2f7ff
	// Ink is for outlines, and for text on anything light.
	Ink      Color = 0x2a1428ff
	Gold     Color = 0xffd75eff
	GoldDark Color = 0xf0a52aff

	// These tint buttons, and are light enough for Ink on them.
	Sky  Color = 0xaadcffff
	Rose Color = 0xffbfd2ff
	Mint Color = 0x9fe8b4ff

	// These are the grounds of pictures.
	Peach  Color = 0xffab91ff
	Azure  Color = 0x66b5ffff
	Meadow Color = 0x74d9a0ff
	Honey  Color = 0xffc857ff
	Mauve  Color = 0xc3a1ffff

	// Berry is for signs with outlined lettering.
	Berry Color = 0xe23a5cff

	// Gain and Loss are light enough for text on a panel.
	Gain Color = 0x9bf0a8ff
	Loss Color = 0xffc6baff

	// These are dark enough for text on ivory.
	Blue   Color = 0x1a5fc4ff
	Red    Color = 0xc22a30ff
	Amber  Color = 0x9a5b00ff
	Purple Color = 0x7b35b8ff
	Green  Color = 0x1c7440ff
)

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
