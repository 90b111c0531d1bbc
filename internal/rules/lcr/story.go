package lcr

import (
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// career is what happened to one seat in a game.
type career struct {
	rolls, onlyDots, comebacks, gifts, jackpots int
	// passed is set once the seat has been a pass away from going out.
	passed bool
	empty  bool
	// lastChip is set if the seat won with an empty hand.
	lastChip bool
}

func (c *career) holds(chips int) {
	if c.empty && chips > 0 {
		c.comebacks++
	}
	c.empty = chips == 0
}

func (c *career) does(e Event) {
	switch e.Kind {
	case rules.Rolled:
		c.rolls++
		if onlyDots(e.Dice) {
			c.onlyDots++
		}
	case ChipMoved, Took:
		c.holds(e.Chips())
	case Jackpot:
		c.jackpots++
	case Passed:
		c.passed = c.passed || e.Passes() == PassesToGoOut-1
	case rules.Won:
		c.lastChip = e.Chips() == 0
	}
}

func careerOf(events []rules.Event, seat rules.Seat) (c career) {
	for _, event := range events {
		e := Event(event)
		switch {
		case e.Kind == Anted: // New chips for all are no comeback.
			c.empty = false
		case e.Seat == seat:
			c.does(e)
		case e.Other == seat:
			c.holds(e.OtherChips())
			if e.Kind == ChipMoved {
				c.gifts++
			}
		}
	}
	return c
}

// story picks the rarest thing that the winner did.
func story(events []rules.Event, winner rules.Seat) lang.Phrase {
	switch c := careerOf(events, winner); {
	case c.rolls == 0:
		return lang.Later("Won without rolling once")
	case c.lastChip:
		return lang.Later("Paid the very last chip, and won")
	case c.jackpots > 0:
		return lang.Later("Rolled three W, and took the jackpot")
	case c.comebacks > 1:
		return lang.Later("Back from no chips %d times", c.comebacks)
	case c.comebacks == 1 && c.passed:
		return lang.Later("One pass from out, and came back")
	case c.comebacks == 1:
		return lang.Later("Came back from no chips")
	case c.gifts > 2:
		return lang.Later("Never ran out, with %d chips from the neighbours", c.gifts)
	case c.onlyDots > 1:
		return lang.Later("Kept every chip on %d rolls", c.onlyDots)
	default:
		return lang.Later("Never ran out of chips")
	}
}
