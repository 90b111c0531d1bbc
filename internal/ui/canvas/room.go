package canvas

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"lcr/internal/art"
	"lcr/internal/geom"
)

// keptRooms is enough for a table and its victory. The engine rounds a texture's
// sides up to powers of two, so each takes 8 MB at 1280x720.
const keptRooms = 2

// room is the background, baked for one place of the table.
type room struct {
	table image.Rectangle
	// rays take the place of the wall.
	rays  bool
	image *ebiten.Image
}

// Room draws the background, with an oval table whose rim fills a rectangle. An empty one gives the room alone.
// It is baked for each rectangle, so never animate that.
func (c *Canvas) Room(table geom.Rect) { c.room(room{table: c.Pixels(table)}) }

// Rays is Room with a burst of light behind the table.
func (c *Canvas) Rays(table geom.Rect) {
	c.room(room{table: c.Pixels(table), rays: true})
}

func (c *Canvas) bakeRoom(r room) *image.RGBA {
	if r.rays {
		return art.Rays(c.size.X, c.size.Y, r.table, c.scale)
	}
	return art.Room(c.size.X, c.size.Y, r.table, c.scale)
}

func (c *Canvas) room(shown room) {
	same := func(r room) bool { return r.table == shown.table && r.rays == shown.rays }
	if i := slices.IndexFunc(c.rooms, same); i >= 0 {
		shown = c.rooms[i]
		c.rooms = slices.Delete(c.rooms, i, i+1)
	} else {
		c.forgetRooms(keptRooms - 1)
		pixels := c.bakeRoom(shown)
		// Kept off the atlas, which it would otherwise force to double.
		shown.image = ebiten.NewImageFromImageWithOptions(pixels, &ebiten.NewImageFromImageOptions{Unmanaged: true})
	}
	c.rooms = append(c.rooms, shown)
	c.add(markLook{bounds: image.Rectangle{Max: c.size}, image: shown.image, color: art.White, opaque: true})
}

// forgetRooms keeps only the rooms that were shown last.
func (c *Canvas) forgetRooms(keep int) {
	for len(c.rooms) > keep {
		c.rooms[0].image.Deallocate()
		c.rooms = slices.Delete(c.rooms, 0, 1)
	}
}
