package lcr

import (
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// caption words an event for a screen, where a chip is given and passes left are lives.
// It is empty where the event's sentence serves.
func caption(e rules.Event, events []rules.Event, names rules.Names, l lang.Language) string {
	switch name := names.Of(e.Seat); {
	case e.Kind == Pays:
		return captionPayments(e, events, names, l)
	case e.Kind == WentOut:
		return l.Say("%s is out.", name)
	case e.Kind != Passed:
		return ""
	case Event(e).Passes() == 0:
		return l.Say("%s has no chips to roll.", name)
	case Event(e).Passes() == PassesToGoOut:
		return l.Say("%s loses the last life.", name)
	default:
		return l.Say("%s has no chips, and loses a life.", name)
	}
}

func captionPayments(pays rules.Event, events []rules.Event, names rules.Names, l lang.Language) string {
	first, firstSeat := paidFor(Left, pays.Dice, events)
	second, secondSeat := paidFor(Right, pays.Dice, events)
	pot, _ := paidFor(Center, pays.Dice, events)
	if second > 0 && (first == 0 || firstSeat == secondSeat) { // The last two are each other's only neighbour.
		first, firstSeat, second = first+second, secondSeat, 0
	}
	name, toFirst, toSecond := names.Of(pays.Seat), names.Of(firstSeat), names.Of(secondSeat)
	switch {
	case second > 0 && pot > 0:
		return l.Say("%s gives 1 each to %s, %s and the pot.", name, toFirst, toSecond)
	case second > 0:
		return l.Say("%s gives %d to %s and %d to %s.", name, first, toFirst, second, toSecond)
	case first > 0 && pot > 0:
		return l.Say("%s gives %d to %s and %d to the pot.", name, first, toFirst, pot)
	case first > 0:
		return l.Say("%s gives %d to %s.", name, first, toFirst)
	case pot > 0:
		return l.Say("%s gives %d to the pot.", name, pot)
	default:
		return ""
	}
}
