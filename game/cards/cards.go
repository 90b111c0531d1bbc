// Package cards is the dialog of a party's Lotto cards, where they are printed and changed.
package cards

import (
	"cmp"
	"slices"
	"strconv"

	"lcr/game/export"
	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
	"lcr/render/lottocard"
)

const columns, rows = 2, 2

// Dialog shows everyone's card under the family rule. Its zero value is closed.
type Dialog struct {
	open  bool
	pages ui.Pages
	// picked has the ticks that were set or cleared since the dialog opened.
	picked   map[party.ID]bool
	question stage.Question
	export   export.Dialog
}

// Button opens the dialog. It is nil unless the party's next game is played with the people's own cards.
func (d *Dialog) Button(s *stage.Stage, session *client.Session) *stage.Action {
	if !lotto.IsFamily(session.Table.Options) {
		return nil
	}
	return &stage.Action{
		Button: ui.Button{ID: "cards", Label: s.Say("Cards"), Sign: art.SignPrinter},
		Do:     func() { *d = Dialog{open: true, picked: map[party.ID]bool{}} },
	}
}

// Frame shows the dialog while it is open.
func (d *Dialog) Frame(s *stage.Stage, session *client.Session) {
	d.open = d.open && lotto.IsFamily(session.Table.Options) // A cohost may pick the race.
	if d.open {
		d.list(s, session)
	}
	d.question.Frame(s)
	d.export.Frame(s)
}

func (d *Dialog) list(s *stage.Stage, session *client.Session) {
	const gap = 14
	people := holders(session)
	body := s.Dialog("cards", s.Say("Cards"), 1120, 696)
	foot := body.CutBottom(stage.ButtonHeight+6, gap)
	head, chosen := body.CutTop(34, 12).Shift(0, -8).Pad(8, 0), d.chosen(session, people)
	s.Text(s.Say("%d ticked", len(chosen)), head.CutRight(240, gap), canvas.Heavy(canvas.Body).In(art.Gold).Right())
	s.Text(cmp.Or(savedCards(s, session), s.Say("Who needs a card on paper?")), head, canvas.Heavy(canvas.Body))

	back, everyone, printing := foot.CutLeft(150, gap), foot.CutLeft(170, gap), foot.CutRight(280, gap)
	pager := foot.Middle(ui.PagerWidth, 48)
	first, end := s.Pager(pager, body, "cards", &d.pages, len(people), columns*rows)
	for i := first; i < end; i++ {
		ticked := slices.ContainsFunc(chosen, func(chair protocol.Chair) bool { return chair.Person.ID == people[i].Person.ID })
		d.entry(s, session, people[i], i+1, ticked, body.Cell(i-first, columns, rows, 18).Pad(7, 0))
	}
	if s.Button(printing, ui.Button{
		ID: "print", Label: s.Say("Print cards"), Sign: art.SignPrinter, Main: true, Disabled: len(chosen) == 0,
	}) {
		d.export.Start(s, sheets(s, session, chosen))
	}
	d.everyoneButton(s, everyone.Pad(0, 5), people, len(chosen) == len(people))
	if s.Button(back.Pad(0, 5), ui.Button{ID: "close", Label: s.Say("Back"), Key: ui.Back}) {
		d.open = false
	}
}

// holders are the people with a card. Those who have no phone come first.
func holders(session *client.Session) []protocol.Chair {
	var without, with []protocol.Chair
	for _, chair := range session.Table.Chairs {
		switch {
		case chair.Bot != rules.Person || chair.Grid == rules.Grid{}:
		case hasPhone(session, chair):
			with = append(with, chair)
		default:
			without = append(without, chair)
		}
	}
	return append(without, with...)
}

func hasPhone(session *client.Session, chair protocol.Chair) bool {
	return chair.Own && chair.ID != session.Me
}

// savedCards warns that the cards on show may not be those of a saved game. It is empty if there is none.
func savedCards(s *stage.Stage, session *client.Session) string {
	if _, saved := session.Table.SaveOf(lotto.ID); saved {
		return s.Say("The saved game keeps the cards that it began with.")
	}
	return ""
}

// chosen are the people who are ticked. Until a tick is changed, they are those with neither a phone nor paper,
// or else all who have no phone.
func (d *Dialog) chosen(session *client.Session, people []protocol.Chair) []protocol.Chair {
	lacksPaper := func(chair protocol.Chair) bool { return !chair.Printed && !hasPhone(session, chair) }
	anyLacks := slices.ContainsFunc(people, lacksPaper)
	return slices.DeleteFunc(slices.Clone(people), func(chair protocol.Chair) bool {
		if ticked, picked := d.picked[chair.Person.ID]; picked {
			return !ticked
		}
		return hasPhone(session, chair) || anyLacks && chair.Printed
	})
}

// entry draws a person's card, with what is known of it and New card below.
func (d *Dialog) entry(s *stage.Stage, session *client.Session, chair protocol.Chair, nth int, ticked bool, r geom.Rect) {
	id := ui.ID(strconv.Itoa(nth))
	below := r.CutBottom(38, 9)
	room, pressed := s.Card(r, ui.Spot{ID: "card-" + id, Label: chair.Name, Selected: ticked})
	if pressed {
		d.picked[chair.Person.ID] = !ticked
	}
	drawCard(s, room, chair, ticked)
	if ticked {
		s.CheckMark(r)
	} else {
		s.Pill(geom.Around(r.At(0, 0).Shift(8, 8), 40, 40), art.Cream, 2)
	}

	button := ui.Button{
		ID: "new-card-" + id, Label: s.Say("New card"), Sign: art.SignRepeat,
		Disabled: !session.May(protocol.NewGrid) || !session.Hosts() && chair.ID != session.Me,
	}
	if s.Button(below.CutRight(210, 8), button) {
		d.newCard(s, session, chair)
	}
	switch {
	case chair.Printed:
		drawNote(s, below, art.SignPrinter, s.Say("Printed"))
	case hasPhone(session, chair):
		drawNote(s, below, art.SignPhone, s.Say("Has a phone"))
	}
}

func drawCard(s *stage.Stage, r geom.Rect, chair protocol.Chair, ticked bool) {
	const nameHeight, gridHeight = 28, 124
	figure := render.Figure{Who: chair.Character}
	if ticked {
		figure.Mood = art.Delighted
	}
	name := r.CutTop(nameHeight, 0)
	s.Text(chair.Name, name.Pad(24, 0), canvas.Heavy(canvas.Body).In(art.Ink).Centered())
	grid := lottocard.Fit(r.CutBottom(gridHeight, 0))
	side := min(r.W-grid.W-4, gridHeight)
	grid.X = r.Right() - grid.W
	figure.Draw(s.Canvas, geom.Around(geom.Pt((r.X+grid.X)/2, grid.Center().Y), side, side))
	lottocard.Card(s.Canvas, s.Theme, grid, &chair.Grid, nil)
}

func drawNote(s *stage.Stage, r geom.Rect, sign art.Sign, text string) {
	s.Sprite(sign.Sprite(), r.CutLeft(r.H, 2).Inset(6), art.Lilac)
	s.Text(text, r, canvas.Quiet(canvas.Body-2))
}

func (d *Dialog) newCard(s *stage.Stage, session *client.Session, chair protocol.Chair) {
	change := func() { session.Send(protocol.Request{Type: protocol.NewGrid, Person: chair.Person.ID}) }
	if !chair.Printed {
		change()
		return
	}
	detail := s.Say("%s has this card on paper. That paper will no longer count in new games.", chair.Name)
	d.question = stage.Question{
		Title:  s.Say("Change a printed card?"),
		Detail: s.Language.Sentences(detail, savedCards(s, session)),
		Yes:    s.Say("New card"), Then: change,
	}
}

func (d *Dialog) everyoneButton(s *stage.Stage, r geom.Rect, people []protocol.Chair, allTicked bool) {
	button := ui.Button{ID: "tick-all", Label: s.Say("Tick all"), Disabled: len(people) == 0}
	if allTicked {
		button.Label = s.Say("Tick none")
	}
	if s.Button(r, button) {
		for _, chair := range people {
			d.picked[chair.Person.ID] = !allTicked
		}
	}
}
