package flyingboard

import (
	"cmp"
	"math"
	"slices"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
)

const (
	// wheels is how far the middle of a plane is above the ground, as a share of its size.
	wheels = 0.47
	// hover is how far the plane that the camera is on keeps above its square, in the same measure.
	hover = 0.1
	// waiting is the scale of a plane that the camera is not on.
	waiting = 0.64
)

// berth is where a plane keeps to on its square, in the size of a large plane, and its scale there.
type berth struct {
	aside   geom.Point
	stature float64
}

func (p *Plane) moving() bool { return underWay(p.Moved) }

// bound is the square that the plane is on, or on its way to.
func (p *Plane) bound() int {
	if p.moving() {
		return p.To
	}
	return p.Square
}

// progress is the share of the way that a moving plane has come.
func (p *Plane) progress() float64 {
	if p.Motion == Fly {
		return p.Moved
	}
	return tween.InOut(p.Moved)
}

// place is where the plane is on the route, in squares.
func (p *Plane) place() float64 {
	return geom.Lerp(float64(p.Square), float64(p.bound()), p.progress())
}

func (p *Plane) mood() art.Mood {
	switch {
	case p.Reaction != art.Idle:
		return p.Reaction
	case underWay(p.Clouded):
		return art.Sweating
	case p.Square == squares, p.moving():
		return art.Delighted
	case p.Clouded == 1:
		return art.Asleep
	case p.Singed:
		return art.Sweating
	case p.ToPlay && !p.Aiming:
		return art.Hopeful
	default:
		return art.Idle
	}
}

// berthOf gives the ground to the plane that the camera is on. Others on its square circle above, or queue on the runway.
func (b *Board) berthOf(index int) berth {
	if index == b.camera.plane {
		return berth{geom.Pt(-0.06, -hover), 1}
	}
	square, before := b.Planes[index].bound(), 0
	for i := range b.Planes {
		if (i < index || i == b.camera.plane) && b.Planes[i].Square == square && !b.Planes[i].moving() {
			before++
		}
	}
	if square == 1 {
		return berth{[...]geom.Point{{}, {X: -0.84}, {X: -0.6, Y: -0.98}, {X: -1.08, Y: -0.62}}[before], 0.9 * waiting}
	}
	return berth{[...]geom.Point{{}, {X: 0.74, Y: -0.74}, {X: -0.56, Y: -0.86}, {X: 1.38, Y: -0.8}}[before], waiting}
}

// makeWay moves a plane towards its berth.
func (b *Board) makeWay(index int, seconds float64) {
	const speed = 4
	now, goal := &b.Planes[index].berth, b.berthOf(index)
	far := goal.aside.Sub(now.aside).Len() + 2*math.Abs(goal.stature-now.stature)
	if far <= speed*seconds {
		*now = goal
		return
	}
	share := speed * seconds / far
	*now = berth{now.aside.Toward(goal.aside, share), geom.Lerp(now.stature, goal.stature, share)}
}

// standing is a plane at rest at some place on the route, with its wheels some way below the route's line.
func (p *Plane) standing(v view, place, below float64) Flyer {
	ground, scale := v.spot(place, below)
	f := p.crewed(p.mood())
	f.Scale, f.Pilot.Look = p.berth.stature*math.Sqrt(scale), geom.Pt(0.7, 0)
	if len(f.Mates) > 0 { // It is longer, and would cover its neighbours.
		f.Scale *= geom.Lerp(0.84, 1, tween.Span(p.berth.stature, waiting, 1))
	}
	f.Tilt = -0.07 * tween.Span(-p.berth.aside.Y, 0, hover)
	f.At = ground.Add(p.berth.aside.Mul(scale*v.piece)).Shift(0, -wheels*f.Scale*v.piece)
	return f
}

// flyer is a plane when some share of its move is done. One that is jolted grows from its wheels up.
func (b *Board) flyer(v view, index int, moved float64) Flyer {
	const mostGrowth = 0.16
	p := b.Planes[index]
	p.Moved = moved
	f := p.standing(v, b.shownPlace(index, &p), geom.Lerp(swell(p.Square), swell(p.bound()), moved))
	if p.moving() {
		p.move(v, &f)
	} else {
		b.act(v, index, &f)
	}
	growth := mostGrowth * b.jolted(index)
	f.At = f.At.Shift(0, -wheels*growth*f.Scale*v.piece).Add(b.shudder(index))
	f.Scale *= 1 + growth
	return f
}

// shownPlace is a plane's place, except that the far half of a swap is brought near, to be seen passing.
func (b *Board) shownPlace(index int, p *Plane) float64 {
	const nearest = 9
	if !p.moving() || p.Motion != Glide || index == b.camera.plane {
		return p.place()
	}
	return geom.Lerp(b.Planes[b.camera.plane].place(), p.place(), min(1, nearest/math.Abs(float64(p.To-p.Square))))
}

// act has a standing plane rear up as it throws, crouch before it takes off, bounce as it lands, and somersault as it wins.
func (b *Board) act(v view, index int, f *Flyer) {
	f.Squash = b.Flight.touchdown(index)
	if index == b.camera.plane && underWay(b.Cheer) {
		leap := tween.Span(b.Cheer, 0.1, 0.8)
		f.At.Y -= 0.16 * tween.Arc(leap) * v.piece
		f.Tilt -= 2 * math.Pi * tween.InOut(leap)
	}
	if index != b.Throw.Plane && b.Throw.lights(b.Planes[index].Square) > 0 { // It sees what is coming.
		f.Pilot.Mood, f.Pilot.Look = art.Sweating, geom.Pt(-1, 0)
	}
	if t := b.Throw; index == t.Plane && !t.Spent && t.Die.Thrown > 0 {
		toss, crouch := tween.Arc(tween.Span(t.Die.Thrown, 0, 0.36)), tween.InOut(tween.Span(t.Shown, 0.3, 1))
		f.Tilt, f.Squash = f.Tilt-0.24*toss-0.08*crouch, 0.13*crouch
		f.At = f.At.Shift(-0.1*crouch*v.piece, (wheels*f.Squash-0.12*toss)*v.piece)
		f.Pilot.Look, f.Pilot.Reach = geom.Pt(0.9, 0.4), toss
	}
}

// move lifts a plane off the route, in the way of its motion.
func (p *Plane) move(v view, f *Flyer) {
	arc, lift := tween.Arc(p.Moved), 0.0
	switch p.Motion {
	case Fly:
		p.fly(v, f)
		if p.Reaction == art.Shocked { // It rears and shakes, trying to stop.
			f.Tilt += p.Moved * (0.1*math.Sin(40*p.Moved) - 0.6*arc)
		}
	case Glide: // The one that goes back flies lower, so that the two of a swap pass each other.
		lift, f.Tilt, f.Leftwards = 0.2*arc, -0.2*arc, p.To < p.Square
		if f.Leftwards {
			lift, f.Tilt, f.Pilot.Look = -0.5*arc, 0.2*arc, geom.Pt(-0.7, 0)
		}
	case Tumble:
		lift, f.Tilt = 0.1*arc, f.Tilt-4*math.Pi*tween.Out(p.Moved)
	case Warp: // It spirals away into the tunnel, and out again.
		f.Scale, f.Tilt = f.Scale*(1-0.8*arc), 4*math.Pi*p.progress()
	}
	f.At.Y -= lift * v.piece
}

// drawWaiting draws the planes that the camera is not on, the higher ones behind.
func (b *Board) drawWaiting(c *canvas.Canvas, v view) {
	var order []int
	for i := range b.Planes {
		if i != b.camera.plane {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(b.Planes[i].berth.aside.Y, b.Planes[j].berth.aside.Y) })
	for _, i := range order {
		b.drawPlane(c, v, i)
	}
}

// drawPlane draws a plane that is in view, over its shadow or its trail, and under its storm if it must pause.
func (b *Board) drawPlane(c *canvas.Canvas, v view, index int) {
	p := &b.Planes[index]
	f := b.flyer(v, index, p.Moved)
	size := f.Scale * v.piece
	if !c.Bounds.Inset(-size).Has(f.At) {
		return
	}
	if p.moving() && (p.Motion == Glide || p.Motion == Tumble) {
		b.drawTrail(c, v, index)
	} else if !p.moving() && p.berth.aside.Y > -0.2 {
		c.Glow(geom.Around(f.At.Shift(0, (wheels-p.berth.aside.Y)*size), 0.62*size, 0.15*size), art.Night.Alpha(0.7))
	}
	for i := 0.0; i < 3 && p.Singed && !p.moving(); i++ {
		v.drawPuff(c, f.point(v.piece, 0.42+0.05*i*i, -0.1-0.15*i), f.Scale*(0.3+0.1*i), 2*i, art.Ink.Mix(art.White, 0.4))
	}
	f.Draw(c, v.piece)
	if p.Clouded > 0 {
		risen, rumble := tween.Overshoot(tween.Span(p.Clouded, 0, 0.35)), tween.Arc(p.Clouded)
		at := f.At.Shift(-0.36*size*risen+8*rumble*math.Sin(30*p.Clouded), -0.56*size*risen)
		c.Moving(art.Storm(), v.thingPlace(at), canvas.Posed(f.Scale*risen*(1+0.5*rumble), 0))
	}
}

// drawTrail leaves smoke behind a plane that glides or tumbles.
func (b *Board) drawTrail(c *canvas.Canvas, v view, index int) {
	const puffs = 8
	p := &b.Planes[index]
	at, tint := b.flyer(v, index, p.Moved).At, art.CharacterColor(p.Who).Mix(art.White, 0.6)
	if p.Motion == Tumble {
		tint = art.Ink.Mix(art.White, 0.5)
	}
	behind := math.Copysign(0.17*v.piece*tween.Arc(p.Moved), float64(p.Square-p.To))
	for i := 1.0; i <= puffs; i++ {
		height := b.flyer(v, index, max(0.001, p.Moved-0.04*i)).At.Y
		v.drawPuff(c, geom.Pt(at.X+behind*(i+1), height+0.1*v.piece), 1-i/(puffs+2), i+6*p.Moved, tint)
	}
}

func (l *Layout) drawPuff(c *canvas.Canvas, at geom.Point, scale, angle float64, tint art.Color) {
	c.Moving(art.Puff(), geom.Around(at, 0.4*l.piece, 0.4*l.piece), canvas.Posed(scale, angle).Tinted(tint))
}
