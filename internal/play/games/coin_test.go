package games_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"lcr/internal/rules"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

// coinGame exists only in tests: the first to toss so many heads wins.
func coinGame() rules.Game {
	return rules.Game{
		ID: "coin", Title: "Heads", Style: rules.Turns, MinPlayers: 2, MaxPlayers: 3,
		Options: []rules.Option{{
			Key: "heads", Flag: "heads", Kind: rules.NumberOption, Label: "Heads to win",
			Default: lenient.Number(2), Least: 1, Most: 9, Format: 2,
		}},
		Levels: []rules.Level{rules.Easy},
		Die:    func(rules.Options) rules.Die { return rules.Die{Title: "Coin", Faces: "HT"} },
		New: func(players int, options rules.Options) (rules.State, error) {
			return &coinState{goal: options.Number("heads"), heads: make([]int, players), status: rules.Status{Turn: 1}}, nil
		},
		NewView: func() rules.View { return &coinView{} },
		Tell: func(events []rules.Event, names rules.Names, _ lang.Language) {
			events[0].Text = fmt.Sprintf("%s tosses %s.", names.Of(events[0].Seat), events[0].Dice)
		},
	}
}

type coinState struct {
	goal   int
	heads  []int
	status rules.Status
}

func (s *coinState) Status() rules.Status    { return s.status }
func (s *coinState) Choices() []rules.Choice { return nil }

func (s *coinState) Roll(dice *rand.Rand) rules.Move { return []rules.Move{"H", "T"}[dice.IntN(2)] }

func (s *coinState) Apply(move rules.Move) ([]rules.Event, error) {
	seat := s.status.Turn
	switch {
	case s.status.Over:
		return nil, rules.ErrOver
	case move == "H":
		s.heads[seat.Index()]++
	case move != "T":
		return nil, errors.New("expected H or T")
	}
	events := []rules.Event{{Kind: rules.Rolled, Seat: seat, Dice: move}}
	if s.heads[seat.Index()] == s.goal {
		s.status = rules.Status{Over: true, Winner: seat}
		return append(events, rules.Event{Kind: rules.Won, Seat: seat}), nil
	}
	s.status.Turn = rules.SeatAt(int(seat) % len(s.heads))
	return events, nil
}

func (s *coinState) View(rules.Names, lang.Language) rules.View {
	return &coinView{Overview: rules.Overview{Game: "coin", Status: s.status}, Heads: slices.Clone(s.heads)}
}

type coinView struct {
	rules.Overview
	Heads []int `json:"heads"`
}

func (v *coinView) Scores() []int { return v.Heads }
