package art

import (
	"image"
	"math"

	"lcr/internal/screen/geom"
)

// The table's wooden rim, in units: its width seen from above, and the height of its side.
const (
	rimWidth  = 26
	rimHeight = 26
)

// ovalTable paints the room's table, a row of pixels at a time.
type ovalTable struct {
	// Each is an oval in pixels: the felt, the rim's top, the foot of its side, and its shadow.
	felt, top, foot, shadow oval
	scale                   float64
	nap                     *ramp
}

func newOvalTable(place image.Rectangle, scale float64) *ovalTable {
	r := geom.R(float64(place.Min.X), float64(place.Min.Y), float64(place.Dx()), float64(place.Dy()))
	if min(r.W, r.H) < 4*rimWidth*scale {
		return nil
	}
	return &ovalTable{
		// The far rim looks narrower than the near one.
		felt:   ovalIn(r.Pad(rimWidth*scale, 0.85*rimWidth*scale).Shift(0, -2*scale)),
		top:    ovalIn(r),
		foot:   ovalIn(r.Shift(0, rimHeight*scale)),
		shadow: ovalIn(r.Pad(-50*scale, -34*scale).Shift(0, 62*scale)),
		scale:  scale,
		nap:    newRamp(feltColor),
	}
}

// feltColor is the cloth, from under the lamp (0) to the rim (1).
func feltColor(gloom float64) Color {
	return FeltLight.Mix(FeltDark, gloom).Mix(Gain, 0.07*smooth(unit(1-gloom/0.45)))
}

func (t *ovalTable) paint(row []Color, line int) {
	if t == nil {
		return
	}
	y := float64(line) + 0.5
	// Most of a row is plain felt, which takes the quick way.
	from, to := t.felt.grown(-36*t.scale).span(y, len(row))
	for x := from; x < to; x++ {
		row[x] = t.cloth(x, line)
	}
	left, right := t.shadow.span(y, len(row))
	if l, r := t.top.grown(2).span(y, len(row)); r-l > right-left {
		left, right = l, r
	}
	for x := left; x < right; x++ {
		if x < from || x >= to {
			row[x] = t.edge(row[x], x, line)
		}
	}
}

// covers reports whether a row of some width is all felt.
func (t *ovalTable) covers(line, width int) bool {
	if t == nil {
		return false
	}
	from, to := t.felt.grown(-36*t.scale).span(float64(line)+0.5, width)
	return to-from == width
}

func (t *ovalTable) cloth(x, y int) Color {
	gloom := t.felt.reach(geom.Pt(float64(x), float64(y)+0.08*t.felt.radii.Y))
	return t.nap.at(0.8*gloom + 0.11*noise(x, y))
}

// edge is a pixel near the rim, laid over the wall.
func (t *ovalTable) edge(wall Color, x, y int) Color {
	p := geom.Pt(float64(x)+0.5, float64(y)+0.5)
	inner := t.felt.distance(p)
	if inner < -1 {
		return t.shadedCloth(x, y, inner)
	}
	outer := t.top.distance(p)
	if outer > 1 {
		return t.below(wall, p, outer)
	}
	c := t.wood(p, inner, outer)
	switch {
	case inner < 0:
		return c.Mix(t.shadedCloth(x, y, inner), -inner)
	case outer > 0:
		return c.Mix(t.below(wall, p, outer), outer)
	default:
		return c
	}
}

// shadedCloth is the felt in the rim's shadow, with a printed line that follows the rim.
func (t *ovalTable) shadedCloth(x, y int, inner float64) Color {
	depth := -inner / t.scale
	printed := unit(0.5 + (0.8-math.Abs(depth-17))*t.scale)
	return t.cloth(x, y).Mix(Gold, 0.2*printed).Mix(Night, 0.6*square(unit(1-depth/20)))
}

func (t *ovalTable) wood(p geom.Point, inner, outer float64) Color {
	across, in, out := unit(inner/(inner-outer)), inner/t.scale, -outer/t.scale
	// The grain follows the rim, and wanders slowly along it.
	wander := 2 * wave((p.X*0.0031+p.Y*0.0047)/t.scale)
	grain := 0.08*wave(across*2.3+wander*0.4) + 0.05*wave(across*5.1-wander*0.7)
	c := WoodLight.Mix(WoodDark, 0.1+grain+0.55*square(square(2*across-1)))
	aside := (p.X - t.top.middle.X) / t.top.radii.X
	polish := square(unit(1-math.Abs(across-0.45)/0.3)) * (1 - aside*aside)
	c = c.Mix(Lamp, 0.4*polish)
	brass := Gold.Mix(GoldDark, aside*aside)
	return c.Mix(brass, unit(0.5+(3.2-in)*t.scale)).Mix(Ink, 0.85*unit(0.5+(1.6-out)*t.scale))
}

// below is the table's side, and beyond it the shadow on the wall.
func (t *ovalTable) below(wall Color, p geom.Point, outer float64) Color {
	wall = wall.Mix(Night.Mix(Black, 0.5), 0.75*smooth(unit((1-t.shadow.reach(p))/0.4)))
	foot := t.foot.distance(p)
	if p.Y > t.top.middle.Y && p.Y < t.foot.middle.Y {
		foot = math.Abs(p.X-t.top.middle.X) - t.top.radii.X
	}
	if foot > 1 || p.Y < t.top.middle.Y {
		return wall
	}
	aside := (p.X - t.top.middle.X) / t.top.radii.X
	lit := 0.42 * (1 - aside*aside) * unit(1-outer/(rimHeight*t.scale))
	side := WoodDark.Mix(WoodLight, lit).Mix(Ink, unit(0.5+2.4*t.scale+foot))
	return side.Mix(wall, foot)
}

// wave rises and falls between -1 and 1, once for each whole number. It is quicker than a sine.
func wave(v float64) float64 { return 2*smooth(math.Abs(2*(v-math.Floor(v))-1)) - 1 }

// oval is an ellipse that can be asked about many pixels quickly.
type oval struct{ middle, radii, inverse geom.Point }

func ovalIn(r geom.Rect) oval { return oval{r.Center(), geom.Pt(r.W/2, r.H/2), geom.Pt(2/r.W, 2/r.H)} }

func (o oval) grown(by float64) oval {
	return ovalIn(geom.Around(o.middle, 2*(o.radii.X+by), 2*(o.radii.Y+by)))
}

// reach is 0 in the middle and 1 on the edge, and grows as the square of the distance.
func (o oval) reach(p geom.Point) float64 {
	return square((p.X-o.middle.X)*o.inverse.X) + square((p.Y-o.middle.Y)*o.inverse.Y)
}

// distance is near enough the distance from the edge, and negative inside.
func (o oval) distance(p geom.Point) float64 {
	q := geom.Pt((p.X-o.middle.X)*o.inverse.X, (p.Y-o.middle.Y)*o.inverse.Y)
	k := q.Len() + 1e-9
	return k * (k - 1) / (geom.Pt(q.X*o.inverse.X, q.Y*o.inverse.Y).Len() + 1e-12)
}

// span is the pixels of a row, of some width, that are inside.
func (o oval) span(y float64, width int) (from, to int) {
	half := o.radii.X * math.Sqrt(max(0, 1-square((y-o.middle.Y)*o.inverse.Y)))
	return max(0, min(width, int(o.middle.X-half))), max(0, min(width, int(o.middle.X+half)))
}
