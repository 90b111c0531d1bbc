package lotto

import (
	"slices"

	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Family is a game by the family rule. Everyone is dealt in at the start, and the calls are its only moves.
type Family struct {
	sheet
	goal               Goal
	firstLine, winners []rules.Seat
}

// NewFamily deals a grid to each player.
func NewFamily(players int, grids []rules.Grid, goal Goal) (*Family, error) {
	dealt, err := New(players, grids)
	if err != nil {
		return nil, err
	}
	for i := range dealt.cards {
		dealt.cards[i].seated = true
	}
	return &Family{sheet: dealt.sheet, goal: goal}, nil
}

// Apply plays a call. An illegal move changes nothing.
func (f *Family) Apply(move rules.Move) ([]rules.Event, error) {
	verb, piece, ok := move.Split()
	switch {
	case f.status.Over:
		return nil, rules.ErrOver
	case !ok || verb != Call:
		return nil, lang.Errorf("expected call:NUMBER, the only move of the family rule")
	case piece < 1 || piece > Pieces:
		return nil, lang.Errorf("expected a number from 1 to %d", Pieces)
	case len(f.seatsThat(func(c *card) bool { return c.needs(piece) })) == 0:
		return nil, lang.Errorf("expected a number that is on some grid and has not been called")
	}
	f.called = append(f.called, piece)
	called := []rules.Event{{Kind: Called, Number: piece, Count: f.Calls()}}
	marked := f.mark(piece)
	lined := f.awardLine(piece)
	return slices.Concat(called, marked, lined, f.awardGame()), nil
}

func (f *Family) mark(piece int) (events []rules.Event) {
	for _, seat := range f.seatsThat(func(c *card) bool { return c.holds(piece) }) {
		c := f.card(seat)
		c.won = append(c.won, piece)
		events = append(events, rules.Event{Kind: Marked, Seat: seat, Number: piece, Count: c.score()})
	}
	return events
}

// awardLine finds the game's first lines. Later ones only score.
func (f *Family) awardLine(piece int) (events []rules.Event) {
	if len(f.firstLine) > 0 {
		return nil
	}
	f.firstLine = f.seatsThat(func(c *card) bool { return c.toLine() == 0 })
	for _, seat := range f.firstLine {
		c := f.card(seat)
		events = append(events, rules.Event{Kind: Lined, Seat: seat, Number: piece, Count: c.score(), OtherCount: c.lineOf(piece) + 1})
	}
	return events
}

func (f *Family) awardGame() (events []rules.Event) {
	f.winners = f.firstLine
	if f.goal == FullGrid {
		f.winners = f.seatsThat((*card).full)
	}
	for _, seat := range f.winners {
		f.status = rules.Status{Over: true, Winner: f.winners[0]}
		events = append(events, rules.Event{Kind: rules.Won, Seat: seat, Count: f.card(seat).score()})
	}
	return events
}

// toGo is how many numbers a card lacks for the next prize.
func (f *Family) toGo(c *card) int {
	if f.goal == OneLine || len(f.firstLine) == 0 {
		return c.toLine()
	}
	return boxes - len(c.won)
}

// View says where the game stands. It has the grids, as one screen shows them all.
func (f *Family) View(names rules.Names, l lang.Language) rules.View {
	v := f.view(names)
	v.Goal, v.Called = f.goal, append([]int{}, f.called...)
	v.Winners, v.FirstLine = append([]rules.Seat{}, f.winners...), append([]rules.Seat{}, f.firstLine...)
	for i := range f.cards {
		v.Seats[i].Grid, v.Seats[i].ToGo = f.cards[i].grid, f.toGo(&f.cards[i])
	}
	switch {
	case f.status.Over:
		v.Prompt, v.Standings = sayWon(names.OfAll(f.winners), l), f.Standings(names, l)
	case f.goal == OneLine || len(f.firstLine) == 0:
		v.Prompt = l.Say("Playing for a line.")
	default:
		v.Prompt = l.Say("Playing for the full card.")
	}
	return v
}

// Standings put the winners first, together, and rank the others by score.
func (f *Family) Standings(names rules.Names, l lang.Language) []rules.Place {
	return f.standings(f.winners, names, l)
}
