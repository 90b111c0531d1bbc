package ui

import "lcr/internal/screen/geom"

// Grabbed reports whether the mouse went down on a control and is still down, and where it now is.
func (u *UI) Grabbed(id ID) (at geom.Point, grabbed bool) {
	return u.mouse, u.InFront() && u.held == id && u.in.Held
}

// FocusOnPress gives a control the keyboard when the mouse goes down in a rectangle.
// It is for a field that appears only then, and must not miss what is typed at once.
func (u *UI) FocusOnPress(r geom.Rect, id ID) {
	if u.Over(r) && u.in.Pressed {
		u.held = id
		u.Focus(id)
	}
}
