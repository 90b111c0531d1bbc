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

// newTiles covers an area with tiles, and has each one filled.
func newTiles(area image.Rectangle, fill func(tile *ebiten.Image)) (all tiles) {
	// Kept off the atlas, which they would otherwise force to double.
	options := &ebiten.NewImageOptions{Unmanaged: true}
	for y := 0; y < area.Dy(); y += tileSide {
		for x := 0; x < area.Dx(); x += tileSide {
			tile := ebiten.NewImageWithOptions(image.Rect(x, y, x+tileSide, y+tileSide).Intersect(area), options)
			fill(tile)
			all = append(all, markLook{bounds: tile.Bounds(), image: tile, color: art.White, opaque: true})
		}
	}
	return all
}

// tilesOf cuts a picture up.
func tilesOf(pixels *image.RGBA) tiles {
	buffer := make([]byte, 4*tileSide*tileSide)
	return newTiles(pixels.Rect, func(tile *ebiten.Image) {
		area := tile.Bounds()
		part := &image.RGBA{Pix: buffer[:4*area.Dx()*area.Dy()], Stride: 4 * area.Dx(), Rect: area}
		draw.Draw(part, area, pixels, area.Min, draw.Src)
		tile.WritePixels(part.Pix)
	})
}

func (t tiles) free() {
	for _, tile := range t {
		tile.image.Deallocate()
	}
}
