package rules

import (
	"slices"

	"lcr/internal/text/lang"
)

// GameID is a game's name in records, flags and messages.
type GameID string

// Style is how the players of a game get to move.
type Style string

// The styles of play.
const (
	// Turns: one seat moves at a time.
	Turns Style = "turns"
	// Calls: everyone has a grid, and pieces are called.
	Calls Style = "calls"
)

// Level is how well a bot plays.
type Level string

// The levels.
const (
	// Person marks a seat that is no bot.
	Person Level = ""
	// Easy chooses at random.
	Easy Level = "easy"
	// Normal and Sharp, with Easy, are how quickly and surely a bot claims in a game of calls.
	Normal Level = "normal"
	Sharp  Level = "sharp"
	// Expert makes the best choices we know, where a game has any.
	Expert Level = "expert"
)

// Title names the level.
func (l Level) Title() lang.Text {
	return map[Level]lang.Text{Easy: "Easy", Normal: "Normal", Sharp: "Sharp", Expert: "Expert"}[l]
}

// Player names who plays at the level.
func (l Level) Player() lang.Text {
	return map[Level]lang.Text{
		Person: "Person", Easy: "Easy bot", Normal: "Normal bot", Sharp: "Sharp bot", Expert: "Expert bot",
	}[l]
}

// Game describes one of the games. It is all that shared code knows of it.
type Game struct {
	ID                     GameID
	Title                  lang.Text
	Style                  Style
	MinPlayers, MaxPlayers int
	// UsualPlayers is how many chairs a first run sets out, if that is more than MinPlayers.
	UsualPlayers int
	// Crews is set if a party that is too large for it shares its seats.
	Crews bool
	// Options are in the order in which they are read.
	Options []Option
	// Levels are those that its bots are offered in, the weakest first.
	Levels []Level
	// Die is the die thrown under some options. It is nil in a game without dice.
	Die func(options Options) Die
	// NewPacer makes the pacer of one game. It is nil in a game of calls, whose pace is the caller's.
	NewPacer func() Pacer
	// Out reports whether a seat has left the game for good. It is nil in a game where nobody goes out.
	Out func(view View, seat Seat) bool
	// New sets up a game from options that have been read, or says that the number of players is wrong.
	New func(players int, options Options) (State, error)
	// NewView makes an empty view, to read one from a server into.
	NewView func() View
	// Tell fills in the sentences of the events of one move. It is apart from
	// Apply so that simulations and statistics do not pay for words.
	Tell func(events []Event, names Names, l lang.Language)
	// Verbs name what a decision may do.
	Verbs map[Verb]lang.Text
	// Best picks the strongest of the choices of a decision, where a game has any.
	Best func(choices []Choice) Choice
	// Paid is the chips that each seat has put in so far. It is nil in a game that is not played for stakes.
	Paid func(view View) int
	// Antes is how often chips have been dealt, and Pot the chips in the middle, in a game that has Paid.
	Antes func(view View) int
	Pot   func(view View) int
	// Story is one true thing to say of the winner, from all the events of a game. It starts with no name.
	Story func(events []Event, winner Seat) lang.Phrase
	// HowTo explains the game to a newcomer, in words that suit any screen.
	HowTo func() []Tip
}

// Die is a kind of die.
type Die struct {
	Title lang.Text `json:"title"`
	// Faces has a character for each side, as records write it.
	Faces string `json:"faces"`
}

// Tip is one paragraph of a game's How to play.
type Tip struct {
	Title lang.Text `json:"title"`
	Text  lang.Text `json:"text"`
	// Under limits the tip to one of the game's rules.
	Under Condition `json:"under,omitzero"`
}

// TipsUnder limits some tips, in place.
func TipsUnder(condition Condition, tips []Tip) []Tip {
	for i := range tips {
		tips[i].Under = condition
	}
	return tips
}

// Tips are the game's How to play under some options.
func (g Game) Tips(options Options) []Tip {
	return slices.DeleteFunc(g.HowTo(), func(tip Tip) bool { return !tip.Under.Holds(options) })
}
