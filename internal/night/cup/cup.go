// Package cup picks the games of a cup, and says how long they take.
package cup

import (
	"slices"

	"lcr/internal/play/games"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

// MaxGames is the length of the longest cup.
const MaxGames = 9

// Lengths are the numbers of games that a cup may be planned with.
func Lengths() []int { return []int{3, 6, MaxGames} }

// Game is one game of a plan. The zero value is a game that the app picks.
type Game struct {
	Game    rules.GameID  `json:"game,omitempty"`
	Options rules.Options `json:"options,omitzero"`
}

// Same reports whether two games are played by the same rules.
func (g Game) Same(other Game) bool { return g.Game == other.Game && g.Options.Same(other.Options) }

// Checked is a game from outside the program with its options read, or else the zero Game.
func (g Game) Checked() Game {
	info, err := games.Find(g.Game)
	if err != nil {
		return Game{}
	}
	options, err := info.CheckOptions(g.Options)
	if err != nil {
		return Game{}
	}
	options.Grids = nil
	return Game{info.ID, options}
}

// Title is a short name, which tells a game from its other rule sets.
func (g Game) Title(l lang.Language) string {
	info, err := games.Find(g.Game)
	switch {
	case err != nil:
		return string(g.Game)
	case g.Game == lcr.ID && g.Options.On(lcr.DotsKey):
		return l.Say("Dots to win")
	case g.Game == lcr.ID:
		variant, _ := lcr.VariantOf(lcr.RulesOf(g.Options))
		return l.Say(variant.Title)
	case g.forALine():
		return l.Say("One-line Lotto")
	default:
		return l.Say(info.Title)
	}
}

// Summary says in a line what sets a game apart. It is empty for a game that the program lacks.
func (g Game) Summary(l lang.Language) string {
	switch {
	case g.Game == lcr.ID && g.Options.On(lcr.DotsKey):
		return l.Say("The last one with chips needs dots to win.")
	case g.Game == lcr.ID:
		variant, _ := lcr.VariantOf(lcr.RulesOf(g.Options))
		return l.Say(variant.Summary)
	case g.forALine():
		return l.Say("The first full line wins.")
	case g.Game == lotto.ID:
		return l.Say("Play on to the first full card.")
	case g.Game == flying.ID:
		return l.Say("Land on a rival to send them home.")
	default:
		return ""
	}
}

func (g Game) forALine() bool {
	return g.Game == lotto.ID && lotto.Goal(g.Options.Word(lotto.GoalKey)) == lotto.OneLine
}

func dice(set lcr.RuleSet) Game { return Game{lcr.ID, lcr.Options(set, lcr.MinChips)} }

func dots() Game {
	return Game{lcr.ID, lcr.Options(lcr.Classic, lcr.MinChips).With(lcr.DotsKey, lenient.Switch(true))}
}

func bingo(goal lotto.Goal) Game { return Game{lotto.ID, lotto.FamilyOptions(goal)} }

func planes() Game { return Game{flying.ID, flying.Game().Defaults()} }

// Choices are the games that a screen offers for a place in a plan.
func Choices() []Game {
	return []Game{
		dice(lcr.Knockout), dice(lcr.Classic), dice(lcr.Wild), dice(lcr.LastSeat), dots(),
		planes(), bingo(lotto.OneLine), bingo(lotto.FullGrid),
	}
}

// Bots is how many bots a party of some chairs needs for a cup. Somebody who is alone gets a full table.
func Bots(chairs int) int {
	switch chairs {
	case 0:
		return 0
	case 1:
		return lcr.Game().UsualPlayers - 1
	default:
		return max(0, lcr.MinPlayers-chairs)
	}
}

// crowd is the party from which on Wild drags, and a crew's members wait too long for a roll.
const crowd = 13

// Fill is a plan with the app's picks for some players in its open places.
func Fill(plan []Game, players int) []Game {
	filled, picks := slices.Clone(plan), picksFor(players)
	for i := range filled {
		switch {
		case filled[i].Game != "":
		case i == len(filled)-1: // The final is the game that everybody knows.
			filled[i] = dice(lcr.Knockout)
		default:
			filled[i] = picks[i]
		}
	}
	return filled
}

// picksFor has the games before the final of the longest cup. A shorter one takes the first of them.
func picksFor(players int) []Game {
	classic, line, grid := dice(lcr.Classic), bingo(lotto.OneLine), bingo(lotto.FullGrid)
	switch {
	case players >= crowd:
		return []Game{classic, line, dice(lcr.Knockout), planes(), dots(), dice(lcr.Knockout), grid, classic}
	case players <= flying.MaxPlayers: // Everybody has a plane of their own.
		return []Game{classic, planes(), dice(lcr.Wild), line, dots(), dice(lcr.LastSeat), grid, dice(lcr.Wild)}
	default:
		return []Game{classic, line, dice(lcr.Wild), planes(), dots(), dice(lcr.LastSeat), grid, dice(lcr.Wild)}
	}
}
