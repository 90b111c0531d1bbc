package art

import (
	"cmp"
	"encoding/binary"
	"image"
	"math"

	"lcr/internal/screen/geom"
)

// GamesRoom paints the Room furnished for play: windows on the night, panelling, and a wide lamp
// over the table, whose shade is left plain for a caption. A gallery hides the windows, and velvet hangs from its height.
func GamesRoom(w, h int, table image.Rectangle, gallery, scale float64) *image.RGBA {
	top, middle := float64(table.Min.Y)/scale, float64(w)/2
	width, depth := float64(table.Dx())/scale, float64(table.Dy())/scale
	wall, panels := newWall(w, h, scale), newPanelling(w, scale, top-24)
	drape := drapeFolds(w, scale)
	pixels := paintRows(w, h, func(row []Color, y int) {
		switch down := float64(y)/scale - top - 0.45*depth; {
		case down > 0:
			paintCarpet(row, down, scale)
		case gallery > 0 && float64(y) > gallery*scale:
			for x, fold := range drape {
				row[x] = fold.Mix(Night, 0.2+0.6*unit(1-(float64(y)/scale-gallery)/70))
			}
		case !panels.paint(row, y):
			wall.paint(row, y)
		}
	})
	p := &picture{pixels: pixels, scale: scale, origin: geom.Pt(middle, 0)}
	half := middle / scale
	paintWallpaper(p, half, cmp.Or(gallery, top)-40)
	if gallery == 0 {
		paintWindow(p, -min(half-118, 560), max(84, top-210), -1)
		paintWindow(p, min(half-118, 560), max(84, top-210), 1)
	} else {
		paintSwags(p, half, gallery, width, depth)
	}
	furniture := newOvalTable(table, scale)
	repaintRows(pixels, func(row []Color, y int) {
		for x := range row {
			wall := Color(binary.BigEndian.Uint32(pixels.Pix[y*pixels.Stride+4*x:]))
			row[x] = lamplit(wall, (float64(x)-middle)/middle, float64(y)/scale/top)
		}
		furniture.paint(row, y)
	})
	lightFelt(p, geom.Around(geom.Pt(0, top+0.5*depth), 0.62*width, 0.56*depth), float64(h)/scale)
	printFelt(p, geom.Around(geom.Pt(0, top+0.47*depth), 0.52*width, 0.3*depth))
	paintLamp(p, min(half-262, 400))
	return pixels
}

// lamplit warms the wall under the lamp, and darkens it in the corners. Across runs from -1 to 1, and down is 1 at the table.
func lamplit(wall Color, across, down float64) Color {
	const warmth Color = 0xf58f45ff
	lit := smooth(unit((0.62 + 0.42*down - math.Abs(across)) / 0.6))
	return wall.Mix(Night, 0.4*(1-lit)).Mix(warmth, lit*(0.4-0.22*down))
}

// GallerySag is how much lower the gallery is some way from its middle, as it curves round a table of a width and a depth.
func GallerySag(aside, width, depth float64) float64 {
	return min(60, 0.14*depth) * min(1.2, square(2*aside/width))
}

// paintSwags hangs velvet with a gold fringe under the gallery.
func paintSwags(p *picture, half, gallery, width, depth float64) {
	const apart = 104
	for x := -apart * math.Ceil(half/apart); x < half+apart; x += apart {
		y := gallery + GallerySag(x, width, depth)
		swag, knot := ellipse(x, y, apart/2+4, 40), gallery+GallerySag(x-apart/2, width, depth)
		p.spray(swag.grown(7), nil, Ink, 0)
		p.spray(swag.grown(4.5), nil, GoldDark, 0)
		p.shade(swag, Night, chairVelvet)
		p.spray(ellipse(x, y, apart/2-8, 28).outline(2.5), nil, Ink.Alpha(0.3), 0)
		p.pieces([]toyPiece{moulded(tapered(x-apart/2, knot+14, 2, x-apart/2, knot+38, 5), GoldDark)})
	}
}

// drapeFolds is the colour of each column of a velvet drape.
func drapeFolds(w int, scale float64) []Color {
	folds := make([]Color, w)
	for x := range folds {
		across := float64(x-w/2) / scale
		folds[x] = chairVelvet.Mix(Plum, 0.6+0.3*wave(across/46+0.2*wave(across/170)))
	}
	return folds
}

// lightFelt lays the lamp's pool on the felt, and shades what is nearer than that, down to the picture's foot.
func lightFelt(p *picture, pool geom.Rect, foot float64) {
	light, half := ovalIn(pool), p.origin.X/p.scale
	p.cover(box(-half-2, pool.Y, 2*half+4, foot-pool.Y+2, 0), func(at geom.Point) Color {
		reach := light.reach(at)
		if reach < 1 {
			return Gain.Mix(Lamp, 0.55).Alpha(0.36 * square(1-reach))
		}
		return Night.Alpha(0.5 * smooth(unit((reach-1)/3)) * unit((at.Y-light.middle.Y)/140))
	})
}

// printFelt prints a double ring on the felt, with stars at its ends and in its middle, in which the dice fall.
func printFelt(p *picture, r geom.Rect) {
	ink, middle := Lamp.Alpha(0.17), r.Center()
	p.spray(ellipse(0, middle.Y, r.W/2, r.H/2).outline(4), nil, ink, 0)
	p.spray(ellipse(0, middle.Y, r.W/2+14, r.H/2+7).outline(1.6), nil, ink, 0)
	p.spray(star(0, 22, 10, 5).grown(2).placed(r.W/2-52, middle.Y, 1).paired(), nil, ink, 0)
	for ray := range 8 { // A compass rose, seen at a slant.
		at := func(reach, turn float64) geom.Point {
			way := geom.Polar(reach, (float64(ray)+turn)*math.Pi/4)
			return middle.Shift(way.X*r.W/2, way.Y*r.H/2)
		}
		tip, edge := at([...]float64{0.66, 0.56, 0.8, 0.56}[ray%4], 0), at(0.26, 0.5)
		p.spray(polygon(0, middle.Y, tip.X, tip.Y, edge.X, edge.Y), nil, ink, 0)
		edge = at(0.26, -0.5)
		p.spray(polygon(0, middle.Y, edge.X, edge.Y, tip.X, tip.Y), nil, FeltDark.Alpha(0.2), 0)
	}
}

// LampFoot is the height at which the light leaves the GamesRoom's lamp.
const LampFoot = 64

// paintLamp paints a long dome of green glass with a brass edge, over a row of bulbs. It reaches some way to either side.
func paintLamp(p *picture, reach float64) {
	for _, share := range []float64{-0.72, -0.24, 0.24, 0.72} {
		shine(p, geom.Pt(p.origin.X/p.scale+share*reach, LampFoot+8), 120, Lamp)
		p.blur(circle(share*reach, LampFoot, 20), Lamp.Mix(White, 0.4), 10)
		p.fill(circle(share*reach, LampFoot, 14), White)
	}
	shade := box(6-reach, -6, 2*reach-12, 200, 0.17*reach).within(box(-reach, -10, 2*reach, LampFoot+10, 0))
	p.spray(shade.grown(3), nil, Ink, 0)
	p.cover(shade, func(at geom.Point) Color {
		return FeltDark.Mix(Night, 0.5).Mix(Green, at.Y/LampFoot*(1-0.6*square(at.X/reach)))
	})
	p.spray(bent(6, 0.83*reach, 6, 0.935*reach, 12, reach-21, 46).paired(), nil, Mint.Alpha(0.4), 3)
	edge := stroke(7, -reach, LampFoot, reach, LampFoot)
	p.spray(edge.grown(2), nil, Ink, 0)
	p.shade(edge, Gold.Mix(White, 0.4), GoldDark)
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
