package art

import (
	"image"
	"math"
	"slices"

	"lcr/internal/screen/geom"
)

// CloseRoom paints the room from close up, behind a table that is wider than the picture: panelling and strings of lights.
// It is the first frame's, so no pixel is painted that the felt would hide.
// For the velvet lining the table stands on a stage, and for the sky's an airfield takes its place.
func CloseRoom(w, h int, table image.Rectangle, lining Lining, scale float64) *image.RGBA {
	switch lining {
	case SkyLining:
		return closeAirfield(w, h, table, scale)
	case VelvetLining:
		return behindTable(w, h, table, scale, stageCurtain(w, float64(table.Min.Y), scale))
	default:
		return panelledRoom(w, h, table, scale)
	}
}

// behindTable paints a table before a backdrop, which paints a row at a time.
func behindTable(w, h int, table image.Rectangle, scale float64, backdrop func(row []Color, y int)) *image.RGBA {
	furniture := newOvalTable(table, scale)
	return paintRows(w, h, func(row []Color, y int) {
		if !furniture.covers(y, w) {
			backdrop(row, y)
		}
		furniture.paint(row, y)
	})
}

// cloudySky is an evening sky, with banks of cloud that rise to both sides of a table's rim.
func cloudySky(w int, rim, scale float64) func(row []Color, y int) {
	const dusk Color = 0x24308cff
	banks := [...]Color{0x9cc4f8ff, 0xd4e2ffff, 0xfff0f0ff}
	var tops [len(banks)][]float64
	for bank := range tops {
		tops[bank] = make([]float64, w)
		for x := range w {
			depth, across := float64(bank), (float64(x)-float64(w)/2)/scale
			puff := 2 * math.Abs(math.Remainder(across/(130-22*depth)+0.37*depth+0.2*math.Sin(across/83+depth), 1))
			height := 84 - 48*depth + (90-24*depth)*square(2*float64(x)/float64(w)-1) + 40*math.Sqrt(1-0.92*square(puff))
			tops[bank][x] = rim - height*scale
		}
	}
	highest := slices.Min(tops[0])
	return func(row []Color, y int) {
		fillRow(row, dusk.Mix(azure, float64(y)/(0.75*rim)))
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

// stageCurtain is red velvet under a valance, lit from the middle of a table's rim.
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
	pixels := behindTable(w, h, table, scale, func(row []Color, y int) {
		if !panels.paint(row, y) {
			wall.paint(row, y)
		}
	})
	p := &picture{pixels: pixels, scale: scale, origin: geom.Pt(float64(w)/2, 0)}
	half := p.origin.X / scale
	paintWallpaper(p, half, rail-16)
	for _, side := range []float64{-1, 1} {
		festoon(p, geom.Pt(side*(half+8), -6), geom.Pt(side*(half-256), -6), 8) // Taut, to stay above the signs.
	}
	return pixels
}
