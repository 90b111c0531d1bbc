package ui

import (
	"cmp"
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// Corner is the radius of fields and rows.
const Corner = 16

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
	color, depth := b.color(t), min(8, r.H*0.115)
	u.FocusRing(r, canvas.Roundness(r), t)
	switch {
	case t.Held || b.Selected || b.Disabled:
		r.CutTop(depth*0.7, 0)
		depth = 0
	case t.Hover:
		r, depth = geom.R(r.X, r.Y-2, r.W, r.H+2), depth+2
		u.Halo(r.Inset(-3), canvas.Roundness(r)+3, 12, art.Lamp.Alpha(0.7))
	}
	face := u.Pill(r, color, depth)
	if depth > 0 {
		u.Gloss(face, 0.7)
	}
	u.caption(face, b)
	if t.Clicked && !b.Silent {
		u.play(cue.Button)
	}
	return t.Clicked
}

func (b Button) color(t Touch) art.Color {
	color := cmp.Or(b.Tint, art.Cream)
	switch {
	case b.Disabled:
		return art.Plum.Mix(art.Cream, 0.2)
	case b.Main && t.Held:
		return art.GoldDark
	case b.Main: // It stays gold under the pointer, which makes it glow.
		return art.Gold
	case b.Selected:
		color = art.Mint
	}
	switch {
	case t.Held:
		return color.Mix(art.WoodLight, 0.18)
	case t.Hover:
		return color.Mix(art.White, 0.35)
	default:
		return color
	}
}

func (b Button) ink() art.Color {
	if b.Disabled {
		return art.Lilac.Mix(art.Plum, 0.1)
	}
	return art.Ink
}

func (u *UI) caption(r geom.Rect, b Button) {
	ink := b.ink()
	if b.SignOnly {
		size := math.Round(min(r.W, r.H) * 0.56)
		u.Sprite(b.Sign.Sprite(), r.Middle(size, size), ink)
		return
	}
	style := canvas.Heavy(geom.Clamp(r.H*0.75, canvas.Small, canvas.Lead)).In(ink).Centered()
	if b.Main {
		style.Size = geom.Clamp(r.H*0.7, canvas.Small, canvas.Display)
	}
	// A long caption takes the room of the sign, and then of the margins.
	const gap = 6
	sign, margin := math.Round(geom.Clamp(r.H*0.56, 18, 30)), min(r.H*0.22, 14)
	if !u.Fits(b.Label, r.Pad(margin+(sign+gap)/2, 0), style) {
		b.Sign = art.NoSign
	}
	if !u.Fits(b.Label, r.Pad(margin, 0), style) {
		margin = 2
	}
	r = r.Pad(margin, 0)
	if b.Hint != "" {
		r = r.Pad(0, 1)
		u.Text(b.Hint, r.CutBottom(22, -2), canvas.Plain(canvas.Small).In(ink).Centered())
		style.Size = geom.Clamp(math.Floor(0.72*r.H), canvas.Small, style.Size) // Its descenders clear the hint.
	}
	if b.Sign != art.NoSign {
		r.CutLeft(sign, gap)
		left := u.Measure(b.Label, r, style).X
		u.Sprite(b.Sign.Sprite(), geom.Around(geom.Pt(left-gap-sign/2, r.Center().Y), sign, sign), ink)
	}
	u.Text(b.Label, r, style)
}
