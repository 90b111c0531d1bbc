// Package record reads and writes the one JSON format of saves, history and replays.
package record

import (
	"time"

	"lcr/internal/night/cast"
	"lcr/internal/rules"
)

// NewestFormat is the latest version of the format that this program reads.
// A record is written in the oldest that holds its options.
const NewestFormat = 3

// Record is a game's set-up and moves. It stores what the dice showed, not a
// seed, so that it outlives any change of random generator.
type Record struct {
	Format   int          `json:"format"`
	ID       string       `json:"id,omitempty"`
	Game     rules.GameID `json:"game"`
	Finished time.Time    `json:"finished,omitzero"`
	Players  []string     `json:"players"`
	// People has the id of the person at each seat. Without it they are matched by name.
	People []PersonID `json:"people,omitempty"`
	// Crews has the members of each seat, in the order in which they take its turns. It is nil if everybody has a seat.
	Crews   [][]Member `json:"crews,omitempty"`
	Rollers Rollers    `json:"rollers,omitempty"`
	// Characters are by seat, and FirstChair is the index of the chair of seat 1. Only the picture needs them.
	Characters []cast.Character `json:"characters,omitempty"`
	FirstChair int              `json:"firstChair,omitempty"`
	Bots       []rules.Seat     `json:"bots"`
	// Levels has the level of each bot that is not an expert.
	Levels  map[rules.Seat]rules.Level `json:"levels,omitempty"`
	Options rules.Options              `json:"options"`
	// Evening is the id of the evening that the game was part of. Stake is zero in a game that was for nothing.
	Evening string `json:"evening,omitempty"`
	Stake   Stake  `json:"stake,omitzero"`
	// Scored is set if the game's evening was being counted in points. Versions that counted only wins left it out.
	Scored bool `json:"scored,omitempty"`
	// Cup is the id of the cup that it was a game of. The Final earns double, and ends its evening.
	Cup   string       `json:"cup,omitempty"`
	Final bool         `json:"final,omitempty"`
	Moves []rules.Move `json:"moves"`
}
