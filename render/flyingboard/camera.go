package flyingboard

import (
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
)

// Framing is how many squares the camera stands behind a plane.
type Framing float64

const (
	// Outlook has the plane at the left, with all that it can reach.
	Outlook Framing = 0
	// Centre has it in the middle.
	Centre Framing = 2
)

// rearmost is the place from which the camera sees the whole runway.
const rearmost = 0.3

// camera follows one plane, which is drawn larger than the others.
type camera struct {
	plane   int
	framing Framing
	// place is on the route, in squares. It rests there unless it is following.
	place     float64
	following bool
	// lag is how far it was from its goal when it began to glide, and glided runs from 0 to 1.
	lag, glided float64
}

// Watch has the camera glide to a plane, and follow it.
func (b *Board) Watch(plane int, framing Framing) {
	b.camera = camera{plane: plane, framing: framing, place: b.camera.place, following: true}
	b.camera.lag = b.camera.place - b.cameraGoal()
}

// CutTo puts the camera at a plane's outlook, and rests it there. A moving camera repaints the whole window, which would slow a throw.
func (b *Board) CutTo(plane int) {
	b.camera = camera{plane: plane}
	b.camera.place = b.cameraGoal()
	for i := range b.Planes {
		b.Planes[i].berth = b.berthOf(i)
	}
}

func (b *Board) cameraGoal() float64 {
	place := b.Planes[b.camera.plane].place()
	return geom.Lerp(rearmost, max(rearmost, place-float64(b.camera.framing)), min(1, place-1))
}

func (b *Board) moveCamera(seconds float64) {
	const glidesIn = 0.55
	if k := &b.camera; k.following {
		k.glided = min(1, k.glided+seconds/glidesIn)
		k.place = b.cameraGoal() + k.lag*(1-tween.InOut(k.glided))
	}
}

// Gliding reports whether the camera is still on its way to a plane.
func (b *Board) Gliding() bool { return b.camera.following && b.camera.glided < 1 }
