package lcr

import (
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// View is where a game of LCR stands.
type View struct {
	rules.Overview
	Rules RuleSet `json:"rules"`
	// GoesOut says whether passes are counted.
	GoesOut bool `json:"goesOut"`
	Pot     int  `json:"pot"`
	// Ante is the chips that each seat is dealt, and Antes how often that has happened.
	Ante  int `json:"ante"`
	Antes int `json:"antes"`
	// NeedsDots is set under DotsToWin while the seat to act wins by rolling no L, C or R.
	DotsToWin bool `json:"dotsToWin"`
	NeedsDots bool `json:"needsDots"`
	// Takes counts the wild takes still to choose.
	Takes int `json:"takes"`
	// Dice, Left and Right describe the roll of the seat to act.
	Dice  int        `json:"dice"`
	Left  rules.Seat `json:"left"`
	Right rules.Seat `json:"right"`
	Seats []SeatView `json:"seats"`
	// Deciding is set while that roll could end the game.
	Deciding *Deciding `json:"deciding,omitempty"`
}

// SeatView is one player's part of a view.
type SeatView struct {
	Name   string `json:"name"`
	Chips  int    `json:"chips"`
	Passes int    `json:"passes"`
	Out    bool   `json:"out"`
}

// Scores are the chips in hand.
func (v *View) Scores() []int {
	scores := make([]int, len(v.Seats))
	for i, seat := range v.Seats {
		scores[i] = seat.Chips
	}
	return scores
}

// View says where the game stands.
func (s *State) View(names rules.Names, l lang.Language) rules.View {
	v := &View{
		Overview: rules.OverviewOf(ID, s.status, s.Choices()),
		Rules:    s.variant.Rules, GoesOut: s.variant.GoesOut, Pot: s.pot, Takes: s.takes,
		Ante: s.ante, Antes: s.antes, DotsToWin: s.dotsToWin,
	}
	for i, h := range s.hands {
		v.Seats = append(v.Seats, SeatView{names.Of(rules.SeatAt(i)), h.chips, h.passes, h.out})
	}
	if s.status.Over {
		v.Prompt = l.Say("%s wins!", names.Of(s.status.Winner))
		v.Standings = s.standings(names, l)
		return v
	}
	turn := s.status.Turn
	for i, c := range v.Choices {
		v.Choices[i].Label = l.Say("Take from %s", names.Of(c.Rival))
	}
	if s.takes == 0 {
		v.Dice, v.Left, v.Right = s.diceDue(), s.left(turn), s.right(turn)
		v.NeedsDots, v.Deciding = s.needsDots(), s.deciding()
	}
	if v.Deciding != nil {
		v.Deciding.Stakes = v.Stakes(l)
	}
	v.Prompt = v.Ask(names.Of(turn), l)
	return v
}

// Ask says what is awaited of the seat to act.
func (v *View) Ask(name string, l lang.Language) string {
	switch {
	case v.Takes > 0:
		return l.Say("%s to take %d chips.", name, v.Takes)
	case v.NeedsDots && v.Rules == Wild:
		return l.Say("Only %s has chips, and needs %d dots to win. A W counts.", name, v.Dice)
	case v.NeedsDots:
		return l.Say("Only %s has chips, and needs %d dots to win.", name, v.Dice)
	default:
		return l.Say("%s to roll %d dice.", name, v.Dice)
	}
}

// standings put the winner first, then the others by who held chips last.
func (s *State) standings(names rules.Names, l lang.Language) []rules.Place {
	var losers []rules.Place
	for i, h := range s.hands {
		if seat := rules.SeatAt(i); seat != s.status.Winner {
			note := l.Say("lasted %d rolls", h.emptiedAt)
			losers = append(losers, rules.Place{Seat: seat, Name: names.Of(seat), Note: note})
		}
	}
	note := l.Say("takes the pot of %d", s.pot)
	if s.pot == 0 {
		note = l.Say("has all the chips")
	}
	winner := rules.Place{Seat: s.status.Winner, Name: names.Of(s.status.Winner), Note: note}
	lasted := func(seat rules.Seat) int {
		if seat == winner.Seat {
			return s.rolls
		}
		return s.hand(seat).emptiedAt
	}
	return rules.Ranked(append(losers, winner), []rules.Seat{winner.Seat}, lasted)
}

// out is never true under DotsToWin, where a new ante can bring everyone back in.
func out(view rules.View, seat rules.Seat) bool {
	v := view.(*View)
	return v.Seats[seat.Index()].Out && !v.DotsToWin
}

func paid(view rules.View) int {
	v := view.(*View)
	return v.Ante * v.Antes
}

func antes(view rules.View) int { return view.(*View).Antes }

func pot(view rules.View) int { return view.(*View).Pot }
