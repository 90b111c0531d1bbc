package ui

import (
	"lcr/internal/art"
	"lcr/internal/cue"
	"lcr/internal/geom"
	"lcr/internal/ui/canvas"
)

// Corner is the radius of buttons and fields.
const Corner = 10

// Button is a button's name, caption and look.
type Button struct {
	ID    ID
	Label string
	Sign  art.Sign
	// Hint names the button's key, in small letters under the caption.
	Hint string
	Key  Action
	// Main makes it the screen's gold button. Enter presses it unless Key says otherwise.
	Main bool
	// Tint colours a button that would otherwise be cream.
	Tint art.Color
	// Mashable is for a button that is meant to be pressed again and again, such as Roll: it is never guarded.
	Mashable bool
	// SignOnly hides the caption. In a square, such a button is round.
	SignOnly           bool
	Selected, Disabled bool
	// Silent leaves out the click, where the action has a sound of its own.
	Silent bool
	NoTab  bool
}

// Button draws a button, and reports whether it was pressed.
func (u *UI) Button(r geom.Rect, b Button) bool {
	if b.Main && b.Key == "" && !u.focusOnButton {
		b.Key = Confirm
	}
	t := u.Touch(r, Spot{
		ID: b.ID, Label: b.Label, Key: b.Key, Selected: b.Selected, Disabled: b.Disabled, NoTab: b.NoTab,
		Mashable: b.Mashable,
	})
	top, bottom, ink := b.colors(t)
	if t.Held {
		r = r.Shift(0, 2)
	} else if !b.Disabled {
		u.Halo(r.Shift(0, 3), Corner, 6, art.Black.Alpha(0.4))
	}
	u.Shade(r, Corner, top, bottom)
	u.Outline(r, Corner, 1, art.White.Alpha(0.14))
	u.FocusRing(r, Corner, t)
	u.caption(r, b, ink)
	if t.Clicked && !b.Silent {
		u.play(cue.Button)
	}
	return t.Clicked
}

func (b Button) colors(t Touch) (top, bottom, ink art.Color) {
	switch {
	case b.Disabled:
		return art.Well.Alpha(0.55), art.Well.Alpha(0.55), art.Sage.Mix(art.Panel, 0.3)
	case b.Main:
		top, bottom, ink = art.Gold.Mix(art.White, 0.2), art.GoldDark, art.Ink
	case b.Selected:
		top, bottom, ink = art.Ivory, art.Ivory.Mix(art.Sage, 0.6), art.Ink
	default:
		top, bottom, ink = art.Raised.Mix(art.White, 0.05), art.Raised.Mix(art.Panel, 0.4), art.Ivory
	}
	switch {
	case t.Held:
		return bottom, bottom, ink
	case t.Hover:
		return top.Mix(art.White, 0.13), bottom.Mix(art.White, 0.13), ink
	default:
		return top, bottom, ink
	}
}

func (u *UI) caption(r geom.Rect, b Button, ink art.Color) {
	sign := min(22, r.H*0.55)
	if b.SignOnly {
		u.Sprite(b.Sign.Sprite(), r.Middle(sign, sign), ink)
		return
	}
	style := canvas.Plain(canvas.Body).In(ink).Centered()
	if b.Main {
		style = canvas.Heavy(min(canvas.Heading, r.H*0.42)).In(ink).Centered()
	}
	r = r.Pad(8, 2)
	if b.Hint != "" {
		r = r.Pad(0, 3)
		u.Text(b.Hint, r.CutBottom(18, 0), canvas.Plain(canvas.Small).In(ink).Centered())
	}
	if b.Sign != art.NoSign {
		r.CutLeft(sign, 6)
		left := u.Measure(b.Label, r, style).X
		u.Sprite(b.Sign.Sprite(), geom.Around(geom.Pt(left-6-sign/2, r.Center().Y), sign, sign), ink)
	}
	u.Text(b.Label, r, style)
}

// Option draws one of a set of options, with a line about it, and reports whether it was picked.
func (u *UI) Option(r geom.Rect, spot Spot, about string) bool { return u.option(r, spot, about, 9) }

// Checkbox is an Option that stands alone, and so is square.
func (u *UI) Checkbox(r geom.Rect, spot Spot, about string) bool { return u.option(r, spot, about, 3) }

func (u *UI) option(r geom.Rect, spot Spot, about string, radius float64) bool {
	t := u.Row(r, spot)
	row := r.Pad(8, 0)
	dot := row.CutLeft(20, 8).Middle(18, 18)
	title := canvas.Heavy(canvas.Body)
	if spot.Selected {
		u.Fill(dot.Inset(4), radius-2, art.Gold)
		title = title.In(art.Gold)
	}
	u.Outline(dot, radius, 2, title.Color)
	u.Text(spot.Label, row.CutLeft(88, 12), title)
	u.Text(about, row, canvas.Quiet(canvas.Small))
	if t.Clicked {
		u.play(cue.Button)
	}
	return t.Clicked
}

// Row draws the background of a row that can be picked.
func (u *UI) Row(r geom.Rect, spot Spot) Touch {
	t := u.Touch(r, spot)
	switch {
	case spot.Selected || t.Held:
		u.Fill(r, 8, art.Raised)
	case t.Hover:
		u.Fill(r, 8, art.Raised.Alpha(0.55))
	}
	u.FocusRing(r.Inset(3), 5, t)
	return t
}

// Panel draws the dark card that forms and dialogs stand on.
func (u *UI) Panel(r geom.Rect) {
	const radius = 16
	u.Halo(r.Shift(0, 5), radius, 20, art.Black.Alpha(0.45))
	u.Shade(r, radius, art.Panel.Mix(art.Raised, 0.22), art.Panel)
	u.Outline(r, radius, 1, art.Gold.Alpha(0.28))
}
