package flyingboard

import (
	"strconv"

	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/ui/canvas"
)

// Special is a kind of square that does something.
type Special struct {
	Picture      art.Sprite
	Tint         art.Color
	Name, Effect string
}

// Track says which squares are special, by number.
type Track struct {
	Legend  []Special
	Squares map[int]*Special
}

func (t *Track) draw(c *canvas.Canvas, l *Layout) {
	const margin, ribbon = 3.0, art.WoodLight
	c.Halo(l.Track.Shift(0, 4), 14, 16, art.Black.Alpha(0.45))
	c.Shade(l.Track, 14, art.Panel, art.Well)
	c.Outline(l.Track.Inset(-2), 16, 3, art.Ink)
	// A ribbon under the squares shows which way the track runs and where it turns.
	for first := 1; first < squares; first += columns {
		last := first + columns - 1
		c.Fill(l.cell(first).Union(l.cell(last)).Pad(0.5, margin), 10, ribbon)
		if last < squares {
			c.Fill(l.cell(last).Union(l.cell(last+1)).Pad(0.5, margin), 10, ribbon)
		}
	}
	for square := 1; square <= squares; square++ {
		t.drawSquare(c, l.cell(square).Pad(2.5, margin+2), square)
	}
	for last := columns; last < squares; last += columns {
		turn := geom.Around(l.Center(last).Toward(l.Center(last+1), 0.5), 18, 18)
		c.Fill(turn, 9, art.WoodDark)
		c.Sprite(art.SignDown.Sprite(), turn.Inset(3), art.Ivory)
	}
}

func (t *Track) drawSquare(c *canvas.Canvas, r geom.Rect, square int) {
	special := t.Squares[square]
	switch square {
	case 1:
		special = &Special{Picture: art.SignArrow.Sprite(), Tint: art.Gain}
	case squares:
		special = &Special{Picture: art.FinishFlag(), Tint: art.Gold}
	}
	number := strconv.Itoa(square)
	if special == nil {
		c.Shade(r, 7, art.Ivory, art.Ivory.Mix(art.WoodLight, 0.14))
		c.Text(number, r, canvas.Heavy(r.H*0.46).In(art.WoodDark.Mix(art.WoodLight, 0.6)).Centered())
		return
	}
	c.Shade(r, 7, special.Tint.Mix(art.White, 0.25), special.Tint)
	size, tint := min(r.H-5, r.W-24), art.White
	if square == 1 {
		tint = art.Green
	}
	if square == 1 || square == squares {
		size *= 0.75
	}
	c.Sprite(special.Picture, geom.Around(geom.Pt(r.Right()-size/2-3, r.Center().Y+1), size, size), tint)
	c.Text(number, geom.R(r.X+3, r.Y+1, r.W, r.H*0.45), canvas.Heavy(max(canvas.Small, r.H*0.32)).In(art.Ink))
}

func (t *Track) drawLegend(c *canvas.Canvas, r geom.Rect) {
	c.Shade(r, 14, art.Panel, art.Well)
	c.Outline(r, 14, 3, art.Ink)
	for i, special := range t.Legend {
		row := r.Pad(10, 6).Cell(i, 1, len(t.Legend), 2)
		size := min(row.H-2, 46)
		tile := row.CutLeft(size, 10).Middle(size, size)
		c.Fill(tile, 7, special.Tint)
		c.Sprite(special.Picture, tile.Inset(3), art.White)
		row = row.Middle(row.W, min(row.H, 44))
		c.Text(special.Name, row.CutTop(row.H*0.54, 0), canvas.Heavy(canvas.Body))
		c.Text(special.Effect, row, canvas.Quiet(canvas.Small))
	}
}
