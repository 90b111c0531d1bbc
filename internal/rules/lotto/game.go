package lotto

import (
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// The limits of a table. A seat is never used twice, so leavers count.
const (
	MinPlayers = 2
	MaxPlayers = 20
)

// Game describes Lotto.
func Game() rules.Game {
	return rules.Game{
		ID: ID, Title: "Lotto", Style: rules.Calls,
		MinPlayers: MinPlayers, MaxPlayers: MaxPlayers, UsualPlayers: 4,
		Levels:  []rules.Level{rules.Easy, rules.Normal, rules.Sharp},
		Options: describeOptions(), New: newState,
		NewView: func() rules.View { return &View{} },
		Tell:    tell, Story: story, HowTo: howTo,
	}
}

func newState(players int, options rules.Options) (rules.State, error) {
	if IsFamily(options) {
		return NewFamily(players, options.Grids, Goal(options.Word(GoalKey)))
	}
	return New(players, options.Grids)
}

// New lays out a grid for each player of a race. Nobody has joined yet.
func New(players int, grids []rules.Grid) (*State, error) {
	if players < MinPlayers || players > MaxPlayers {
		return nil, errPlayers(players)
	}
	if len(grids) != players {
		return nil, lang.Errorf(`"grids" must have one grid for each of the %d players, not %d`, players, len(grids))
	}
	s := &State{}
	for _, grid := range grids {
		if err := s.AddSeat(grid); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// AddSeat lays out a grid for one more player, who has yet to join.
func (s *State) AddSeat(grid rules.Grid) error {
	seat := len(s.cards) + 1
	if s.status.Over {
		return rules.ErrOver
	}
	if seat > MaxPlayers {
		return errPlayers(seat)
	}
	if err := checkGrid(grid); err != nil {
		return lang.Errorf("the grid of player %d: %v", seat, err)
	}
	s.cards = append(s.cards, card{grid: grid})
	return nil
}

func errPlayers(players int) error {
	return lang.Errorf("a game of Lotto takes %d to %d players, not %d", MinPlayers, MaxPlayers, players)
}
