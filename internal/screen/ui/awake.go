package ui

import "time"

// dozeAfter is how long a screen waits before it goes still.
const dozeAfter = 30 * time.Second

// Awake reports whether there was input, a new screen or a Stir in the last half minute.
// While there was none, nothing may move for mere show, so that nothing is drawn.
func (u *UI) Awake() bool { return u.now.Sub(u.stirred) < dozeAfter }

// Stir notes that something is happening without input, such as a bot's move.
func (u *UI) Stir() { u.stirred = u.now }
