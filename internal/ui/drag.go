package ui

import "lcr/internal/geom"

// Grabbed reports whether the mouse went down on a control and is still down, and where it now is.
func (u *UI) Grabbed(id ID) (at geom.Point, grabbed bool) {
	return u.mouse, u.InFront() && u.held == id && u.in.Held
}
