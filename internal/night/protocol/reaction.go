package protocol

import (
	"slices"

	"lcr/internal/night/cast"
	"lcr/internal/rules"
)

// Reactions is the feature of a server that passes reactions on.
const Reactions Feature = "react"

// Emote is one of the fixed things that a player can call out.
type Emote string

// The emotes.
const (
	Cheer Emote = "cheer"
	Laugh Emote = "laugh"
	Gasp  Emote = "gasp"
	Groan Emote = "groan"
)

// Known reports whether this version has the emote.
func (e Emote) Known() bool { return slices.Contains([]Emote{Cheer, Laugh, Gasp, Groan}, e) }

// Reaction is an emote, and who made it.
type Reaction struct {
	Emote  Emote    `json:"emote"`
	Player PlayerID `json:"player"`
	Name   string   `json:"name"`
	// Seat is nobody for one who watches, and Character is empty for one who has no chair either.
	Seat      rules.Seat     `json:"seat"`
	Character cast.Character `json:"character,omitempty"`
}
