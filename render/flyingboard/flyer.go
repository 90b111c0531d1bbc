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
	// Singed blackens it, and bends its propeller.
	Singed bool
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
	if f.Singed {
		f.Pilot.Dim = 0.26
	}
	pilot, square := f.seated(f.Pilot, size, f.cockpit())
	pilot.DrawBody(c, square)
	if pilot.Mood == art.Delighted || pilot.Mood == art.Shocked || pilot.Reach != 0 { // Arms that hang would show under the hull.
		pilot.DrawPaws(c, square)
	}
	f.drawMates(c, size)
	f.drawHull(c, size)
}

func (f Flyer) drawHull(c *canvas.Canvas, size float64) {
	const sooty art.Color = 0xc8c0ccff
	livery := cmp.Or(f.Livery, f.Pilot.Who)
	hull, stretch := art.PlaneHull(livery), 0.0
	if len(f.Mates) > 0 {
		hull, stretch = art.CrewHull(livery, len(f.aboard())), art.CrewStretch
	}
	pose := canvas.Pose{Scale: geom.Pt(1+0.6*f.Squash, 1-f.Squash).Mul(f.Scale), Angle: f.Tilt, Tint: art.White}
	if f.Leftwards {
		pose.Scale.X = -pose.Scale.X
	}
	place := geom.Around(f.At, (1+2*stretch)*size, size)
	nose := geom.Around(f.point(size, art.PlaneNose+stretch, 0.17), art.PropellerSize*size, art.PropellerSize*size)
	if !f.Singed {
		c.Moving(hull, place, pose)
		c.Moving(art.Propeller(), nose, pose)
		return
	}
	c.Moving(hull, place, pose.Tinted(sooty))
	pilot := f.cockpit()
	for _, at := range []geom.Point{{X: 0.22 + stretch, Y: 0.19}, {X: -0.26, Y: 0.15}, {X: pilot.forwards - 0.1*pilot.side, Y: -0.12 * pilot.side}} {
		c.Moving(art.Soot(), geom.Around(f.point(size, at.X, at.Y), 0.2*size, 0.2*size), pose)
	}
	c.Moving(art.BentPropeller(), nose, pose)
}
