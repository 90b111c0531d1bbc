package awards

import (
	"strings"

	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
)

type lcrCounter struct {
	*counter
	empty  map[rules.Seat]bool
	potFed bool
}

func (c *lcrCounter) count(event rules.Event) {
	switch e := lcr.Event(event); e.Kind {
	case rules.Rolled:
		countRoll(c.at(e.Seat), string(e.Dice), e.Chips())
	case lcr.ChipMoved:
		c.holds(e.Seat, e.Chips())
		if e.Other == rules.Nobody {
			c.at(e.Seat).addIf(openedPot, !c.potFed)
			c.potFed = true
			return
		}
		c.holds(e.Other, e.OtherChips())
		c.at(e.Other).add(got, 1)
	case lcr.Took:
		c.holds(e.Other, e.OtherChips())
	case lcr.Jackpot:
		c.at(e.Seat).add(jackpots, 1)
	case lcr.Anted: // New chips for all are no comeback.
		clear(c.empty)
	}
}

func (c *lcrCounter) holds(seat rules.Seat, chips int) {
	c.at(seat).addIf(cameBack, c.empty[seat] && chips > 0)
	c.empty[seat] = chips == 0
}

func countRoll(t Tally, dice string, chips int) {
	shown := func(face lcr.Face) int { return strings.Count(dice, string(face)) }
	left, center, right, dot, wild := shown(lcr.Left), shown(lcr.Center), shown(lcr.Right), shown(lcr.Dot), shown(lcr.WildFace)
	alike, safe := max(left, center, right, dot, wild), left+center+right == 0
	t.add(held, chips)
	t.add(gave, left+right)
	t.add(gaveLeft, left)
	t.add(gaveRight, right)
	t.add(fedPot, center)
	t.add(dots, dot)
	t.add(wilds, wild)
	t.addIf(keptAll, safe)
	t.addIf(keptLast, safe && chips == 1)
	t.addIf(threeDice, len(dice) == lcr.MaxDice)
	t.addIf(pairs, alike == 2)
	t.addIf(triples, alike == 3)
	t.addIf(fullSets, left == 1 && center == 1 && right == 1)
}
