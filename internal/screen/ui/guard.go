package ui

import (
	"slices"
	"time"

	"lcr/internal/screen/geom"
)

const (
	// Presses no further apart than mashGap are one streak.
	mashGap = 750 * time.Millisecond
	// A streak's second press may well be meant, so it is ignored only as the bounce of a double click.
	bounceGap = 300 * time.Millisecond
	// fingerReach is how far, in units, the pointer may stray within a streak.
	fingerReach = 40
)

// guard keeps a streak of presses from reaching the controls that appear during it,
// so that a child who mashes Roll does not answer a question or leave the victory.
type guard struct {
	clicks, keys streak
	// finger is where the last click was.
	finger geom.Point
}

// streak is some presses in quick succession.
type streak struct {
	presses int
	last    time.Time
	// known are the controls that have been in front since before its first press.
	known []control
	// ignoring is set while a press, now, would not reach any other control.
	ignoring bool
}

// control tells apart the controls of different layers.
type control struct {
	layer string
	id    ID
}

// begin takes a frame's input. Shown are the controls that the player has before them.
func (g *guard) begin(now time.Time, in Input, mouse geom.Point, shown []control) {
	if in.Pressed {
		if mouse.Sub(g.finger).Len() > fingerReach {
			g.clicks = streak{}
		}
		g.finger = mouse
	}
	g.clicks.begin(now, in.Pressed, shown)

	presses := func(a Action) bool { return a == Confirm || a == Space }
	if slices.ContainsFunc(in.Actions, func(a Action) bool { return !presses(a) }) {
		g.keys = streak{} // Whoever finds another key is looking at the screen.
	}
	g.keys.begin(now, slices.ContainsFunc(in.Actions, presses), shown)
}

func (s *streak) begin(now time.Time, pressed bool, shown []control) {
	gap := now.Sub(s.last)
	if gap >= mashGap {
		s.presses = 0
	}
	s.ignoring = s.presses > 1 || s.presses == 1 && gap < bounceGap
	s.known = slices.DeleteFunc(s.known, func(c control) bool { return !slices.Contains(shown, c) })
	if !pressed {
		return
	}
	if !s.ignoring {
		s.known = append(s.known[:0], shown...)
	}
	s.presses, s.last = s.presses+1, now
}

func (s *streak) ignores(c control) bool { return s.ignoring && !slices.Contains(s.known, c) }

// ignoresClick reports whether a control lies under a finger that was pressing before it came.
func (g *guard) ignoresClick(c control, r geom.Rect) bool {
	return r.Inset(-fingerReach).Has(g.finger) && g.clicks.ignores(c)
}
