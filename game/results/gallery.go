package results

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// drawGalleries deals guests to a gallery of some width at each side of the hall.
func (t picture) drawGalleries(guests []guest, width float64) {
	const top, bottom, mostRows, tallest = 142, 604, 3, 214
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
		area := geom.R(float64(side)*(t.box.W-width), t.box.Y+bottom-height*float64(rows), width, height*float64(rows))
		for row := range rows {
			first, end := len(seated)*row/rows, len(seated)*(row+1)/rows
			tier := area.Cell(row, 1, rows, 0)
			if rows > 1 {
				t.drawBalcony(tier, side, area.Bottom())
			}
			t.drawTier(seated[first:end], tier.Pad(1, 0), columns, cheerAt+0.12*float64(row))
		}
	}
}

// tagHeight is the room for the names at the foot of a tier.
const tagHeight = 40

// drawBalcony draws a tier's ledge, and the curtain that hangs from the ledge as far as the next.
func (t picture) drawBalcony(tier geom.Rect, side int, bottom float64) {
	const hidden, fold = 20, 34
	const velvet art.Color = 0x7d1838ff
	top := tier.Bottom() - tagHeight
	curtain := geom.R(tier.X-hidden*float64(1-side), top, tier.W+hidden, min(tier.H+4, bottom-top))
	t.Fill(curtain, 4, art.Ink)
	t.Shade(curtain.Inset(3), 2, velvet.Mix(art.Night, 0.45), velvet)
	for x := curtain.X + fold/2; x < curtain.Right()-fold/2; x += fold {
		t.Shade(geom.R(x, top, fold/3, curtain.H-3), 2, art.Berry.Alpha(0.04), art.Berry.Alpha(0.22))
	}
	ledge := geom.R(curtain.X-5, top-2, curtain.W+10, 18)
	t.Fill(ledge, 9, art.Ink)
	t.Shade(ledge.Inset(canvas.InkLine), 7, art.WoodLight.Mix(art.Lamp, 0.35), art.WoodLight.Mix(art.WoodDark, 0.3))
}

// drawTier stands guests in the middle of a row of some columns. They cheer one after another.
func (t picture) drawTier(guests []guest, tier geom.Rect, columns int, cheerAt float64) {
	apart := min(190, tier.W/float64(columns))
	size := min(132, 1.05*apart, (tier.H-tagHeight)/standingHeight)
	tier = tier.Middle(apart*float64(len(guests)), tier.H)
	for i, g := range guests {
		cell := tier.Cell(i, len(guests), 1, 0)
		tag := cell.CutBottom(tagHeight, 0)
		feet := cell.At(0.5, 1).Shift(0, 2)
		t.drawCheering(g, feet, size, cheerAt+0.07*float64(i))
		drawTag(t.Canvas, tag.Pad(0.5, 3).Shift(0, 2), g.name, art.CharacterColor(g.Who))
		render.Wins(t.Canvas, feet.Shift(min(0.42*size, apart/2-18), -24), 46, g.wins)
	}
}
