package art

import (
	"image"
	"sync"

	"lcr/internal/screen/geom"
)

// WindowShape is the height of a window with its curtains, as a share of its width.
const WindowShape = 0.9

// CloseRoom paints the room from close up, behind a table that is wider than the picture: panelling, strings of lights,
// and a window in each place that is not empty. It is the first frame's, so no pixel is painted that the felt would hide.
func CloseRoom(w, h int, table image.Rectangle, windows [2]geom.Rect, scale float64) *image.RGBA {
	const windowWidth, curtainRod = 226, 20
	rail := float64(table.Min.Y)/scale - 84
	wall, panels, furniture := newWall(w, h, scale), newPanelling(w, scale, rail), newOvalTable(table, scale)
	pixels := paintRows(w, h, func(row []Color, y int) {
		if !furniture.covers(y, w) && !panels.paint(row, y) {
			wall.paint(row, y)
		}
		furniture.paint(row, y)
	})
	p := &picture{pixels: pixels, scale: scale, origin: geom.Pt(float64(w)/2, 0)}
	half := p.origin.X / scale
	paintWallpaper(p, half, rail-16)
	var painters sync.WaitGroup // The two sides share no pixel.
	for i, side := range []float64{-1, 1} {
		painters.Go(func() {
			if place := windows[i]; place.W > 0 {
				window := &picture{pixels: pixels, scale: scale * place.W / windowWidth, origin: place.At(0.5, 0).Mul(scale)}
				paintWindow(window, 0, curtainRod, side)
			}
			festoon(p, geom.Pt(side*(half+8), -22), geom.Pt(side*(half-430), -26))
		})
	}
	painters.Wait()
	return pixels
}
