package art

import (
	"image"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"lcr/internal/screen/geom"
)

// Picture puts the toy's parts together in a square of a side in pixels, as the window does.
func (t Toy) Picture(side int) *image.RGBA { return Assemble(t.Parts(nil), side, side) }

// Assemble puts parts together about a figure's square, which is the top of the picture.
func Assemble(parts []Part, width, height int) *image.RGBA {
	whole, scale := image.NewRGBA(image.Rect(0, 0, width, height)), float64(width)/100
	for _, part := range parts {
		w, h := math.Round(part.Area.W*scale), math.Round(part.Area.H*scale)
		baked, turn := part.Sprite.Bake(int(w), int(h)), geom.Polar(1, part.Angle)
		corner := part.Area.Center().Shift(50, 50).Mul(scale).Sub(geom.Pt(w/2, part.Mirror()*h/2).Turn(turn))
		place := f64.Aff3{turn.X, -part.Mirror() * turn.Y, corner.X, turn.Y, part.Mirror() * turn.X, corner.Y}
		draw.ApproxBiLinear.Transform(whole, place, baked, baked.Rect, draw.Over, nil)
	}
	return whole
}
