package ui

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// LabelColumn is the width that lines up the labels of a set of options, in rows of a size.
func (u *UI) LabelColumn(row geom.Rect, labels ...string) float64 {
	widest := 0.0
	for _, label := range labels {
		widest = max(widest, u.Measure(label, row, canvas.Heavy(canvas.Body)).W+1)
	}
	return geom.Clamp(widest, 120, 210)
}

// Option draws one of a set of options, with a line about it, and reports whether it was picked.
func (u *UI) Option(r geom.Rect, spot Spot, column float64, about string) bool {
	return u.option(r, spot, column, about, 14)
}

// Checkbox is an Option that stands alone, and so is square.
func (u *UI) Checkbox(r geom.Rect, spot Spot, column float64, about string) bool {
	return u.option(r, spot, column, about, 7)
}

func (u *UI) option(r geom.Rect, spot Spot, column float64, about string, radius float64) bool {
	t, paper := u.Touch(r, spot), art.Lilac
	if spot.Selected || t.Hover {
		paper = art.Ivory
	}
	u.Paper(r, paper)
	u.FocusRing(r, cardCorner, t)
	row := r.Pad(10, 0)
	dot, color := row.CutLeft(28, 8).Middle(28, 28), art.White
	if spot.Selected {
		color = art.Gold
	}
	u.Fill(dot, radius, art.Ink)
	u.Fill(dot.Inset(canvas.InkLine), radius-canvas.InkLine, color)
	if spot.Selected {
		u.Sprite(art.SignCheck.Sprite(), dot.Inset(5), art.Ink)
	}
	u.Text(spot.Label, row.CutLeft(column, 12), canvas.Heavy(canvas.Body).In(art.Ink))
	u.Text(about, row, canvas.Plain(canvas.Small).In(art.Well))
	return u.clicked(t)
}

// Row draws the background of a row that can be picked.
func (u *UI) Row(r geom.Rect, spot Spot) Touch {
	t := u.Touch(r, spot)
	switch {
	case spot.Selected || t.Held:
		u.Fill(r, Corner, art.Well)
		u.Outline(r, Corner, 2, art.Gold)
	case t.Hover:
		u.Fill(r, Corner, art.Well.Alpha(0.6))
	}
	u.FocusRing(r.Inset(4), Corner-4, t)
	return t
}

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
