package scene

import (
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Kit is what a game gives the shared screens.
type Kit struct {
	rules.Game
	// Tab is the game's short name, and Front its start screen.
	Tab   lang.Text
	Front Scene
	// NewBoard makes the picture of a table.
	NewBoard func(setup table.Setup) Board
	// NewTable makes the screen of a table in a lobby. Without it, that shows the board and takes turns.
	NewTable func() Table
	// Options is shared by the start screen and the form for hosting.
	Options *OptionsForm
	// Goal stands in the top bar of a game that has no options to note.
	Goal lang.Text
	// Counted, where a game has it, names the scores in a replay's chart of them.
	Counted lang.Text
}

// Capital starts one of the program's own words with a capital letter.
//
// Deprecated: a word that is shown is a message, which has its own capital.
func Capital(word string) string { return lang.Capital(word) }
