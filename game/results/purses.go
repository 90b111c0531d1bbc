package results

import (
	"fmt"
	"slices"

	"lcr/game/stage"
	"lcr/game/theatre"
	"lcr/internal/network/client"
	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/render"
)

// purses is the page where the host says who pays for whom.
type purses struct {
	// choosing is the person whose payer is being picked, if any.
	choosing       party.ID
	people, payers ui.Pages
}

func (p *purses) frame(s *stage.Stage, c *client.Session) picture {
	tonight := *c.Table.Evening
	t := drawPage(s, s.Say("Pay for others"), s.Say("Pick a person, and then who pays for them."))
	t.drawTable(rimDepth + 60)
	first, end := t.Leaf("purses", &p.people, len(tonight.People), theatre.PeoplePerPage)
	for i, cell := range cardCells(t.list(), end-first) {
		person := tonight.People[first+i]
		card := cardOf(tonight, person)
		card.line, card.crowned, card.Mood = s.Say("Pays their own"), false, art.Idle
		card.Look = geom.Pt(2*(t.Area.Center().X-cell.Center().X)/t.Area.W, 0)
		card.Tilt = 0.06 * float64(i%3-1)
		if card.payer != nil {
			card.line, card.ink = s.Say("%s pays", card.payer.Name), art.Gain
			card.Mood = art.Delighted
		}
		if card.pick(s, cell, ui.Spot{ID: ui.ID(fmt.Sprint("purse-", first+i+1))}) {
			p.choosing = person.Person
		}
	}
	t.drawNote(s.Say("This lasts for the evening."))
	return t
}

// dialog asks who pays for the chosen person.
func (p *purses) dialog(s *stage.Stage, c *client.Session) {
	people := c.Table.Evening.People
	chosen := standingOf(people, p.choosing)
	if chosen < 0 {
		return
	}
	person := people[chosen]
	height := 700.0
	if len(people) <= cardsInARow {
		height = 580
	}
	body := s.Dialog("payer", s.Say("Who pays for %s?", person.Name), 1040, height)
	foot := geom.R(body.X, body.Bottom()-50, body.W, 44)
	first, end := s.Pager(foot, body, "payers", &p.payers, len(people), theatre.PeoplePerPage)
	if s.BackButton(&body, s.Say("Cancel")) {
		p.choosing = ""
	}
	for i, cell := range cardCells(body, end-first) {
		payer := people[first+i]
		card := card{Figure: render.Figure{Who: payer.Character}, name: payer.Name, ink: art.Lilac}
		request := protocol.Request{Type: protocol.SetPurse, Person: person.Person, PaidBy: payer.Person}
		if payer.Person == person.Person {
			card.line, request.PaidBy = s.Say("Pays their own"), ""
		}
		spot := ui.Spot{ID: ui.ID(fmt.Sprint("payer-", first+i+1)), Selected: request.PaidBy == person.PaidBy}
		if card.pick(s, cell, spot) {
			c.Send(request)
			p.choosing = ""
		}
	}
}

// standingOf is the index of a person's standing, or -1.
func standingOf(people []ledger.Standing, person party.ID) int {
	return slices.IndexFunc(people, func(s ledger.Standing) bool { return person != "" && s.Person == person })
}
