package ui

import (
	"time"

	"lcr/internal/screen/geom"
)

// Action is what a key means. A letter or digit with no name here is itself, in lower case.
type Action string

// The actions that every screen shares.
const (
	Confirm    Action = "enter"
	Space      Action = "space"
	Back       Action = "escape"
	Next       Action = "tab"
	Previous   Action = "shift-tab"
	Up         Action = "up"
	Down       Action = "down"
	Left       Action = "left"
	Right      Action = "right"
	PageUp     Action = "page-up"
	PageDown   Action = "page-down"
	Home       Action = "home"
	End        Action = "end"
	Erase      Action = "backspace"
	Delete     Action = "delete"
	SelectAll  Action = "select-all"
	Copy       Action = "copy"
	Cut        Action = "cut"
	Paste      Action = "paste"
	FullScreen Action = "f11"
	Mute       Action = "m"
	AutoRoll   Action = "a"
	Odds       Action = "o"
	Faster     Action = "s"
)

// Character reports whether the action is a key that types something.
func (a Action) Character() bool { return len([]rune(a)) == 1 || a == Space }

// Input is what the player did since the last frame, with at most one press of each key or button.
type Input struct {
	// Now is when it was read. It is zero where a frame is made again, which takes no time.
	Now time.Time
	// Mouse is in device pixels.
	Mouse geom.Point
	// With both Pressed and Released, the press came first.
	Pressed, Released, Held bool
	Shift                   bool
	// Wheel is how many pages the wheel or the trackpad turned. Up is positive.
	Wheel int
	// Actions come once for each press, however long the key is held.
	Actions []Action
	// Repeat is an editing key that has been held long enough to act again.
	Repeat Action
	// Presses counts key presses and mouse releases, for inspection.
	Presses int
	// letters are what the pressed keys type, where the engine may have dropped one: see droppedLetter.
	letters []string
}

// Acted reports whether anything happened besides the mouse moving.
func (in Input) Acted() bool {
	return in.Pressed || in.Presses > 0 || in.Wheel != 0 || in.Repeat != ""
}
