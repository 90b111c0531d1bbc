package art

import (
	"image"
	"math"
	"slices"

	"lcr/internal/screen/geom"
)

// CloseRoom paints the room from close up, behind a table that is wider than the picture: wallpaper and panelling.
// It is the first frame's, so no pixel is painted that the felt would hide.
// For the velvet lining a stage takes the table's place, and for the sky's an airfield.
func CloseRoom(w, h int, table image.Rectangle, lining Lining, scale float64) *image.RGBA {
	switch lining {
	case SkyLining:
		return closeAirfield(w, h, ground{float64(table.Min.Y), scale})
	case VelvetLining:
		return closeStage(w, h, ground{float64(table.Min.Y), scale})
	default:
		return panelledRoom(w, h, table, scale)
	}
}

// closeStage paints boards before a curtain.
func closeStage(w, h int, g ground) *image.RGBA {
	curtain := stageCurtain(w, g.horizon, g.scale)
	return paintRows(w, h, func(row []Color, y int) {
		if float64(y) < g.horizon {
			curtain(row, y)
		} else {
			g.paintBoards(row, y)
		}
	})
}

// paintBoards paints a row of a stage, which is dark under its curtain and towards the viewer.
func (g ground) paintBoards(row []Color, y int) {
	const board = 44
	down := (float64(y) - g.horizon) / g.scale
	width := board * (g.spread(y) + 2*g.scale) / 3
	gloom := 0.75*square(unit(1-down/46)) + 0.7*smooth(unit((down-70)/260))
	for x := range row {
		aside := float64(x) - float64(len(row))/2
		plank := math.Round(aside / width)
		wood := WoodLight.Mix(WoodDark, 0.08+0.22*noise(int(plank), 0))
		joint := unit(math.Abs(aside-plank*width) - width/2 + 2*g.scale)
		row[x] = wood.Mix(WoodDark, 0.6*joint).Mix(Night, gloom+1.3*square(aside/float64(len(row))))
	}
}

// cloudySky is an evening sky, with banks of cloud that rise to both sides of a horizon.
func cloudySky(w int, rim, scale float64) func(row []Color, y int) {
	const dusk, noon, blush Color = 0x24308cff, 0x3f7be0ff, 0xe07aa8ff
	banks := [...]Color{0xb9b8f8ff, 0xf0d4f4ff, 0xfff0e8ff}
	var tops [len(banks)][]float64
	for bank := range tops {
		tops[bank] = make([]float64, w)
		for x := range w {
			depth, across := float64(bank), (float64(x)-float64(w)/2)/scale
			puff := 2 * math.Abs(math.Remainder(across/(130-22*depth)+0.37*depth+0.2*math.Sin(across/83+depth), 1))
			height := -6 - 14*depth + (170-56*depth)*square(2*float64(x)/float64(w)-1) + 40*math.Sqrt(1-0.92*square(puff))
			tops[bank][x] = rim - height*scale
		}
	}
	highest := slices.Min(tops[0])
	return func(row []Color, y int) {
		down := float64(y) / rim
		fillRow(row, dusk.Mix(noon, down/0.5).Mix(blush, (down-0.45)/0.33).Mix(Lamp, (down-0.74)/0.2))
		if float64(y) < highest {
			return
		}
		for x := range row {
			for bank, color := range banks {
				if below := float64(y) - tops[bank][x]; below > 0 {
					row[x] = row[x].Mix(color.Mix(Mauve, below/(150*scale)), below/1.5)
				}
			}
		}
	}
}

// stageCurtain is red velvet under a valance, lit from the middle of its hem.
func stageCurtain(w int, rim, scale float64) func(row []Color, y int) {
	folds := make([]Color, w)
	for x := range folds {
		across := float64(x-w/2) / scale
		fold := velvet(0.6 + 0.4*math.Cos(across/9+1.3*math.Sin(across/41)))
		folds[x] = fold.Mix(Night, 0.1+0.5*square(2*float64(x)/float64(w)-1))
	}
	return func(row []Color, y int) {
		gloom := 0.5 * unit(1-float64(y)/rim)
		for x := range row {
			row[x] = folds[x].Mix(Night, gloom)
		}
		paintValance(row, float64(y)/scale, scale)
	}
}

func panelledRoom(w, h int, table image.Rectangle, scale float64) *image.RGBA {
	rail := float64(table.Min.Y)/scale - 84
	wall, panels := newWall(w, h, scale), newPanelling(w, scale, rail)
	furniture := newOvalTable(table, scale)
	pixels := paintRows(w, h, func(row []Color, y int) {
		if !furniture.covers(y, w) && !panels.paint(row, y) {
			wall.paint(row, y)
		}
		furniture.paint(row, y)
	})
	p := &picture{pixels: pixels, scale: scale, origin: geom.Pt(float64(w)/2, 0)}
	half := p.origin.X / scale
	paintWallpaper(p, half, rail-16)
	return pixels
}
