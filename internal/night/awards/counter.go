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

// Read replays a record for its deeds. It also gives the table as it ends, so that nobody need replay it again.
func Read(r record.Record) (Deeds, *table.Table, error) {
	c := newCounter(table.SetupOf(r))
	played, err := table.Scan(r, c.count)
	if err != nil {
		return nil, nil, err
	}
	c.countPlaces(played.View().Common().Standings)
	return c.deeds, played, nil
}

// counter counts the deeds of one game, event by event.
type counter struct {
	deeds Deeds
	// tallies are by seat, and then by member of its crew.
	tallies [][]Tally
	// game counts what only this game has. It is nil for a game with no awards of its own.
	game   func(rules.Event)
	rolled bool
}

// newCounter gives a player with no id the id of their name.
func newCounter(setup table.Setup) *counter {
	c := &counter{deeds: Deeds{}, tallies: make([][]Tally, len(setup.Players))}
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
		c.game = (&lcrCounter{counter: c, empty: map[rules.Seat]bool{}}).count
	case flying.ID:
		c.game = c.countFlight
	case lotto.ID:
		c.game = (&lottoCounter{counter: c, runs: map[rules.Seat]run{}}).count
	}
	return c
}

func (c *counter) count(e rules.Event) {
	if e.Kind == rules.Rolled {
		c.doer(e).add(rolled, 1)
		c.doer(e).addIf(opened, !c.rolled)
		c.rolled = true
	}
	if c.game != nil {
		c.game(e)
	}
}

func (c *counter) countPlaces(standings []rules.Place) {
	for _, place := range standings {
		for _, tally := range c.tallies[place.Seat.Index()] {
			tally.addIf(won, place.Rank == 1)
			tally.addIf(second, place.Rank == 2)
			tally.addIf(third, place.Rank == 3)
		}
	}
}

// doer is the tally of whoever made an event's move: in a crew, one member.
func (c *counter) doer(e rules.Event) Tally { return c.tallies[e.Seat.Index()][max(1, e.Member)-1] }

// at is the tally of a seat, in a game that has no crews.
func (c *counter) at(seat rules.Seat) Tally { return c.tallies[seat.Index()][0] }
