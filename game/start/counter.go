package start

import (
	"slices"

	"lcr/game/stage"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
)

// counter is the field for the number of players.
type counter struct {
	field ui.Number
	// counted is the number that the lobby has, or has been asked for since the table was heard of.
	counted int
	table   *protocol.Table
	// gone are the people whom a smaller number took away, and whom a larger number brings back.
	gone []party.Person
	// going is how many of the table's chairs have been asked to go.
	going int
}

// count draws the number of players. With phones it counts only the players at this screen.
func (r *Roster) count(s *stage.Stage, layout Layout) {
	p, c := r.party, &r.counter
	if !p.Hosts() {
		return
	}
	label, players := s.Say("Players"), len(r.chairs())
	c.field.Min, c.field.Max = r.game.MinPlayers, r.game.MaxPlayers
	if r.game.Crews {
		c.field.Max = party.MaxChairs
	}
	if p.WithPhones() {
		label, players = s.Say("At this screen"), len(r.here())
		c.field.Min, c.field.Max = 0, players+party.MaxChairs-len(r.chairs())
	}
	c.follow(p.Table, players)

	drawCounter(s, layout.players, label, "players", &c.field, func(toys geom.Rect) { drawPawns(s, toys, r.chairs()) })
	more := c.field.Value - c.counted
	c.counted = c.field.Value
	if more != 0 {
		r.resize(s, more)
	}
}

// follow shows the lobby's number whenever the table has been heard of.
func (c *counter) follow(t *protocol.Table, players int) {
	if t == c.table {
		return
	}
	if c.table == nil || players != c.counted {
		c.field.Set(players)
	}
	c.table, c.counted, c.going = t, c.field.Value, 0
}

// here are the chairs of the people and bots at this screen.
func (r *Roster) here() []protocol.Chair {
	return slices.DeleteFunc(slices.Clone(r.chairs()), func(chair protocol.Chair) bool { return !r.party.atScreen(chair) })
}

// resize adds chairs at this screen, or takes the last ones away.
func (r *Roster) resize(s *stage.Stage, more int) {
	r.closeName(s)
	c, here := &r.counter, r.here()
	for ; more < 0 && c.going < len(here); more++ {
		c.going++
		person := here[len(here)-c.going].Person
		r.party.Send(protocol.Request{Type: protocol.Remove, Person: person.ID})
		c.gone = append(c.gone, person)
	}
	for range more {
		if len(c.gone) == 0 {
			r.party.Ask(protocol.AddSeat)
			continue
		}
		r.party.seatAgain(c.gone[len(c.gone)-1])
		c.gone = c.gone[:len(c.gone)-1]
	}
}

// seatAgain gives a chair to somebody who has had one.
func (p *Party) seatAgain(person party.Person) {
	isRemoved := func(other protocol.Somebody) bool { return other.Person == person.ID }
	isRemembered := func(other party.Person) bool { return other.ID == person.ID }
	switch {
	case slices.ContainsFunc(p.Table.Removed, isRemoved):
		p.Send(protocol.Request{Type: protocol.LetBack, Person: person.ID})
	case slices.ContainsFunc(p.Table.Remembered, isRemembered):
		p.Send(protocol.Request{Type: protocol.AddSeat, Person: person.ID})
	case person.Bot != rules.Person:
		p.Send(protocol.Request{Type: protocol.AddBot, Character: person.Character, Level: person.Bot})
	default:
		p.Send(protocol.Request{Type: protocol.AddSeat, Character: person.Character})
	}
}
