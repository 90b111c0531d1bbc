package art

import (
	"slices"

	"lcr/internal/screen/geom"
)

// land is a region of the route, from its first square to its last.
type land struct {
	first, last, landmarkAt int
	stone, cloud            Color
	// landmark stands on the origin, and is about 200 wide.
	landmark func(*picture)
}

// lands change in the bends of a wide window.
func lands() []land {
	return []land{
		{2, 19, 9, 0x78cc88ff, 0xc8e8dcff, (*picture).meadow},
		{20, 46, 36, 0xf0bc74ff, 0xf0dcd0ff, (*picture).desert},
		{47, 75, 68, 0x7cc4ecff, 0xd4e2faff, (*picture).snowfield},
		{76, 99, 93, 0xf09cc8ff, 0xecd4f0ff, (*picture).sweets},
	}
}

func landOf(square int) land {
	all := lands()
	return all[slices.IndexFunc(all, func(l land) bool { return square <= l.last })]
}

// milestone is the colour under a white number.
func (l land) milestone() Color { return l.stone.deeper().Mix(roadEdge, 0.42) }

// standing is the picture of a thing of some size whose foot is at a point.
func (p *picture) standing(x, y, size float64) *picture {
	return p.placing(geom.Pt(x, y-0.44*size), size)
}

func (p *picture) meadow() {
	p.scenery(ellipse(0, 4, 98, 25), 0x7fdc70ff)
	p.standing(-54, -12, 46).tree()
	p.standing(50, -13, 50).tree()
	p.standing(78, -7, 32).tree()
	p.standing(-2, -10, 70).windmill()
}

func (p *picture) desert() {
	p.standing(46, -10, 66).pyramid()
	p.standing(-6, -9, 98).pyramid()
	p.scenery(ellipse(0, 6, 100, 21), 0xffd890ff)
	p.standing(-66, -7, 66).palm()
}

func (p *picture) snowfield() {
	p.standing(-36, -8, 70).peak()
	p.standing(6, -8, 92).peak()
	p.scenery(ellipse(0, 6, 100, 21), White)
	p.standing(-72, -7, 46).fir()
	p.standing(60, -5, 56).snowman()
}

func (p *picture) sweets() {
	p.scenery(ellipse(0, 15, 88, 32).within(box(-90, -20, 180, 42, 0)), 0xffa8d4ff)
	p.standing(-54, -5, 66).lollipop(0x38c8b0ff)
	p.standing(54, -6, 58).lollipop(Purple)
	p.standing(0, -11, 84).cupcake()
}

// island is turf that shows above the road, and rock that hangs below it.
func (p *picture) island(turf Color) {
	p.from(geom.Pt(0, 40)).rock(104, 62)
	p.shade(ellipse(0, 18, 118, 34), turf, turf.deeper().deeper())
}

// rock hangs from the origin, some way to each side and down.
func (p *picture) rock(reach, depth float64) {
	const stone Color = 0x9a6cc8ff
	for _, crag := range [][3]float64{{-0.66, 0.34, 0.62}, {0.66, 0.34, 0.66}, {-0.34, 0.4, 0.86}, {0.36, 0.4, 0.82}, {0, 0.42, 1}} {
		x, half, down := crag[0]*reach, crag[1]*reach, crag[2]*depth
		p.shade(polygon(x-half, 0, x+half, 0, x+0.5*half, 0.65*down, x, down, x-0.6*half, 0.6*down).grown(4), stone, stone.Mix(roadEdge, 0.4))
		p.fill(polygon(x+0.2*half, 0, x+half, 0, x+0.5*half, 0.65*down, x+2, down).grown(3), roadEdge.Alpha(0.25))
	}
}

// paintAirfield paints an island whose runway leads on to the road.
func (r *Route) paintAirfield(p *picture) {
	const tarmac Color = 0x5858a4ff
	way := r.Runway
	for x := way.Right() - 90; x > -60; x -= 150 {
		p.from(geom.Pt(x, way.Bottom())).rock(90, 44)
	}
	turf := box(-80, way.Y-13, way.Right()+92, way.H+22, 30)
	p.fill(turf.placed(0, 9, 1), 0x3c7c98ff)
	p.shade(turf, 0x84ccb0ff, 0x5cac9cff)
	stand := func(share, size float64) *picture {
		return p.placing(geom.Pt(share*way.Right(), way.Y-7-0.42*size), size)
	}
	stand(0.07, 62).controlTower()
	p.placing(geom.Pt(0.07*way.Right()+66, way.Y-29), 76).hangar()
	stand(0.96, 50).windsock()
	strip := box(-20, way.Y, way.Right()+20, way.H, 6)
	p.fill(strip.grown(2), Ivory.Alpha(0.5))
	p.shade(strip, tarmac.Mix(roadEdge, 0.3), tarmac)
	for x := way.X; x < way.Right()-60; x += 44 {
		p.fill(box(x, way.Center().Y-2, 24, 4, 2), Ivory.Alpha(0.45))
		p.blur(circle(x+12, way.Bottom(), 6), Gold.Alpha(0.7), 8)
		p.shade(circle(x+12, way.Bottom(), 3.2), White, Gold)
	}
	side := way.H / 4
	for i := range 8 {
		column, row := i/4, i%4
		p.fill(box(way.Right()-side*float64(column+1), way.Y+side*float64(row), side, side, 0), [...]Color{Lilac, tarmac.Mix(roadEdge, 0.5)}[(column+row)%2])
	}
}
