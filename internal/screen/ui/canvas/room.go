package canvas

import (
	"image"
	"slices"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
)

// keptRooms is enough for a table and its victory.
const keptRooms = 2

// room is the background, baked for one place of the table.
type room struct {
	table image.Rectangle
	// rays take the place of the wall.
	rays bool
	// furnished gives the wall windows and panels, and any gallery.
	furnished bool
	gallery   float64
	// closeUp shows the room from close up, dressed for a lining.
	closeUp bool
	lining  art.Lining
	// outdoors, if set, takes the place of the whole room.
	outdoors art.Outdoors
	// bare has no picture at all.
	bare  bool
	tiles tiles
}

// Room draws the background, with an oval table whose rim fills a rectangle. An empty one gives the room alone.
// It is baked for each rectangle, so never animate that.
func (c *Canvas) Room(table geom.Rect) { c.room(room{table: c.Pixels(table)}) }

// GamesRoom draws the Room furnished for play. It has a gallery if the height of that is above 0.
func (c *Canvas) GamesRoom(table geom.Rect, gallery float64) {
	c.room(room{table: c.Pixels(table), furnished: true, gallery: gallery})
}

// CloseRoom draws the GamesRoom from close up, dressed for a game's lining.
func (c *Canvas) CloseRoom(table geom.Rect, lining art.Lining) {
	c.room(room{table: c.Pixels(table), closeUp: true, lining: lining})
}

// OnAirfield reports whether the background is the CloseRoom of the sky's lining, which has neither wall nor table.
func (c *Canvas) OnAirfield() bool {
	return len(c.rooms) > 0 && c.rooms[len(c.rooms)-1].lining == art.SkyLining
}

// Rays draws a hall as the background, with a burst of light over a floor that begins at a height.
func (c *Canvas) Rays(floor float64) {
	c.room(room{table: c.Pixels(geom.R(0, floor, 0, 0)), rays: true})
}

// Outdoors draws a sunset as the background. It is baked for each, so never animate that.
func (c *Canvas) Outdoors(outdoors art.Outdoors) { c.room(room{outdoors: outdoors}) }

// OpenAir begins a scene that paints every pixel itself, as its background moves.
func (c *Canvas) OpenAir() { c.room(room{bare: true}) }

func (c *Canvas) bakeRoom(r room) *image.RGBA {
	if c.Unpainted || r.bare {
		return new(image.RGBA)
	}
	if r.outdoors != (art.Outdoors{}) {
		return r.outdoors.Paint(c.size.X, c.size.Y, c.scale)
	}
	if r.rays {
		return art.Rays(c.size.X, c.size.Y, r.table.Min.Y, c.scale)
	}
	if r.closeUp {
		return art.CloseRoom(c.size.X, c.size.Y, r.table, r.lining, c.scale)
	}
	if r.furnished {
		return art.GamesRoom(c.size.X, c.size.Y, r.table, r.gallery, c.scale)
	}
	return art.Room(c.size.X, c.size.Y, r.table, c.scale)
}

func (c *Canvas) room(shown room) {
	same := func(r room) bool {
		return r.table == shown.table && r.rays == shown.rays && r.furnished == shown.furnished && r.gallery == shown.gallery &&
			r.closeUp == shown.closeUp && r.lining == shown.lining && r.outdoors == shown.outdoors && r.bare == shown.bare
	}
	if i := slices.IndexFunc(c.rooms, same); i >= 0 {
		shown.tiles = c.rooms[i].tiles
		c.rooms = slices.Delete(c.rooms, i, i+1)
	} else {
		c.forgetRooms(keptRooms - 1)
		// A new room has new sprites and letters, and the engine's atlas never shrinks.
		c.oven.dropUnused()
		c.forgetText()
		shown.tiles = tilesOf(c.bakeRoom(shown))
	}
	c.rooms = append(c.rooms, shown)
	c.Texts = c.Texts[:0] // The room hides whatever was drawn before it.
	for _, tile := range shown.tiles {
		c.add(tile)
	}
}

// forgetRooms keeps only the rooms that were shown last.
func (c *Canvas) forgetRooms(keep int) {
	for len(c.rooms) > keep {
		c.rooms[0].tiles.free()
		c.rooms = slices.Delete(c.rooms, 0, 1)
	}
}
