// Package lcr is the dice game Left, Center, Right.
package lcr

import (
	"lcr/internal/rules"
	"lcr/internal/text/lang"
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

// Game describes LCR.
func Game() rules.Game {
	return rules.Game{
		ID: ID, Title: "Left, Center, Right", Style: rules.Turns,
		MinPlayers: MinPlayers, MaxPlayers: MaxPlayers, UsualPlayers: 4,
		Options: describeOptions(),
		Levels:  []rules.Level{rules.Easy, rules.Expert},
		Die:     describeDie,
		New:     func(players int, options rules.Options) (rules.State, error) { return New(players, options) },
		NewView: func() rules.View { return &View{} },
		Verbs:   map[rules.Verb]lang.Text{Take: "Take"},
		Tell:    tell, NewPacer: newPacer, Best: poorest, Story: story, Out: out, HowTo: howTo,
		Paid: paid, Antes: antes, Pot: pot,
	}
}

// New deals the chips for a game whose options have been read.
func New(players int, options rules.Options) (*State, error) {
	variant, err := VariantOf(RulesOf(options))
	if err != nil {
		return nil, err
	}
	if players < MinPlayers || players > MaxPlayers {
		return nil, lang.Errorf("LCR takes %d to %d players, not %d", MinPlayers, MaxPlayers, players)
	}
	s := &State{
		variant: variant, ante: options.Number(ChipsKey), dotsToWin: options.On(DotsKey),
		hands: make([]hand, players), status: rules.Status{Turn: 1},
	}
	s.deal()
	return s, nil
}
