package flyingboard

import (
	"cmp"

	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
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
}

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
