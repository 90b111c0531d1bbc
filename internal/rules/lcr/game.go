// Package lcr is the dice game Left, Center, Right.
package lcr

import (
	"fmt"

	"lcr/internal/rules"
)

// ID names the game in records.
const ID rules.GameID = "lcr"

// The limits of a table.
const (
	MinPlayers = 3
	MaxPlayers = 20
	MinChips   = 3
	MaxChips   = 99
	// MaxWildChips is lower, as a game of wild with more would hardly end.
	MaxWildChips = 10
	// MaxDice is the most dice that a player rolls.
	MaxDice = 3
	// PassesToGoOut is how many passes in a row put a seat out.
	PassesToGoOut = 2
)

// The rule sets.
const (
	Knockout rules.RuleSet = "knockout"
	LastSeat rules.RuleSet = "last-seat"
	Classic  rules.RuleSet = "classic"
	Wild     rules.RuleSet = "wild"
)

// Variant describes a rule set.
type Variant struct {
	Rules    rules.RuleSet
	Title    string
	Summary  string
	MaxChips int
	// GoesOut is set where passes are counted and put a seat out.
	GoesOut bool
}

// Variants lists the rule sets, the default first.
func Variants() []Variant {
	return []Variant{
		{Knockout, "Knockout", "Out after two passes. Last with chips wins.", MaxChips, true},
		{LastSeat, "Last seat", "Out after two passes. Play to the last seat.", MaxChips, true},
		{Classic, "Classic", "Nobody goes out. Last with chips wins.", MaxChips, false},
		{Wild, "Wild", "Classic, but a W takes a rival's chip.", MaxWildChips, false},
	}
}

// VariantOf finds a rule set by name.
func VariantOf(name rules.RuleSet) (Variant, error) {
	var known []string
	for _, v := range Variants() {
		if v.Rules == name {
			return v, nil
		}
		known = append(known, string(v.Rules))
	}
	return Variant{}, fmt.Errorf("rules must be %s, not %.40q", rules.List(known, "or"), name)
}

// Game describes LCR.
func Game() rules.Game {
	return rules.Game{
		ID: ID, Title: "Left, Center, Right",
		MinPlayers: MinPlayers, MaxPlayers: MaxPlayers,
		Defaults: rules.Options{Rules: Knockout, Chips: MinChips},
		New:      func(players int, o rules.Options) (rules.State, error) { return New(players, o) },
		Tell:     tell,
		Best:     poorest,
		HowTo:    howTo,
	}
}

// New deals the chips for a game.
func New(players int, options rules.Options) (*State, error) {
	variant, err := VariantOf(options.Rules)
	if err != nil {
		return nil, err
	}
	if players < MinPlayers || players > MaxPlayers {
		return nil, fmt.Errorf("LCR takes %d to %d players, not %d", MinPlayers, MaxPlayers, players)
	}
	if options.Chips < MinChips || options.Chips > variant.MaxChips {
		return nil, fmt.Errorf("chips must be from %d to %d under %s rules, not %d",
			MinChips, variant.MaxChips, variant.Rules, options.Chips)
	}
	s := &State{variant: variant, hands: make([]hand, players), status: rules.Status{Turn: 1}}
	for i := range s.hands {
		s.hands[i].chips = options.Chips
	}
	return s, nil
}
