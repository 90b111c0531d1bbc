package picture

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
)

// Painter draws boxes with round corners.
type Painter interface {
	Fill(r geom.Rect, radius float64, color art.Color)
	Shade(r geom.Rect, radius float64, top, bottom art.Color)
}

// Box is a guest's place in the gallery: they sit behind a front that has their name, and their award under it.
type Box struct {
	Figure, Rosette, Front, Name, Award geom.Rect
}

// BoxOf lays out a cell, with some height for the award's words. The rosette is on the left, at -1, or on the right, at 1.
func BoxOf(cell geom.Rect, words, side float64) Box {
	const rim = 6
	var b Box
	name := math.Round(geom.Clamp(0.2*cell.H, 33, 38))
	b.Front = cell.CutBottom(name+words+rim, 0).Pad(2, 0)
	size := math.Round(min(1.06*cell.H, 0.74*cell.W, 190))
	b.Figure = geom.R(cell.Center().X-size*(0.5+0.14*side), b.Front.Y+0.06*size-size, size, size)
	b.Rosette = geom.Around(b.Figure.At(0.5+0.55*side, 0.62), math.Round(0.46*size), math.Round(0.46*size*art.RosetteHeight))
	b.Award = b.Front.Pad(rim, 0)
	b.Name = b.Award.CutTop(name, 0).Shift(0, 3).Pad(0, 4)
	b.Award.H -= rim
	return b
}

// DrawFront draws the front in its guest's colour, under a brass rail, and leaves the words to the caller.
func (b Box) DrawFront(p Painter, color art.Color) {
	const corner, line = 16, 3
	p.Fill(b.Front.Shift(0, 5), corner, art.Night.Alpha(0.45))
	p.Fill(b.Front, corner, art.Ink)
	p.Shade(b.Front.Inset(line), corner-line, color.Mix(art.White, 0.4), color)
	if b.Award.H > 0 {
		p.Shade(b.Award, corner-2*line, art.Night, art.Well)
	}
	rail := geom.R(b.Front.X-3, b.Front.Y-4, b.Front.W+6, 13)
	p.Fill(rail, 7, art.Ink)
	p.Shade(rail.Inset(line), 4, art.Gold.Mix(art.White, 0.5), art.GoldDark)
}
