package flying

import (
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// View is where a game of Flying Chess stands.
type View struct {
	rules.Overview
	// Choosing is set while a lucky wheel awaits its choice.
	Choosing bool       `json:"choosing"`
	Seats    []SeatView `json:"seats"`
}

// SeatView is one player's part of a view.
type SeatView struct {
	Name   string `json:"name"`
	Square int    `json:"square"`
	Paused bool   `json:"paused"`
}

// Scores are the squares that the planes stand on.
func (v *View) Scores() []int {
	scores := make([]int, len(v.Seats))
	for i, seat := range v.Seats {
		scores[i] = seat.Square
	}
	return scores
}

// View says where the game stands.
func (s *State) View(names rules.Names, l lang.Language) rules.View {
	v := &View{Overview: rules.OverviewOf(ID, s.status, s.Choices()), Choosing: s.choosing}
	for i, p := range s.planes {
		v.Seats = append(v.Seats, SeatView{names.Of(rules.SeatAt(i)), p.square, p.paused})
	}
	for i, c := range v.Choices {
		v.Choices[i].Label = l.Say("Bomb %s back to %d", names.Of(c.Rival), c.RivalCount)
		if c.Verb == Swap {
			v.Choices[i].Label = l.Say("Swap with %s, to %d", names.Of(c.Rival), c.Count)
		}
	}
	if s.status.Over {
		v.Prompt, v.Standings = l.Say("%s wins!", names.Of(s.status.Winner)), s.standings(names, l)
	} else {
		v.Prompt = v.Ask(names.Of(s.status.Turn), l)
	}
	return v
}

// Ask says what is awaited of the seat to act.
func (v *View) Ask(name string, l lang.Language) string {
	if v.Choosing {
		return l.Say("%s to choose: swap or bomb.", name)
	}
	return l.Say("%s to roll the die.", name)
}

func (s *State) standings(names rules.Names, l lang.Language) []rules.Place {
	places := make([]rules.Place, len(s.planes))
	for i, p := range s.planes {
		seat := rules.SeatAt(i)
		places[i] = rules.Place{Seat: seat, Name: names.Of(seat), Note: l.Say("ends on square %d", p.square)}
	}
	return rules.Ranked(places, []rules.Seat{s.status.Winner}, func(seat rules.Seat) int { return s.plane(seat).square })
}
