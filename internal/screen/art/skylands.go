package art

import (
	"math"
	"slices"

	"lcr/internal/screen/geom"
)

// landLine is the width of the outline of the lands, in units.
const landLine = 3.5

// land is the squares that lie on one kind of ground.
type land []Square

// land is the squares between two numbers, as far as the route has them.
func (r *Route) land(first, last int) land {
	return r.Squares[min(first-1, len(r.Squares)):min(last, len(r.Squares))]
}

// paintLands paints what the stones lie on: clouds, and between them places to know the way by.
func (r *Route) paintLands(p *picture) {
	fair := [2]Color{0xd0e2ffff, 0xa0bef4ff}
	rosy := [2]Color{0xf0c8f0ff, 0xd494dcff}
	stormy := [2]Color{0x9a9ed4ff, 0x7272b4ff}
	r.land(84, 92).paintRainbow(p)
	r.land(93, 98).paintClouds(p, rosy)
	r.land(72, 83).paintClouds(p, rosy)
	for _, foot := range slices.Concat(r.land(83, 83), r.land(93, 93)) { // The rainbow stands on two heaps of cloud.
		heap := p.from(foot.Center())
		puffs := circle(-20, -10, 22).plus(circle(8, -16, 24), circle(26, -2, 20), circle(-24, 18, 20), circle(0, 20, 22), circle(25, 18, 20))
		heap.fill(puffs.grown(landLine), Ink)
		heap.fill(puffs, rosy[1])
		heap.fill(puffs.grown(-3.5).placed(0, -3, 1), rosy[0])
	}
	r.land(65, 71).paintRain(p)
	r.land(64, 71).paintClouds(p, stormy)
	r.land(61, 63).paintClouds(p, fair)
	r.land(40, 53).paintClouds(p, fair)
	r.land(54, 60).paintIsland(p, 0xf2f8ffff, 0x8a8ed0ff)
	r.land(2, 31).paintClouds(p, fair)
	r.land(32, 39).paintIsland(p, 0x9cf078ff, 0xb478d8ff)
	for _, mark := range []struct {
		square   int
		size, up float64
		paint    func(*picture)
	}{
		{57, 88, 50, (*picture).peaks}, {55, 40, 38, (*picture).fir}, {59, 40, 39, (*picture).fir}, {60, 32, 35, (*picture).fir},
		{33, 60, 48, (*picture).windmill}, {35, 32, 38, (*picture).tree}, {36, 44, 42, (*picture).tree}, {38, 36, 40, (*picture).tree},
	} {
		for _, s := range r.land(mark.square, mark.square) {
			mark.paint(p.placing(s.Center().Shift(0, -mark.up), mark.size))
		}
	}
}

// band paints a line of some width along the land, a little lower than its middle.
func (l land) band(p *picture, width, down float64, color Color) {
	for _, s := range l {
		first, middle, last := s.Line[0], s.Center(), s.Line[len(s.Line)-1]
		p.fill(stroke(width, first.X, first.Y+down, middle.X, middle.Y+down, last.X, last.Y+down), color)
	}
}

// paintClouds paints a bank of puffs. The colours are its light and its shade.
func (l land) paintClouds(p *picture, colors [2]Color) {
	type puff struct{ x, y, radius float64 }
	var puffs []puff
	for _, s := range l {
		a, b, c := s.Line[0], s.Center(), s.Line[3]
		luck, swell := noise(int(b.X), int(b.Y)), 0.5+0.5*math.Sin(b.X/57+b.Y/23)
		puffs = append(puffs, puff{a.X, a.Y + 1 - 5*luck, 16 + 5*swell}, puff{b.X - 8*luck, b.Y + 9 + 4*swell, 17 + 6*swell + 4*luck},
			puff{c.X, c.Y + 3, 18})
	}
	for _, look := range []struct {
		grown, up float64
		color     Color
	}{{landLine, 0, Ink}, {0, 0, colors[1]}, {-3.5, 3, colors[0]}} {
		l.band(p, 30+2*look.grown, 4-look.up, look.color)
		for _, f := range puffs {
			p.fill(circle(f.x, f.y-look.up, f.radius+look.grown), look.color)
		}
	}
}

func (l land) paintRainbow(p *picture) {
	l.band(p, 52+2*landLine, 4, Ink)
	for i, color := range []Color{0xff7ca0ff, 0xffc070ff, 0xffff90ff, 0x8cffa8ff, 0x68d4ffff, 0xc09cffff} {
		l.band(p, 9.5, 8.5*float64(i)-17.5, color)
	}
}

func (l land) paintRain(p *picture) {
	for i, s := range l {
		at := s.Center()
		for drop := range 3 {
			x, y := at.X+14*float64(drop-1), at.Y+38+22*noise(i, drop)
			p.fill(stroke(2.5, x, y, x-4, y+11), Sky.Alpha(0.75))
		}
	}
}

// paintIsland paints turf on a floating rock, which is deepest in the middle.
func (l land) paintIsland(p *picture, turf, rock Color) {
	crags := make([]crag, len(l))
	for i, s := range l {
		middle := math.Sin(math.Pi * (float64(i) + 0.5) / float64(len(l)))
		crags[i] = crag{s.Center().Shift(0, 18), 0.7 * s.Line[4].Sub(s.Line[0]).Len(), 10 + middle*(20+10*float64(i%2))}
	}
	l.band(p, 60+2*landLine, 1, Ink)
	p.crags(crags, rock)
	l.band(p, 60, 1, turf.Mix(0x1d5a78ff, 0.4))
	l.band(p, 54, -3, turf)
}

// crag is a tooth of rock that hangs from a point.
type crag struct {
	at           geom.Point
	reach, depth float64
}

func (p *picture) crags(crags []crag, rock Color) {
	tooth := func(c crag) shape {
		return polygon(-c.reach, 0, c.reach, 0, 0.55*c.reach, 0.6*c.depth, 0, 0.9*c.depth, -0.65*c.reach, 0.6*c.depth).
			grown(6).placed(c.at.X, c.at.Y, 1)
	}
	for _, c := range crags {
		p.fill(tooth(c).grown(landLine), Ink)
	}
	for _, c := range crags {
		p.shade(tooth(c), rock.Mix(White, 0.15), rock.Mix(Plum, 0.3))
		shadow := polygon(0.25*c.reach, 0, c.reach, 0, 0.55*c.reach, 0.6*c.depth, 0.1*c.reach, 0.88*c.depth).grown(5)
		p.fill(shadow.placed(c.at.X, c.at.Y, 1), Plum.Alpha(0.28))
	}
}

// paintAirfield paints a headland whose runway ends at the edge of its cliff.
func (r *Route) paintAirfield(p *picture) {
	const tarmac, sand, cliff Color = 0x3f4368ff, 0xffe6aeff, 0xb8744aff
	way := r.Runway
	top := geom.R(-80, way.Y-16, way.Right()+96, way.H+26)
	plateau := func(down float64) shape { return box(top.X, top.Y+down, top.W, top.H, 36) }
	p.fill(plateau(15).grown(12), White.Alpha(0.3))
	p.fill(plateau(15).grown(6), sand)
	p.fill(plateau(0).plus(plateau(14)).grown(landLine), Ink)
	p.shade(plateau(14), cliff.Mix(White, 0.4), cliff.Mix(Plum, 0.2))
	p.fill(plateau(5), FeltLight)
	p.shade(plateau(0), 0xa6e678ff, grass)
	for i := range int(way.Right() / 64) {
		size := 24 + 12*noise(i, 5)
		p.placing(geom.Pt(24+64*float64(i)+30*noise(i, 9), top.Y+4-0.42*size), size).tree()
	}
	strip := box(-20, way.Y, way.Right()+16, way.H, 6)
	p.fill(strip.grown(2.5), Ivory)
	p.shade(strip, tarmac, tarmac.Mix(White, 0.14))
	for x := way.X; x < way.Right()-70; x += 44 {
		p.fill(box(x, way.Center().Y-2, 24, 4, 2), Ivory)
		p.fill(circle(x+12, way.Bottom()+5, 3), Gold)
	}
	side := way.H / 4
	for i := range 8 {
		column, row := i/4, i%4
		p.fill(box(way.Right()-32+side*float64(column), way.Y+side*float64(row), side, side, 0), [...]Color{Ivory, Ink}[(column+row)%2])
	}
}
