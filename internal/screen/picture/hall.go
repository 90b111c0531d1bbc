package picture

import (
	"math"

	"lcr/internal/night/ledger"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
)

// The depths in the hall at which the floor begins, and at which the podium stands on it.
const (
	FloorDepth  = 500
	PodiumDepth = 592
)

// MostBoxes is how many boxes a hall can have.
const MostBoxes = 24

// Hall says where everybody is at a finale, in the window as in the picture.
type Hall struct {
	Steps []Step
	// Boxes take the left and the right in turn. Balloons stand wherever a side has none.
	Boxes, Balloons []geom.Rect
}

// Step is a drum, and the size of whoever stands on it.
type Step struct {
	Drum geom.Rect
	Size float64
}

// Guests are who stand on drums, and who sit in boxes. Champions for whom the podium has no room sit first.
func Guests(f ledger.Finale) (standing, sitting []ledger.Honour) {
	room := min(len(f.Podium), ledger.PodiumRoom)
	return f.Podium[:room:room], append(f.Podium[room:len(f.Podium):len(f.Podium)], f.Awards...)
}

// HallOf lays out a podium and some boxes in an area.
func HallOf(area geom.Rect, standing []ledger.Honour, boxes int) Hall {
	const tallest, narrowest, top, balloons = 320, 115, 142, 160
	wing := 0.305 * area.W
	switch {
	case boxes == 0:
		wing = 20
	case boxes <= 4 || len(standing) > 3:
		wing = min(0.24*area.W, 290)
	}
	h := Hall{Steps: stepsOf(area, standing, area.W-2*wing)}
	wing = area.W / 2
	for _, step := range h.Steps {
		wing = min(wing, step.Drum.X-area.X)
	}
	aSide := (boxes + 1) / 2
	rows := [...]int{1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4}[aSide]
	if inTwos := (aSide + 1) / 2; wing < 3*narrowest && inTwos <= 5 { // Names need width more than faces need height.
		rows = max(rows, inTwos)
	}
	height := min(tallest*float64(rows), PodiumDepth+6-top)
	h.Boxes = make([]geom.Rect, boxes)
	for side := range 2 {
		room := geom.R(area.X+float64(side)*(area.W-wing), area.Y+PodiumDepth+6-height, wing, height).Pad(4, 0)
		cells := rowsOf(room, (boxes+1-side)/2, (aSide+rows-1)/rows, rows)
		for i, cell := range cells {
			h.Boxes[2*i+side] = cell
		}
		if len(cells) == 0 && wing > balloons {
			bunch := geom.R(room.Center().X-balloons/2, area.Y+PodiumDepth-8, balloons, balloons*art.BalloonsHeight)
			h.Balloons = append(h.Balloons, bunch.Shift(0, -bunch.H))
		}
	}
	return h
}

// rowsOf fills a grid from its foot, and lists the cells from its top. A short row is in the middle.
func rowsOf(room geom.Rect, count, columns, rows int) (cells []geom.Rect) {
	const widest = 270
	width := min(widest, room.W/float64(max(1, columns)))
	for row := range rows {
		inRow := max(0, min(columns, count-(rows-1-row)*columns))
		strip := room.Cell(row, 1, rows, 0)
		for i := range inRow {
			cells = append(cells, strip.Middle(width*float64(inRow), strip.H).Cell(i, inRow, 1, 0))
		}
	}
	return cells
}

// stepsOf has the first in the middle, the second on its left, and so on to either side in turn.
func stepsOf(area geom.Rect, standing []ledger.Honour, most float64) []Step {
	widths, whole := make([]float64, len(standing)), 0.0
	for i, guest := range standing {
		switch {
		case guest.Place > 1:
			widths[i] = 190
		case Alone(standing):
			widths[i] = 270
		default:
			widths[i] = 230
		}
		whole += widths[i]
	}
	steps, scale := make([]Step, len(standing)), min(1, most/whole)
	left := area.Center().X - scale*whole/2
	for _, i := range [ledger.PodiumRoom]int{3, 1, 0, 2, 4} {
		if i >= len(standing) {
			continue
		}
		width, place := math.Floor(scale*widths[i]), standing[i].Place-1
		height := [...]float64{156, 130, 116}[place]
		size := math.Round(min(1.12*width, [...]float64{236, 184, 172}[place]))
		steps[i] = Step{geom.R(left, area.Y+PodiumDepth-height, width, height), size}
		left += width
	}
	return steps
}

// Alone reports whether a podium has one champion, who then holds the trophy.
func Alone(standing []ledger.Honour) bool {
	return standing[0].Place == 1 && (len(standing) == 1 || standing[1].Place > 1)
}

// DrumColor is the paint of a place's drum.
func DrumColor(place int) art.Color {
	const blue, green art.Color = 0x2f7fe8ff, 0x1fa874ff
	return [...]art.Color{art.Berry, blue, green, art.Purple}[min(place, 4)-1]
}

// Metal is the colour of a place: gold, silver, bronze, and then none.
func Metal(place int) art.Color {
	const silver, bronze art.Color = 0xd5dbe8ff, 0xe8a56cff
	return [...]art.Color{art.Gold, silver, bronze, art.Ivory}[min(place, 4)-1]
}
