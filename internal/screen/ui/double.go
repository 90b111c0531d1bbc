package ui

import "time"

// doubleWithin is the longest gap in a double press, as on most desktops.
const doubleWithin = 500 * time.Millisecond

// DoublePress tells a double click, or two quick presses of a key.
type DoublePress struct {
	target int
	at     time.Time
}

// Armed reports whether a press on a target now would be the second.
func (d *DoublePress) Armed(now time.Time, target int) bool {
	return d.target == target && now.Sub(d.at) <= doubleWithin
}

// Press notes a press, and reports whether it is the second on the same target.
func (d *DoublePress) Press(now time.Time, target int) bool {
	if d.Armed(now, target) {
		*d = DoublePress{}
		return true
	}
	*d = DoublePress{target, now}
	return false
}
