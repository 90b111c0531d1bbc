package settings

import (
	"lcr/internal/play/record"
	"lcr/internal/rules"
)

// Launch is what the command line asks of the window.
type Launch struct {
	Version string
	DataDir string
	// Seed fixes the dice. Without it the system seeds them.
	Seed *uint64
	// General has the settings that flags gave. The rest are zero.
	General
	// Game is the game whose start screen opens. It is empty unless the flag was given.
	Game rules.GameID
	// Join is an address to join at once, under Name.
	Join, Name string
	// Listen is where Host listens.
	Listen string
	// OrNextPort lets a busy port give way, as no flag has named it.
	OrNextPort bool
	// Watch is a record to open on, already checked by replaying it.
	Watch *record.Record
}
