package rules

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

// maxEvents is far more than one move causes at the largest table.
const maxEvents = 200

// maxEventMs is far longer than any event takes to show.
const maxEventMs = 60_000

// Check says why a view and the events that led to it cannot be shown at a table with some seats.
// It is for what comes from another program. Kinds of event that it does not know may pass.
func (g Game) Check(view View, events []Event, seats int, options Options) error {
	if seats < g.MinPlayers || seats > g.MaxPlayers {
		return fmt.Errorf("%s is not played by %d", g.Title, seats)
	}
	if shown := len(view.Scores()); shown != seats {
		return fmt.Errorf("the view has %d seats and the table %d", shown, seats)
	}
	if len(events) > maxEvents {
		return fmt.Errorf("one move has %d events", len(events))
	}
	if err := g.checkOverview(view.Common(), seats); err != nil {
		return err
	}
	for _, e := range events {
		if err := g.checkEvent(e, seats, options); err != nil {
			return err
		}
	}
	return cmp.Or(view.CheckOptions(options), view.Check(events))
}

func (g Game) checkOverview(o *Overview, seats int) error {
	switch {
	case o.Game != g.ID:
		return fmt.Errorf("the view is not one of %s", g.Title)
	case o.Winner != Nobody && !o.Over:
		return errors.New("a game that goes on has a winner")
	case len(o.Winners) > 0 && o.Winners[0] != o.Winner:
		return errors.New("the winner is not the first of the winners")
	case o.Turn == Nobody && !o.Over && g.Style == Turns:
		return errors.New("it is nobody's turn")
	case len(o.Standings) > seats:
		return errors.New("the standings have more places than there are seats")
	case len(o.Choices) > seats*seats:
		return errors.New("there are too many choices")
	}
	err := cmp.Or(
		InRange("the count of moves", o.Moves, 0, MaxCount),
		InRange("the seat to play", int(o.Turn), 0, seats),
		InRange("the winner's seat", int(o.Winner), 0, seats),
		CheckSeats("a winner's seat", o.Winners, seats))
	for _, choice := range o.Choices {
		err = cmp.Or(err, InRange("a rival's seat", int(choice.Rival), 1, seats))
		if choice.Verb == "" {
			err = cmp.Or(err, errors.New("a choice has no verb"))
		}
	}
	for _, place := range o.Standings {
		err = cmp.Or(err, InRange("a seat of the standings", int(place.Seat), 1, seats), InRange("a place", place.Rank, 0, seats))
	}
	return err
}

func (g Game) checkEvent(e Event, seats int, options Options) error {
	if e.Kind == Rolled && (g.Die == nil || e.Dice == "" || strings.Trim(string(e.Dice), g.Die(options).Faces) != "") {
		return fmt.Errorf("%.10q is no throw of this game's dice", e.Dice)
	}
	least := 0
	if e.Kind == Rolled || e.Kind == Won {
		least = 1
	}
	return cmp.Or(
		InRange("an event's seat", int(e.Seat), least, seats),
		InRange("an event's time", e.Ms, 0, maxEventMs),
		InRange("an event's other seat", int(e.Other), 0, seats))
}

// Check passes everything. A game's own view replaces it, to check the numbers that its screens rely on.
func (o *Overview) Check([]Event) error { return nil }

// CheckOptions passes everything too.
func (o *Overview) CheckOptions(Options) error { return nil }

// CheckSeats is an error unless each seat of a list exists, and is higher than the one before.
func CheckSeats(name string, list []Seat, seats int) error {
	least := 1
	for _, seat := range list {
		if err := InRange(name, int(seat), least, seats); err != nil {
			return err
		}
		least = int(seat) + 1
	}
	return nil
}

// MaxCount bounds a count that the rules leave open, such as that of moves. No real game comes near it.
const MaxCount = 10_000_000

// InRange is an error that names a number, unless it is from least to most.
func InRange(name string, n, least, most int) error {
	if n < least || n > most {
		return fmt.Errorf("%s is %d, not from %d to %d", name, n, least, most)
	}
	return nil
}
