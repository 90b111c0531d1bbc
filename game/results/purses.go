package results

import (
	"fmt"
	"slices"

	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
)

// peoplePerPage is how many people a page of purses, or of payers, lists.
const peoplePerPage = 21

// purses is the page where the host says who pays for whom.
type purses struct {
	// choosing is the person whose payer is being picked, if any.
	choosing       party.ID
	people, payers ui.Pages
}

func (p *purses) frame(s *stage.Stage, c *client.Session) picture {
	people := c.Table.Evening.People
	t := drawListPage(s, s.Say("Pay for others"), s.Say("Pick a person, and then who pays for them."))
	first, end := t.pager("purses", &p.people, len(people), peoplePerPage)
	for i, cell := range t.listCells(end-first, 3) {
		person := people[first+i]
		b := ui.Button{ID: ui.ID(fmt.Sprint("purse-", first+i+1)), Label: person.Name, Hint: s.Say("Pays their own")}
		if payer := standingOf(people, person.PaidBy); payer >= 0 {
			b.Hint, b.Tint = s.Say("%s pays", people[payer].Name), art.Mint
		}
		s.Sprite(art.Head(person.Character), cell.CutLeft(cell.H, 6), art.White)
		if s.Button(cell, b) {
			p.choosing = person.Person
		}
	}
	return t
}

// dialog asks who pays for the chosen person.
func (p *purses) dialog(s *stage.Stage, c *client.Session) {
	const columns, pitch = 3, 58
	people := c.Table.Evening.People
	chosen := standingOf(people, p.choosing)
	if chosen < 0 {
		return
	}
	person := people[chosen]
	rows := (min(len(people), peoplePerPage) + columns - 1) / columns
	body := s.Dialog("payer", s.Say("Who pays for %s?", person.Name), 860, 180+pitch*float64(rows))
	first, end := s.Pager(geom.R(body.X, body.Bottom()-44, body.W, 36), body, "payers", &p.payers, len(people), peoplePerPage)
	if s.CloseButton(&body, s.Say("Cancel")) {
		p.choosing = ""
	}
	for i, payer := range people[first:end] {
		b := ui.Button{ID: ui.ID(fmt.Sprint("payer-", first+i+1)), Label: payer.Name}
		request := protocol.Request{Type: protocol.SetPurse, Person: person.Person, PaidBy: payer.Person}
		if payer.Person == person.Person {
			b.Label, request.PaidBy = s.Say("Pays their own"), ""
		}
		b.Selected = request.PaidBy == person.PaidBy
		if s.Button(body.Cell(i, columns, rows, 8), b) {
			c.Send(request)
			p.choosing = ""
		}
	}
}

// standingOf is the index of a person's standing, or -1.
func standingOf(people []ledger.Standing, person party.ID) int {
	return slices.IndexFunc(people, func(s ledger.Standing) bool { return person != "" && s.Person == person })
}
