package results

import (
	"math"

	"lcr/game/theatre"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// drawGalleries deals guests to a gallery of some width at each side of the hall.
func (t picture) drawGalleries(guests []guest, width float64) {
	const top, bottom, mostRows, tallest = 140, podiumDepth + 4, 3, 200
	if len(guests) == 0 {
		return
	}
	most := (len(guests) + 1) / 2
	rows := min(mostRows, (most+1)/2)
	columns := (most + rows - 1) / rows
	height := min(tallest, (bottom-top)/float64(rows))
	var sides [2][]guest
	for i, g := range guests {
		sides[i%2] = append(sides[i%2], g)
	}
	for side, seated := range sides {
		area := geom.R(float64(side)*(t.Area.W-width), t.Area.Y+bottom-height*float64(rows), width, height*float64(rows))
		for row := range rows {
			first, end := len(seated)*row/rows, len(seated)*(row+1)/rows
			tier := area.Cell(row, 1, rows, 0)
			t.drawTier(seated[first:end], tier, min(170, (width-8)/float64(columns)), side, first+side)
		}
	}
}

// tagHeight is the room for the names at the foot of a tier.
const tagHeight = 56

// drawBalcony draws the velvet front of a box, with its brass rail.
func (t picture) drawBalcony(front geom.Rect) {
	const corner = 22
	t.Fill(front.Shift(0, 8), corner, art.Night.Alpha(0.4))
	t.Fill(front, corner, art.Ink)
	t.Shade(front.Inset(canvas.InkLine), corner-canvas.InkLine, art.Gold, art.GoldDark)
	t.Shade(front.Inset(7).Shift(0, -3), corner-7, art.Berry.Mix(art.Night, 0.5), art.Berry)
	rail := geom.R(front.X-4, front.Y-2, front.W+8, 16)
	t.Fill(rail, 8, art.Ink)
	t.Shade(rail.Inset(canvas.InkLine), 5, art.Gold.Mix(art.White, 0.5), art.GoldDark)
}

// drawTier seats guests some way apart in a box on the left, 0, or on the right, 1. Index is that of the first.
func (t picture) drawTier(guests []guest, tier geom.Rect, apart float64, side, index int) {
	const hidden = 30
	if len(guests) == 0 {
		return
	}
	width := apart*float64(len(guests)) + 8
	tier = geom.R(tier.X+float64(side)*(tier.W-width), tier.Y, width, tier.H)
	front := tier.CutBottom(tagHeight, 0)
	size := math.Round(min(144, 1.12*apart, tier.H+12))
	cell := func(i int) geom.Rect { return front.Pad(4, 0).Cell(i, len(guests), 1, 0) }
	for i, g := range guests {
		seat := cell(i).At(0.5, 0)
		f := t.cheering(g, seat.X, index+i)
		f.Hop, f.Feet, f.Holds = 0.7*f.Hop, false, art.HoldsNothing
		square := geom.R(seat.X-size/2, seat.Y+10-size, size, size)
		f.Draw(t.Canvas, square)
		if g.place == 1 { // More share the win than the podium holds.
			theatre.DrawCrown(t.Canvas, f, square, 0)
		}
	}
	t.drawBalcony(geom.R(front.X-hidden*float64(1-side), front.Y, front.W+hidden, front.H))
	for i, g := range guests {
		theatre.DrawTag(t.Canvas, cell(i).Pad(1, 11).Shift(0, 4), g.name, art.CharacterColor(g.Who))
	}
}
