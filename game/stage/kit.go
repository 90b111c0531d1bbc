package stage

import (
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/text/lang"
)

// Kit is what the shared screens know of a game.
type Kit struct {
	rules.Game
	// Tab is the game's short name.
	Tab lang.Text
	// Toy stands for the game in a list.
	Toy art.Sprite
	// Options is shared by the start screen and the form for a new table.
	Options *OptionsForm
	// OpenOptions, where a game has it, takes its place in that form: an open lobby has other defaults than a party.
	OpenOptions *OptionsForm
	// DrawWord, in a game with an option that is a word, draws a picture of one of the words.
	DrawWord func(s *Stage, word string, r geom.Rect)
	// Lessons are the three pictures that How to play opens on.
	Lessons func(s *Stage) []Lesson
	// Help has a picture for each tip of the game's How to play, and lists the game's keys.
	Help func(s *Stage) (pictures []art.Sprite, keys lang.Text)
	// Chest stands for the game in What shall we play?
	Chest Chest
	// Goal stands in the top bar of a game that has no options to note.
	Goal lang.Text
	// Counted, where a game has it, names the scores in a replay's chart.
	Counted lang.Text
}

// Chosen are the options on a game's start screen, and whether all of them are allowed.
func (k Kit) Chosen() (options rules.Options, ok bool) {
	options, wrong := k.Options.Read()
	return options, wrong == ""
}

// Chest is a game's toy chest.
type Chest struct {
	Lining art.Lining
	// Motto sums the game up in about three words.
	Motto lang.Text
	// DrawToys draws the toys before the open lid, some seconds into their play.
	DrawToys func(s *Stage, lid geom.Rect, seconds float64)
}
