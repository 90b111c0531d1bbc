package flying

import (
	"cmp"
	"errors"
	"maps"

	"lcr/internal/rules"
)

// Check says why a position, or the events that led to it, cannot be one of Flying Chess.
func (v *View) Check(events []rules.Event) error {
	if v.Choosing && v.Over {
		return errors.New("a lucky wheel awaits a choice in a game that is over")
	}
	err := checkChoices(v.Choices)
	for _, seat := range v.Seats {
		err = cmp.Or(err, checkSquare(seat.Square))
	}
	for _, e := range events {
		err = cmp.Or(err, Event(e).check(len(v.Seats)))
	}
	return err
}

func checkSquare(square int) error { return rules.InRange("a square", square, Start, Finish) }

func checkChoices(choices []rules.Choice) (err error) {
	verbs := map[rules.Verb]bool{}
	for _, choice := range choices {
		verbs[choice.Verb] = true
		err = cmp.Or(err, checkSquare(choice.Count), checkSquare(choice.RivalCount))
	}
	if len(choices) > 0 && !maps.Equal(verbs, map[rules.Verb]bool{Swap: true, Bomb: true}) {
		return errors.New("a lucky wheel does not offer swaps and bombs")
	}
	return err
}

func (e Event) check(seats int) error {
	own := cmp.Or(rules.InRange("an event's seat", int(e.Seat), 1, seats), checkSquare(e.Square()))
	switch e.Kind {
	case rules.Rolled:
		return cmp.Or(own, rules.InRange("the count of dice", len(e.Dice), 1, 1))
	case Flew:
		return cmp.Or(own, rules.InRange("a flight's length", e.Steps(), 1, len(Faces)), checkSquare(e.Square()-e.Steps()))
	case Captured, Swapped, Bombed:
		return cmp.Or(own, rules.InRange("a rival's seat", int(e.Other), 1, seats), checkSquare(e.OtherSquare()))
	case Exploded, Warped, Paused, Spun, Missed, rules.Won:
		return own
	default:
		return nil
	}
}
