package ui

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// Switch draws something that is on or off, and reports whether it was flipped.
func (u *UI) Switch(r geom.Rect, id ID, on bool) bool {
	label, groove, ink := u.Say("Off"), art.Well.Mix(art.Lilac, 0.22), art.Ivory
	if on {
		label, groove, ink = u.Say("On"), art.Mint, art.Ink
	}
	t := u.Touch(r, Spot{ID: id, Label: label, Selected: on})
	u.FocusRing(r, r.H/2, t)
	u.Fill(r, r.H/2, art.Ink)
	u.Shade(r.Inset(canvas.InkLine), r.H/2, groove.Mix(art.Ink, 0.2), groove)
	knob := r.CutLeft
	if on {
		knob = r.CutRight
	}
	u.Gloss(u.Pill(knob(r.H, -6).Inset(-1), Button{}.color(t), 4), 0.7)
	u.Text(label, r.Pad(6, 2), canvas.Heavy(canvas.Small+3).In(ink).Centered())
	return u.clicked(t)
}

// clicked sounds a click, if there was one, and reports it.
func (u *UI) clicked(t Touch) bool {
	if t.Clicked {
		u.play(cue.Button)
	}
	return t.Clicked
}
