package ui

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/inspect"
)

// Spot is a place on the screen that the player can act on.
type Spot struct {
	ID    ID
	Label string
	// Key acts from anywhere on the screen.
	Key                Action
	Selected, Disabled bool
	// NoTab leaves out of the Tab order a spot that has a key of its own.
	NoTab bool
	// Mashable is for a spot that is meant to be pressed again and again: it is never guarded.
	Mashable bool
}

// Touch is what the player is doing with a spot.
type Touch struct {
	Hover, Held, Focused bool
	// Down is set at the moment that the mouse button goes down.
	Down bool
	// Clicked is set by a whole click, by the spot's key, or by Enter or Space while it has the focus.
	Clicked bool
}

// Touch makes a rectangle a control, and leaves its look to the caller.
func (u *UI) Touch(r geom.Rect, spot Spot) Touch {
	t := u.touch(r, spot)
	byClick, byKey := u.guarded(r, spot)
	u.Controls[len(u.Controls)-1].Guarded = byClick || byKey
	if byClick && t.Down {
		u.held, t = "", Touch{Hover: true}
	}
	if !spot.Disabled {
		if key := u.takeKey(spot, t.Focused); key != "" {
			t.Clicked = !byKey || key != Confirm && key != Space
		}
	}
	u.Pointing, u.sawFocus = u.Pointing || t.Hover, u.sawFocus || u.Focused() == spot.ID
	return t
}

// guarded reports whether a spot would ignore a click, and whether Enter or Space.
func (u *UI) guarded(r geom.Rect, spot Spot) (byClick, byKey bool) {
	if u.Unguarded || spot.Mashable || u.now.IsZero() {
		return false, false
	}
	c := control{u.layer, spot.ID}
	takesKeys := spot.Key == Confirm || spot.Key == Space || u.Focused() == spot.ID
	return u.guard.ignoresClick(c, r), takesKeys && u.guard.keys.ignores(c)
}

// takeKey uses up the key that presses a spot, if one was pressed.
func (u *UI) takeKey(spot Spot, focused bool) Action {
	switch {
	case focused && u.Take(Confirm):
		return Confirm
	case focused && u.Take(Space):
		return Space
	case spot.Key != "" && u.Take(spot.Key):
		return spot.Key
	default:
		return ""
	}
}

func (u *UI) touch(r geom.Rect, spot Spot) Touch {
	focused := u.Focused() == spot.ID
	u.Controls = append(u.Controls, inspect.Control{
		Box: u.Box(r), ID: string(spot.ID), Label: spot.Label,
		Focused: focused, Selected: spot.Selected, Disabled: spot.Disabled,
	})
	u.shown = append(u.shown, control{u.layer, spot.ID})
	if spot.Disabled || !u.InFront() {
		return Touch{}
	}
	if !spot.NoTab {
		u.tabOrder = append(u.tabOrder, spot.ID)
	}
	t := Touch{Hover: r.Has(u.mouse), Focused: focused}
	t.Down = t.Hover && u.in.Pressed
	if t.Down {
		// The mouse takes the focus away, so that Enter and Space keep their main meanings.
		u.held = spot.ID
		u.Focus("")
	}
	if t.Hover && u.held == spot.ID {
		t.Held, t.Clicked = u.in.Held, u.in.Released
	}
	return t
}

// FocusRing marks the control that has the keyboard.
func (u *UI) FocusRing(r geom.Rect, radius float64, t Touch) {
	if t.Focused {
		u.Outline(r.Inset(-5), radius+5, 3.5, art.White)
	}
}
