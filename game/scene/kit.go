package scene

import (
	"strings"

	"lcr/internal/geom"
	"lcr/internal/rules"
	"lcr/internal/table"
	"lcr/internal/ui"
)

// Kit is what a game gives the shared screens.
type Kit struct {
	rules.Game
	// Tab is the game's short name, and Front its start screen.
	Tab   string
	Front Scene
	// NewBoard makes the picture of a table.
	NewBoard func(setup table.Setup) Board
	// NewView makes an empty view, to read one from a server into.
	NewView func() rules.View
	// Options is the part of the start screen that picks the game's options, if it has any.
	Options OptionsForm
	// Note describes a table's options in a few words.
	Note func(options rules.Options) string
	// Counts, where a game has it, gives each seat's number for a replay's chart of what is Counted.
	Counts  func(view rules.View) []float64
	Counted string
}

// OptionsForm picks a game's options.
type OptionsForm interface {
	Frame(s *Stage, r geom.Rect)
	// Read gives the options, and the field that is wrong if one is.
	Read() (options rules.Options, wrong ui.ID)
}

// Capital starts one of the program's own words with a capital letter.
func Capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
