package settings

import (
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Launch is what the command line asks of the window.
type Launch struct {
	Version string
	DataDir string
	// Seed fixes the dice. Without it the system seeds them.
	Seed *uint64
	// Speed is empty unless the flag was given.
	Speed Speed
	Mute  bool
	// Language is empty unless the flag was given.
	Language lang.Language
	// Game is the game whose start screen opens. It is empty unless the flag was given.
	Game rules.GameID
	// Join is an address to join at once, under Name.
	Join, Name string
	// Listen is where Host listens.
	Listen string
	// Theme is a built-in theme's name, or a folder. It is empty unless the flag was given.
	Theme string
	// Watch is a record to open on, already checked by replaying it.
	Watch *record.Record
}
