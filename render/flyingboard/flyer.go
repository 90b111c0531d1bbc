package flyingboard

import (
	"cmp"
	"math"
	"slices"

	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// Flyer is a character in its plane at one moment.
type Flyer struct {
	Pilot render.Figure
	// Livery gives the plane its colour, if the pilot does not. Mates share the pilot's mood.
	Livery cast.Character
	Mates  []Member
	At     geom.Point
	// Tilt turns it clockwise, in radians.
	Scale, Tilt float64
	// Squash flattens it by a share, or stretches it if below zero.
	Squash    float64
	Leftwards bool
	// Edged gives it a bright outline, against a busy ground.
	Edged bool
}

// Head points the plane in a direction, as far as it can with its pilot upright.
func (f *Flyer) Head(angle float64) {
	const steepest = 0.3
	f.Leftwards, f.Tilt = math.Cos(angle) < 0, steepest*math.Sin(angle)
	f.Pilot.Look = geom.Polar(0.8, angle)
	if f.Leftwards {
		f.Tilt = -f.Tilt
	}
}

// The sides of a puff of smoke and the sign of a pause, as shares of the plane's.
const puffShare, signShare = 0.5, 0.3

// point is a place on a plane of some size, in shares of it forwards and down from its middle.
func (f Flyer) point(size, forwards, down float64) geom.Point {
	if f.Leftwards {
		forwards = -forwards
	}
	return f.At.Add(geom.Pt(forwards*(1+0.6*f.Squash), down*(1-f.Squash)).Mul(size * f.Scale).Turn(geom.Polar(1, f.Tilt)))
}

// Draw draws it. It is baked at the size, so animate Scale and not that.
func (f Flyer) Draw(c *canvas.Canvas, size float64) {
	livery, place := cmp.Or(f.Livery, f.Pilot.Who), geom.Around(f.At, size, size)
	pose := canvas.Pose{Scale: geom.Pt(1+0.6*f.Squash, 1-f.Squash).Mul(f.Scale), Angle: f.Tilt, Tint: art.White}
	if f.Leftwards {
		pose.Scale.X = -pose.Scale.X
	}
	hull := art.PlaneHull(livery)
	if len(f.Mates) > 0 {
		hull = art.CrewHull(livery)
	}
	if f.Edged {
		c.Moving(art.PlaneRim(), place.Inset(-0.1*size), pose.Tinted(art.Gold.Mix(art.White, 0.45)))
		f.Pilot.Halo = true
	}
	c.Moving(art.PlaneTail(livery), place, pose)
	f.drawMates(c, size)
	f.Pilot.Reach = cmp.Or(f.Pilot.Reach, f.rearReach())
	pilot, square := f.seated(f.Pilot, size, f.cockpit())
	if pilot.Holds == art.HoldsNothing {
		pilot.Draw(c, square)
		c.Moving(hull, place, pose)
		return
	}
	pilot.DrawBody(c, square)
	c.Moving(hull, place, pose)
	pilot.DrawPaws(c, square)
}

func (p *Plane) moving() bool { return underWay(p.Moved) }

// overStone reports whether the plane waits over a square, and not on the runway or at the castle.
func (p *Plane) overStone() bool { return p.Square > 1 && p.Square < squares && !p.moving() }

// stature is the plane's scale: it is smaller while it waits.
func (p *Plane) stature() float64 { return geom.Lerp(waiting, 1, tween.InOut(p.Grown)) }

// presence is how far the plane is on a square, from 0 to 1.
func (p *Plane) presence(square int) float64 {
	switch {
	case p.Square == square && p.moving():
		return 1 - p.Moved
	case p.Square == square:
		return 1
	case p.To == square && p.moving():
		return p.Moved
	default:
		return 0
	}
}

// parked is where a plane stands on a square, and at what scale. Each has its own
// place on the runway, and its own corner of a square, which it takes as another plane arrives.
func (l *Layout) parked(planes []Plane, index, square int) (geom.Point, float64) {
	stature := planes[index].stature()
	if square == 1 {
		const clearance = 44 // Of a plane on the next square.
		spacing := min(berth*l.piece, (l.route.Runway.W-clearance)/float64(len(planes)))
		scale := min(stature, spacing/l.piece)
		return l.route.Runway.At(1, 0.45).Shift(-clearance-spacing*(float64(index)+0.5), -0.38*scale*l.piece), scale
	}
	crowding := 0.0
	for i := range planes {
		if i != index {
			crowding = max(crowding, tween.InOut(planes[i].presence(square)))
		}
	}
	corner := [...]geom.Point{{X: -0.4, Y: 0}, {X: 0.4, Y: 0}, {X: -0.62, Y: 0.74}, {X: 0.62, Y: 0.74}}[index]
	shift, jostled := l.elbowRoom(planes, index, square)
	stature = geom.Lerp(stature, waiting, max(crowding, jostled))
	// It grows away from its square.
	growth := l.over(square).Sub(l.Center(square)).Mul(0.48 * (stature - waiting) / hover)
	return l.over(square).Add(growth).Add(corner.Mul(crowding * l.piece)).Add(shift), stature
}

// elbowRoom is how far a plane over a square gives way to those on the next squares, as it is longer than two of them.
// Jostled is how far any is there, from 0 to 1.
func (l *Layout) elbowRoom(planes []Plane, index, square int) (shift geom.Point, jostled float64) {
	for near := max(square-2, 2); near <= min(square+2, squares); near++ {
		for i := range planes {
			if there := planes[i].presence(near); there > 0 && i != index && near != square {
				away := l.over(square).Sub(l.over(near))
				shift = shift.Add(geom.Polar(tween.InOut(there)*max(0, 0.9*l.piece-away.Len())/2, away.Angle()))
				jostled = max(jostled, tween.InOut(there))
			}
		}
	}
	return shift, jostled
}

// flyer is a plane when some share of its move is done. One that is jolted grows from its wheels up.
func (b *Board) flyer(l *Layout, index int, moved float64) Flyer {
	const mostGrowth = 0.36
	f := b.onCourse(l, index, moved)
	growth := mostGrowth * b.jolted(index)
	f.At = f.At.Shift(0, -0.36*growth*f.Scale*l.piece).Add(b.shudder(index))
	f.Scale, f.Edged = f.Scale*(1+growth), true
	return f
}

func (b *Board) onCourse(l *Layout, index int, moved float64) Flyer {
	p := &b.Planes[index]
	f := p.crewed(p.mood())
	f.At, f.Scale = l.parked(b.Planes, index, p.Square)
	f.Head(l.heading(p.Square))
	if !p.moving() {
		f.Squash = b.Flight.touchdown(index)
		return f
	}
	to, toScale := l.parked(b.Planes, index, p.To)
	t, arc := tween.InOut(moved), tween.Arc(moved)
	f.Scale = geom.Lerp(f.Scale, toScale, t)
	f.Head(to.Sub(f.At).Angle())
	lift, aside := 0.0, geom.Point{}
	switch p.Motion {
	case Fly:
		b.fly(l, &f, moved)
		return f
	case Glide:
		// Each keeps to its own left, so that the two planes of a swap pass each other.
		aside = geom.Polar(0.65*l.piece*arc, to.Sub(f.At).Angle()-math.Pi/2)
		lift, f.Scale = 0.15*arc, f.Scale*(1+0.3*arc)
	case Tumble:
		f.Head(l.heading(p.To))
		lift, f.Tilt = 0.6*arc, f.Tilt-4*math.Pi*tween.Out(moved)
	case Warp: // It spirals into one square and out of the other.
		f.Scale, f.Tilt = f.Scale*(1-arc), 4*math.Pi*t
		t = math.Round(t)
	}
	f.At = f.At.Toward(to, t).Add(aside).Shift(0, -lift*l.piece)
	return f
}

// drawBacking puts a shadow under a plane, rays behind the one to play, and a glow behind its rivals while it chooses.
func (b *Board) drawBacking(c *canvas.Canvas, l *Layout, index int) {
	p := &b.Planes[index]
	f := b.flyer(l, index, p.Moved)
	size := f.Scale * l.piece
	if p.ToPlay && !p.moving() && b.Flight.touchdown(index) == 0 {
		c.Light(art.TurnLight(), geom.Around(f.At.Shift(0, -0.12*size), 1.8*size, 1.6*size), art.White.Alpha(0.9*p.Grown))
	}
	if b.Dimmed && !p.ToPlay {
		c.Glow(geom.Around(f.At, 2.4*size, 2.4*size), art.CharacterColor(p.Who).Alpha(0.7))
	}
	ground := l.Center(p.Square).Shift(0, 10)
	switch {
	case p.moving() && p.Motion == Fly:
		ground = b.Flight.ground(l, p.Moved).Shift(0, 10)
	case p.moving():
		return
	case p.Square == 1:
		ground = f.At.Shift(0, 0.46*size)
	}
	c.Glow(geom.Around(ground, 1.15*size, 0.5*size), art.Night.Alpha(0.6))
}

// drawPlanes draws the lower planes in front, and those that move or are to play in front of those.
func (b *Board) drawPlanes(c *canvas.Canvas, l *Layout) {
	var still, front []Flyer
	for i := range b.Planes {
		p := &b.Planes[i]
		f := b.flyer(l, i, p.Moved)
		if p.moving() {
			b.drawTrail(c, l, i)
		}
		if p.moving() || p.ToPlay || b.jolted(i) > 0 {
			front = append(front, f)
		} else {
			still = append(still, f)
		}
	}
	slices.SortStableFunc(still, func(f, g Flyer) int { return cmp.Compare(f.At.Y, g.At.Y) })
	for _, f := range append(still, front...) {
		f.Draw(c, l.piece)
	}
	for i := range b.Planes {
		b.drawSigns(c, l, i)
	}
}

// drawSigns marks a plane that must pause, and points to the square that a plane is over.
func (b *Board) drawSigns(c *canvas.Canvas, l *Layout, index int) {
	p := &b.Planes[index]
	at := b.flyer(l, index, p.Moved).At
	if p.Paused {
		sign := geom.Around(at.Shift(0.38*l.piece, -0.36*l.piece), signShare*l.piece, signShare*l.piece)
		c.Sprite(art.PauseSquare(), sign, art.White)
	}
	if p.overStone() {
		l.drawPointer(c, p, at)
	}
}

// drawTrail leaves smoke behind a moving plane, or opens a tunnel where it will come out.
func (b *Board) drawTrail(c *canvas.Canvas, l *Layout, index int) {
	p := &b.Planes[index]
	if p.Motion == Warp {
		for _, square := range []int{p.Square, p.To} {
			pose := canvas.Posed(0.65*tween.Arc(p.Moved), 4*math.Pi*p.Moved)
			c.Moving(art.Tunnel(), l.effectPlace(square), pose)
		}
		return
	}
	if p.Motion == Fly { // Its vapour outlasts the move.
		return
	}
	const puffs, lag = 8, 0.045
	tint := art.CharacterColor(p.Who).Mix(art.White, 0.4)
	if p.Motion == Tumble {
		tint = art.Ink.Mix(art.White, 0.7)
	}
	for i := 1; i <= puffs; i++ {
		moved := max(0, p.Moved-lag*float64(i))
		fresh := 1 - float64(i)/float64(puffs+2)
		at := b.flyer(l, index, moved).At
		c.Moving(art.Puff(), geom.Around(at, puffShare*l.piece, puffShare*l.piece), canvas.Posed(fresh, moved).Tinted(tint))
	}
}
