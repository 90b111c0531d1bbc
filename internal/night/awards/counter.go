package awards

import (
	"cmp"

	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
)

// Counter counts the deeds of one game, event by event.
type Counter struct {
	deeds Deeds
	// tallies are by seat, and then by member of its crew.
	tallies [][]Tally
	// game counts what only this game has. It is nil for a game with no awards of its own.
	game   func(rules.Event)
	rolled bool
}

// NewCounter begins a game. A player with no id gets the id of their name.
func NewCounter(setup table.Setup) *Counter {
	c := &Counter{deeds: Deeds{}, tallies: make([][]Tally, len(setup.Players))}
	for i, player := range setup.Players {
		for _, member := range player.Members() {
			tally := Tally{played: 1}
			tally.add(crewmates, len(player.Members())-1)
			tally.addIf(cards, setup.Game == lotto.ID)
			c.deeds[cmp.Or(member.Person, record.NamedID(member.Name))] = tally
			c.tallies[i] = append(c.tallies[i], tally)
		}
	}
	switch setup.Game {
	case lcr.ID:
		c.game = (&lcrCounter{Counter: c, empty: map[rules.Seat]bool{}}).count
	case flying.ID:
		c.game = c.countFlight
	case lotto.ID:
		c.game = (&lottoCounter{Counter: c, runs: map[rules.Seat]run{}}).count
	}
	return c
}

// Count takes the game's next event.
func (c *Counter) Count(e rules.Event) {
	if e.Kind == rules.Rolled {
		c.doer(e).add(rolled, 1)
		c.doer(e).addIf(opened, !c.rolled)
		c.rolled = true
	}
	if c.game != nil {
		c.game(e)
	}
}

// Finish takes the game's standings, and gives its deeds.
func (c *Counter) Finish(standings []rules.Place) Deeds {
	for _, place := range standings {
		for _, tally := range c.tallies[place.Seat.Index()] {
			tally.addIf(won, place.Rank == 1)
			tally.addIf(second, place.Rank == 2)
			tally.addIf(third, place.Rank == 3)
		}
	}
	return c.deeds
}

// doer is the tally of whoever made an event's move: in a crew, one member.
func (c *Counter) doer(e rules.Event) Tally { return c.tallies[e.Seat.Index()][max(1, e.Member)-1] }

// at is the tally of a seat, in a game that has no crews.
func (c *Counter) at(seat rules.Seat) Tally { return c.tallies[seat.Index()][0] }
