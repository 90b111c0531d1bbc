package art

import (
	"crypto/rand"
	"image"

	"golang.org/x/image/draw"
)

// Photo is a ready-made image, stretched to the size it is baked at. Each call
// gives a new key, so that a cache never shows an earlier version of a file.
func Photo(source image.Image) Sprite {
	return Sprite{Key{name: rand.Text()}, func(p *picture, _ int) { p.stretch(source, source.Bounds()) }}
}

// Backdrop is a Photo that keeps its proportions, and loses its edges instead.
func Backdrop(source image.Image) Sprite {
	return Sprite{Key{name: rand.Text()}, func(p *picture, _ int) {
		all, to := source.Bounds(), p.pixels.Rect.Size()
		if p.pixels.Rect.Empty() {
			return
		}
		size := image.Pt(min(all.Dx(), max(1, all.Dy()*to.X/to.Y)), min(all.Dy(), max(1, all.Dx()*to.Y/to.X)))
		p.stretch(source, image.Rectangle{Max: size}.Add(all.Min).Add(all.Size().Sub(size).Div(2)))
	}}
}

func (p *picture) stretch(source image.Image, part image.Rectangle) {
	// The quick scaler reads four pixels for each it writes: too few to shrink much.
	scaler := draw.ApproxBiLinear
	if 2*p.pixels.Rect.Dx() < part.Dx() {
		scaler = draw.BiLinear
	}
	scaler.Scale(p.pixels, p.pixels.Rect, source, part, draw.Src, nil)
}
