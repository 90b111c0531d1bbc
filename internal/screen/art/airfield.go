package art

import (
	"image"
	"math"

	"lcr/internal/screen/geom"
)

// SignMargin is how far the middle of a start screen's sign is from the side of the window.
const SignMargin = 122

// FootHeight is the height of the strip at the foot of a start screen on which the lesser buttons lie.
const FootHeight = 68

// How far under the airfield's far edge its barrier ends, and its runway begins.
const barrierDepth, runwayDepth = 17, 43

// airfield is the ground of Flying Chess's start screen. Its far edge is where a table's would be.
type airfield struct {
	edge  oval
	scale float64
}

func newAirfield(table image.Rectangle, scale float64) airfield {
	return airfield{ovalIn(geom.R(float64(table.Min.X), float64(table.Min.Y), float64(table.Dx()), float64(table.Dy()))), scale}
}

// horizon is the height of the far edge at an x, in pixels.
func (a airfield) horizon(x float64) float64 {
	return a.edge.middle.Y - a.edge.radii.Y*math.Sqrt(max(0, 1-square((x-a.edge.middle.X)*a.edge.inverse.X)))
}

// level is the horizon in units, and farSide the height of the runway's edge under it.
func (a airfield) level(x float64) float64   { return a.horizon(x*a.scale) / a.scale }
func (a airfield) farSide(x float64) float64 { return a.level(x) + runwayDepth + 1 }

// past goes from 0 to 1 within a pixel, as a distance in units passes 0.
func (a airfield) past(distance float64) float64 { return unit(0.5 + distance*a.scale) }

// tarmac is the colour of a row of the runway, which is lighter nearby.
func (a airfield) tarmac(y int) Color {
	const far, near Color = 0x37347cff, 0x4f4c9cff
	return far.Mix(near, (float64(y)-a.edge.middle.Y+a.edge.radii.Y)/(230*a.scale))
}

// ground is the colour of a pixel at some depth under the far edge, in units: a striped barrier, grass, and then tarmac.
func (a airfield) ground(x, y int, depth float64) Color {
	across := (float64(x) - a.edge.middle.X) / a.scale
	switch {
	case depth < barrierDepth-1:
		barrier := Ivory.Mix(Berry, a.past(18*wave((across+0.7*depth)/84))).Mix(Plum, 0.3*square(depth/barrierDepth))
		return Ink.Mix(barrier, a.past(min(depth-2, barrierDepth-2-depth)))
	case depth < runwayDepth+1.5:
		lawn := grass.Mix(FeltLight, 0.1+0.18*a.past(20*wave(across/120))+0.6*unit(1-(depth-barrierDepth)/12))
		return Ink.Mix(lawn, a.past(depth-barrierDepth)).Mix(Lilac, a.past(depth-runwayDepth))
	default:
		return Lilac.Mix(a.tarmac(y), a.past(depth-runwayDepth-3))
	}
}

// paint lays the ground over a row, from the horizon of each of its pixels down.
func (a airfield) paint(row []Color, y int, horizons []float64) {
	for x := range row {
		if below := float64(y) + 1 - horizons[x]; below > 0 {
			row[x] = row[x].Mix(a.ground(x, y, below/a.scale), below)
		}
	}
}

// AirfieldRim is the Rim of the airfield.
func AirfieldRim(table image.Rectangle, scale float64) Sprite {
	return Sprite{Key{"airfield-rim", placeKey(table)}, func(p *picture, _ int) {
		a, size := newAirfield(table, scale), p.pixels.Rect.Size()
		for x := range size.X {
			horizon := a.horizon(float64(x))
			for y := max(0, int(horizon)); y < size.Y; y++ {
				below := float64(y) + 1 - horizon
				over(p.pixels.Pix[p.pixels.PixOffset(x, y):], a.ground(x, y, below/scale), unit(below))
			}
		}
		(&picture{pixels: p.pixels, scale: scale}).runwayLights(float64(size.X)/scale, a.farSide)
	}}
}

// closeAirfield paints a lit runway under an evening sky, with a mast for each of the screen's signs.
func closeAirfield(w, h int, table image.Rectangle, scale float64) *image.RGBA {
	a, horizons := newAirfield(table, scale), make([]float64, w)
	for x := range horizons {
		horizons[x] = a.horizon(float64(x))
	}
	sky, lowest, verge := cloudySky(w, float64(table.Min.Y), scale), a.horizon(0)+1, float64(h)-FootHeight*scale
	pixels := paintRows(w, h, func(row []Color, y int) {
		const dusk Color = 0x14523cff
		switch down := float64(y); {
		case y < table.Min.Y-1:
			sky(row, y)
		case down <= lowest:
			sky(row, y)
			a.paint(row, y, horizons)
		case down < lowest+(runwayDepth+4)*scale:
			a.paint(row, y, horizons)
		case down < verge-3*scale:
			fillRow(row, a.tarmac(y))
		case down < verge:
			fillRow(row, Lilac)
		default:
			fillRow(row, FeltLight.Mix(dusk, (down-verge)/(FootHeight*scale)))
		}
	})
	p, window := &picture{pixels: pixels, scale: scale}, geom.R(0, 0, float64(w)/scale, float64(h)/scale)
	for _, x := range []float64{SignMargin, window.W - SignMargin} {
		p.from(geom.Pt(x, 0)).mast(a.level(x))
	}
	p.standing(44, a.level(44)+2, 132).controlTower()
	p.standing(window.W-44, a.level(window.W-44)+2, 92).windsock()
	p.runwayMarks(window, a.farSide)
	return pixels
}

func fillRow(row []Color, color Color) {
	for x := range row {
		row[x] = color
	}
}

// mast is a striped pylon from the top of the picture down to a level, with a beacon on it.
func (p *picture) mast(level float64) {
	const top, band = 22, 34
	pole := polygon(-6, top, 6, top, 11, level+2, -11, level+2)
	p.scenery(pole, Ivory)
	for y := level - band; y > top; y -= 2 * band {
		p.fill(box(-12, y, 24, band, 0).within(pole), Berry)
	}
	p.fill(box(3, top, 9, level, 0).within(pole), Plum.Alpha(0.18))
	p.blur(circle(0, top-7, 15), Gold.Alpha(0.6), 18)
	p.scenery(circle(0, top-7, 8), Gold)
}

// runwayMarks paints the runway's lines and lights.
func (p *picture) runwayMarks(window geom.Rect, farSide func(x float64) float64) {
	const dashesApart, threshold, bars = 96, 548, 6
	middle, verge := window.W/2, window.H-FootHeight
	p.runwayLights(window.W, farSide)
	p.runwayLights(window.W, func(float64) float64 { return verge - 3 })
	for _, side := range []float64{-1, 1} {
		for out := dashesApart / 2.0; out < threshold-dashesApart/2; out += dashesApart {
			p.fill(box(middle+side*out-26, verge-113, 52, 5, 2.5), Ivory.Alpha(0.4))
		}
		start := middle + side*threshold
		ends := geom.R(min(start, start+side*76), farSide(start)+28, 76, 0)
		ends.H = verge - 20 - ends.Y
		for i := range bars {
			bar := ends.Cell(i, 1, bars, 13)
			p.fill(box(bar.X, bar.Y, bar.W, bar.H, 2), Ivory.Alpha(0.55))
		}
	}
}

// runwayLights paints a row of lights across a width, at the height of an edge.
func (p *picture) runwayLights(width float64, edge func(x float64) float64) {
	const apart = 80
	for x := math.Mod(width/2+apart/2, apart); x < width; x += apart {
		y := edge(x)
		p.blur(circle(x, y, 9), Gold.Alpha(0.6), 14)
		p.fill(circle(x, y, 5.5), Amber)
		p.shade(circle(x, y, 4.2), White, Gold)
	}
}
