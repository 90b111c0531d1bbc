package room

import (
	"cmp"
	"slices"
	"strings"

	"lcr/game/results"
	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
)

// departure asks before the player leaves, or a person is removed. The lobby says what would come of it.
type departure struct {
	// person is the one to remove, or empty for the player.
	person     party.ID
	title, yes string
	// otherwise is said if the lobby has nothing to say. If that is empty too, nothing is asked.
	otherwise string
	then      func()

	// text is empty until the lobby has answered.
	text string
	// payments are the ids of all that have been listed, so that a tick can be taken back.
	payments []string
	pages    ui.Pages
}

func (d *departure) asked() bool { return d.then != nil }
func (d *departure) open() bool  { return d.text != "" }

func (d *departure) request(c *client.Session) {
	c.Send(protocol.Request{Type: protocol.AskLeaving, Person: d.person})
}

// refresh asks again after a change at the table, which may change the answer.
func (d *departure) refresh(c *client.Session) {
	isGoing := func(chair protocol.Chair) bool { return chair.Person.ID == d.person }
	switch {
	case d.person != "" && !slices.ContainsFunc(c.Table.Chairs, isGoing):
		*d = departure{}
	case d.open():
		d.request(c)
	}
}

func (d *departure) hear(answer protocol.Departure) {
	if !d.asked() {
		return
	}
	d.text = cmp.Or(answer.Text, d.otherwise, d.text)
	for _, payment := range answer.Payments {
		// It has a line of its own below.
		d.text = cmp.Or(strings.TrimSpace(strings.Replace(d.text, payment.Text, "", 1)), d.text)
		if !slices.Contains(d.payments, payment.ID) {
			d.payments = append(d.payments, payment.ID)
		}
	}
	if !d.open() {
		d.goAhead()
	}
}

func (d *departure) goAhead() {
	then := d.then
	*d = departure{}
	then()
}

// debts are the payments of those who would go. The host can tick them first.
func (d *departure) debts(c *client.Session) []results.Debt {
	if !c.Table.Party {
		return nil
	}
	others := func(debt results.Debt) bool { return !slices.Contains(d.payments, debt.ID) }
	return slices.DeleteFunc(results.Debts(*c.Table.Evening), others)
}

func (d *departure) frame(s *stage.Stage, c *client.Session) {
	const perPage, pitch = 4, 58
	if !d.open() {
		return
	}
	debts := d.debts(c)
	height := pitch * float64(min(len(debts), perPage))
	if len(debts) > perPage {
		height += 40
	}
	teller := stage.Owl(art.Hopeful)
	for _, chair := range c.Table.Chairs {
		if chair.Person.ID == d.person {
			teller.Who, teller.Mood = chair.Character, art.Sweating
		}
	}
	body := s.Tell(stage.Message{Name: "question", Title: d.title, Text: d.text, Teller: teller, Below: height})
	buttons, list := body.CutBottom(stage.ButtonHeight, 12), body.CutBottom(height, 4)
	first, end := s.Pager(geom.R(list.X, list.Bottom()-36, list.W, 36), list, "payments", &d.pages, len(debts), perPage)
	for i, debt := range debts[first:end] {
		debt.Frame(s, c, list.CutTop(pitch-6, 6), first+i+1)
	}
	if s.Button(buttons.Cell(0, 2, 1, 14), ui.Button{ID: "no", Label: s.Say("Cancel"), Key: ui.Back}) {
		*d = departure{}
	} else if s.Button(buttons.Cell(1, 2, 1, 14), ui.Button{ID: "yes", Label: d.yes, Main: true}) {
		d.goAhead()
	}
}
