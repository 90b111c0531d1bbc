package canvas

import (
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"lcr/internal/screen/art"
)

// The engine rounds a texture's sides up to powers of two, so a picture in one piece takes up to twice the memory.
const tileSide = 512

// tiles are the pieces of an opaque picture as large as the window.
type tiles []markLook

// tileAreas are those that cover a window of a size.
func tileAreas(size image.Point) (areas []image.Rectangle) {
	for y := 0; y < size.Y; y += tileSide {
		for x := 0; x < size.X; x += tileSide {
			areas = append(areas, image.Rect(x, y, min(x+tileSide, size.X), min(y+tileSide, size.Y)))
		}
	}
	return areas
}

// newTile is kept off the atlas, which it would otherwise force to double.
func newTile(area image.Rectangle) markLook {
	blank := ebiten.NewImageWithOptions(area, &ebiten.NewImageOptions{Unmanaged: true})
	return markLook{bounds: area, image: blank, color: art.White, opaque: true}
}

// tilesOf cuts a picture up.
func tilesOf(pixels *image.RGBA) (all tiles) {
	buffer := make([]byte, 4*tileSide*tileSide)
	for _, area := range tileAreas(pixels.Rect.Size()) {
		part := &image.RGBA{Pix: buffer[:4*area.Dx()*area.Dy()], Stride: 4 * area.Dx(), Rect: area}
		draw.Draw(part, area, pixels, area.Min, draw.Src)
		tile := newTile(area)
		tile.image.WritePixels(part.Pix)
		all = append(all, tile)
	}
	return all
}

func (t tiles) free() {
	for _, tile := range t {
		tile.image.Deallocate()
	}
}
