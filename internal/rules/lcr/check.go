package lcr

import (
	"cmp"
	"errors"
	"math"

	"lcr/internal/rules"
)

// maxInHands is far beyond any real game, and lets the odds count chips in 16 bits.
const maxInHands = math.MaxInt16

// Check says why a position, or the events that led to it, cannot be LCR's.
func (v *View) Check(events []rules.Event) error {
	err := cmp.Or(
		v.checkHands(),
		checkEvents(events, len(v.Seats)),
		rules.InRange("the pot", v.Pot, 0, rules.MaxCount),
		v.checkAnte(),
		v.checkContenders(),
		rules.InRange("the count of takes", v.Takes, 0, MaxDice),
		rules.InRange("the count of dice", v.Dice, 0, MaxDice),
		rules.InRange("the seat on the left", int(v.Left), 0, len(v.Seats)),
		rules.InRange("the seat on the right", int(v.Right), 0, len(v.Seats)))
	for _, choice := range v.Choices {
		if choice.Verb != Take {
			return errors.New("a choice is no take")
		}
	}
	return err
}

func (v *View) checkHands() error {
	variant, err := VariantOf(v.Rules)
	if err != nil {
		return err
	}
	if v.GoesOut != variant.GoesOut {
		return errors.New("the view disagrees with its rules on going out")
	}
	if !v.Over && v.Seats[v.Turn.Index()].Chips == 0 {
		return errors.New("the seat to play has no chips")
	}
	inHands := 0
	for _, seat := range v.Seats {
		if seat.Out && (seat.Chips > 0 || !v.GoesOut) {
			return errors.New("a seat is out that cannot be")
		}
		err = cmp.Or(err, checkChips(seat.Chips), checkPasses(seat.Passes))
		inHands += seat.Chips
	}
	return cmp.Or(err, checkChips(inHands))
}

func (v *View) checkAnte() error {
	if !v.DotsToWin { // A released server sends no ante.
		return nil
	}
	return rules.InRange("the ante", v.Ante, MinChips, MaxChips)
}

func (v *View) checkContenders() (err error) {
	if v.Deciding == nil {
		return nil
	}
	for _, seat := range v.Deciding.Contenders {
		err = cmp.Or(err, rules.InRange("a contender's seat", int(seat), 1, len(v.Seats)))
	}
	return err
}

func checkChips(chips int) error { return rules.InRange("a count of chips", chips, 0, maxInHands) }

func checkPasses(passes int) error {
	return rules.InRange("a count of passes", passes, 0, PassesToGoOut)
}

// checkEvents sees that a move has one roll at most, before the payments that name its dice.
func checkEvents(events []rules.Event, seats int) error {
	dice := 0
	for _, e := range events {
		if e.Kind == rules.Rolled {
			if dice > 0 {
				return errors.New("one move has two rolls")
			}
			dice = len(e.Dice)
		}
		if err := Event(e).check(seats, dice); err != nil {
			return err
		}
	}
	return nil
}

func (e Event) check(seats, dice int) error {
	seat := rules.InRange("an event's seat", int(e.Seat), 1, seats)
	chips := checkChips(e.Chips())
	pot := rules.InRange("the pot", e.Pot(), 0, rules.MaxCount)
	switch e.Kind {
	case rules.Rolled, Pays:
		return cmp.Or(seat, rules.InRange("the count of dice", dice, 1, MaxDice))
	case ChipMoved:
		receiver := pot
		if e.Other != rules.Nobody {
			receiver = checkChips(e.OtherChips())
		}
		return cmp.Or(seat, chips, receiver, rules.InRange("a payment's die", e.Die(), 1, dice))
	case Took:
		return cmp.Or(seat, chips, checkChips(e.OtherChips()), rules.InRange("a rival's seat", int(e.Other), 1, seats))
	case Jackpot, Anted, rules.Won:
		return cmp.Or(seat, chips, pot)
	case Passed:
		return cmp.Or(seat, checkPasses(e.Passes()))
	case WentOut:
		return seat
	default:
		return nil
	}
}
