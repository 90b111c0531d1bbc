package art

import (
	"encoding/binary"
	"image"
	"math"

	"lcr/internal/screen/geom"
)

// GamesRoom paints the Room furnished for play: windows on the night, panelling, strings of lights,
// and lamplight on the felt. The middle of the wall is left plain, for a caption.
func GamesRoom(w, h int, table image.Rectangle, scale float64) *image.RGBA {
	top, middle := float64(table.Min.Y)/scale, float64(w)/2
	wall, panels := newWall(w, h, scale), newPanelling(w, scale, top+62)
	floor := top + 0.56*float64(table.Dy())/scale
	pixels := paintRows(w, h, func(row []Color, y int) {
		switch down := float64(y)/scale - floor; {
		case down > 0:
			paintCarpet(row, down, scale)
		case !panels.paint(row, y):
			wall.paint(row, y)
		}
	})
	p := &picture{pixels: pixels, scale: scale, origin: geom.Pt(middle, 0)}
	half := middle / scale
	paintWallpaper(p, half, top+50)
	for _, side := range []float64{-1, 1} {
		paintWindow(p, side*min(half-128, 560), top-116, side)
		festoon(p, geom.Pt(side*(half+8), 46), geom.Pt(side*(half-262), -6), 44)
	}
	furniture := newOvalTable(table, scale)
	repaintRows(pixels, func(row []Color, y int) {
		for x := range row {
			row[x] = Color(binary.BigEndian.Uint32(pixels.Pix[y*pixels.Stride+4*x:]))
		}
		furniture.paint(row, y)
	})
	width, depth := float64(table.Dx())/scale, float64(table.Dy())/scale
	p.blur(ellipse(0, top+0.57*depth, 0.22*width, 0.2*depth), Gain.Mix(Lamp, 0.5).Alpha(0.24), 0.32*depth)
	printEmblem(p, top+0.67*depth, min(depth/430, width/1100))
	return pixels
}

// paintCarpet paints a row of a carpet of diamonds, some units nearer than the wall.
func paintCarpet(row []Color, down, scale float64) {
	const wine, plum Color = 0x8c2a4eff, 0x5e1f52ff
	width := 96 + 0.4*down
	depth, gloom := 9*math.Log(width/96), 0.55*unit(1-down/70)
	for x := range row {
		across := float64(x-len(row)/2) / scale / width
		edge := (math.Abs(across-math.Round(across)) + math.Abs(depth-math.Round(depth)) - 0.5) * width * scale / 3
		color := wine.Mix(plum, 0.5+edge).Mix(GoldDark, 0.4*(1-math.Abs(edge)/scale))
		row[x] = color.Mix(Night, gloom+0.3*square(2*float64(x)/float64(len(row))-1))
	}
}

// panelling is the wood on the lower wall, under a rail. It darkens towards the floor.
type panelling struct {
	top, scale float64
	// across is how far each column is from the nearest join of two panels, in units.
	across []float64
}

func newPanelling(w int, scale, top float64) panelling {
	const panelWidth = 104
	across := make([]float64, w)
	for x := range across {
		across[x] = math.Abs(math.Remainder((float64(x)-float64(w)/2)/scale, panelWidth))
	}
	return panelling{top, scale, across}
}

// paint reports whether a row is low enough to be panelled.
func (p panelling) paint(row []Color, y int) bool {
	const rail, stile, height = 15, 11, 250
	down := float64(y)/p.scale - p.top
	if down < 0 {
		return false
	}
	wood := WoodDark.Mix(PlumLight, 0.42).Mix(Night, 0.1+down/460)
	switch {
	case down < 2 || down > rail && down < rail+3:
		wood = Ink
	case down <= rail:
		wood = WoodLight.Mix(Plum, 0.25+0.035*down)
	}
	sunk, groove := wood.Mix(Night, 0.25), wood.Mix(Night, 0.6)
	for x := range row {
		switch inside := min(p.across[x]-stile, down-rail-16, height-down); {
		case inside > 3:
			row[x] = sunk
		case inside > 0:
			row[x] = groove
		default:
			row[x] = wood
		}
	}
	return true
}

// printEmblem prints a faint ring and stars on the felt, where the dice fall.
func printEmblem(p *picture, y, size float64) {
	ink := Lamp.Alpha(0.16)
	p.spray(ellipse(0, 0, 236, 82).outline(3).placed(0, y, size), nil, ink, 0)
	for place := -2.0; place <= 2; place++ {
		outer := 34 - 9*math.Abs(place)
		p.spray(star(0, outer, 0.48*outer, 5).grown(2).placed(78*place*size, y+4, size), nil, ink, 0)
	}
}

// paintWallpaper prints faint stars on the wall's stripes, to either side and down to a height.
func paintWallpaper(p *picture, half, foot float64) {
	const rowHeight = 38
	motif := star(0, 8, 3, 4).grown(1)
	for column := -math.Ceil(half / stripeWidth); column*stripeWidth < half; column++ {
		for y := foot - rowHeight*math.Abs(math.Mod(column, 2)); y > 0; y -= 2 * rowHeight {
			p.spray(motif.placed(column*stripeWidth, y, 1), nil, Lamp.Alpha(0.02+0.14*y/foot), 0)
		}
	}
}

// paintWindow paints an arched window between curtains, from the middle of its top. The left one has the moon.
func paintWindow(p *picture, x, y, side float64) {
	const dusk, midnight Color = 0x5a4aa8ff, 0x1b1c58ff
	at := func(s shape) shape { return s.placed(x, y, 1) }
	frame, velvet := WoodLight.Mix(Plum, 0.42), chairVelvet.Mix(Plum, 0.5)
	glass := at(box(-62, 0, 124, 230, 62).within(box(-62, 0, 124, 164, 0)))
	p.spray(glass.grown(11), nil, Ink, 0)
	p.spray(glass.grown(8), nil, frame, 0)
	p.shade(glass, midnight, dusk)
	for i := range 11 {
		spot := geom.Polar(17*math.Sqrt(float64(i)+1), 2.4*float64(i)+side)
		p.spray(at(star(0, 4.6, 1.7, 4).placed(0.9*spot.X, 78+1.15*spot.Y, 0.6+0.3*float64(i%3))), &glass, Lamp.Alpha(0.8), 0)
	}
	if side < 0 {
		p.spray(at(circle(24, 46, 25)), &glass, Lamp.Alpha(0.25), 22)
		p.spray(at(circle(24, 46, 18).minus(circle(15, 40, 15))), nil, Lamp.Mix(White, 0.4), 0)
	}
	p.spray(at(box(-2.5, 0, 5, 164, 0).plus(box(-62, 82, 124, 5, 0))), nil, frame, 0)
	drape := polygon(44, -12, 98, -12, 98, 172, 70, 172, 82, 112, 66, 84, 52, 44).grown(2).paired()
	p.pieces([]toyPiece{
		moulded(at(box(-78, 164, 156, 11, 4)), frame),
		moulded(at(drape), velvet,
			flat(at(bent(4, 62, -8, 66, 70, 87, 108).plus(bent(4, 82, -8, 82, 70, 92, 108)).paired()), Ink.Alpha(0.3)),
			flat(at(stroke(8, 78, 114, 102, 108).paired()), GoldDark.Mix(Plum, 0.25))),
		moulded(at(stroke(7, -104, -13, 104, -13).plus(circle(106, -13, 7).paired())), GoldDark.Mix(Plum, 0.3)),
	})
}

// festoon hangs a string of bulbs between two points.
func festoon(p *picture, from, to geom.Point, sag float64) {
	const bulbs = 6
	pull := from.Toward(to, 0.5).Shift(0, 2*sag)
	p.spray(bent(3, from.X, from.Y, pull.X, pull.Y, to.X, to.Y), nil, Ink, 0)
	glass := [...]Color{Lamp, Rose, Gold, Mint}
	for i := range bulbs {
		share := (float64(i) + 0.7) / (bulbs + 0.9)
		at, color := from.Toward(pull, share).Toward(pull.Toward(to, share), share), glass[i%len(glass)]
		shine(p, at.Shift(0, 15).Add(p.origin.Mul(1/p.scale)), 40, color.Mix(GoldDark, 0.35))
		p.fill(box(at.X-4, at.Y-2, 8, 10, 2), Ink)
		p.shade(ellipse(at.X, at.Y+15, 7, 9), color, color.Mix(White, 0.5))
		p.blur(ellipse(at.X, at.Y+16, 3, 4.5), White, 3)
	}
}
