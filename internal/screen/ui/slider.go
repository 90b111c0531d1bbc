package ui

import (
	"math"
	"strconv"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// Slider draws a value from 0 to most, and returns it as dragged, or as stepped by the arrow keys.
func (u *UI) Slider(r geom.Rect, id ID, value, most, step int) int {
	const knob = 48
	t := u.touch(r, Spot{ID: id, Label: strconv.Itoa(value)})
	track := r.Middle(r.W-knob, 28)
	switch {
	case u.InFront() && u.held == id && (u.in.Held || u.in.Pressed):
		value = int(math.Round((u.mouse.X - track.X) / track.W * float64(most)))
	case t.Focused && (u.Take(Left) || u.in.Repeat == Left):
		value -= step
	case t.Focused && (u.Take(Right) || u.in.Repeat == Right):
		value += step
	}
	value = max(0, min(most, value))
	u.Pointing = u.Pointing || t.Hover
	groove := track.Pad(-8, 0)
	u.Fill(groove.Shift(0, 2), knob, art.Mauve.Alpha(0.4))
	u.Fill(groove, knob, art.Ink)
	track.W *= float64(value) / float64(max(1, most))
	groove.W = track.W + 16
	u.Shade(groove.Inset(canvas.InkLine), knob, art.Gold, art.GoldDark)
	handle := geom.Around(track.At(1, 0.5), knob, knob)
	u.Gloss(u.Pill(handle, Button{}.color(t), 4), 0.7)
	u.FocusRing(handle, knob, t)
	return value
}
