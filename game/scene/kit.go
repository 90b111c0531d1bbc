package scene

import (
	"slices"
	"strings"

	"lcr/internal/rules"
	"lcr/internal/table"
)

// Kit is what a game gives the shared screens.
type Kit struct {
	rules.Game
	// Tab is the game's short name, and Front its start screen.
	Tab   string
	Front Scene
	// NewBoard makes the picture of a table.
	NewBoard func(setup table.Setup) Board
	// Note describes a table's options in a few words.
	Note func(options rules.Options) string
	// Counts, where a game has it, gives each seat's number for a replay's chart of what is Counted.
	Counts  func(view rules.View) []float64
	Counted string
}

// Kit finds a game's kit. For no game it gives the first.
func (s *Stage) Kit(id rules.GameID) Kit {
	return s.Kits[max(0, slices.IndexFunc(s.Kits, func(k Kit) bool { return k.ID == id }))]
}

// Capital starts one of the program's own words with a capital letter.
func Capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
