package ui

import (
	"math"
	"strconv"

	"lcr/internal/art"
	"lcr/internal/geom"
)

// Slider draws a value from 0 to most, and returns it as dragged, or as stepped by the arrow keys.
func (u *UI) Slider(r geom.Rect, id ID, value, most, step int) int {
	const knob = 22
	t := u.touch(r, Spot{ID: id, Label: strconv.Itoa(value)})
	track := r.Middle(r.W-knob, 8)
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
	u.Fill(track, 4, art.Well)
	u.Outline(track, 4, 1, art.Sage.Alpha(0.4))
	track.W *= float64(value) / float64(max(1, most))
	u.Fill(track, 4, art.Gold)
	handle, color := geom.Around(track.At(1, 0.5), knob, knob), art.Gold
	if t.Hover {
		color = art.Ivory
	}
	u.Fill(handle, knob, color)
	u.FocusRing(handle, knob, t)
	return value
}
