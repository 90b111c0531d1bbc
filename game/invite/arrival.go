package invite

import (
	"cmp"
	"slices"

	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/art"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// Arrival enters a table by its code. At a party that does not know the player it first asks "Is this you?".
type Arrival struct {
	// Code is the table's, until the player is there.
	Code string

	// typed is the text of the field for a code.
	typed string
	// offered are the people whom the player could be. A locked party takes nobody new.
	offered []protocol.Somebody
	locked  bool
	// awaited says whose agreement the player is waiting for.
	awaited string
	pages   ui.Pages
	// entering is set once the table has been asked for.
	entering bool
}

// Look asks where the code leads, if there is a code, and whether somebody of a name has been there.
func (a *Arrival) Look(c *client.Session, name string) {
	*a = Arrival{Code: a.Code, typed: a.typed}
	if a.Code != "" {
		c.Send(protocol.Request{Type: protocol.Look, Code: a.Code, Name: name})
	}
}

// AskCode is all that a window's party shows to a stranger. It reports whether the player has given up.
func (a *Arrival) AskCode(s *stage.Stage, c *client.Session) (cancelled bool) {
	if a.Code != "" {
		return false
	}
	about := s.Say("This party is by invitation. Scan or type the code on the host’s screen.")
	body := s.Tell(stage.Message{Name: "code", Title: s.Say("Have a code?"), Text: about, Teller: stage.Owl(art.Hopeful), Below: 60})
	buttons := body.CutBottom(stage.ButtonHeight, 14)
	s.Field(body.CutBottom(52, 8), &a.typed, ui.Field{ID: "code", Placeholder: s.Say("Table code")})
	if s.Focused() == "" {
		s.Focus("code")
	}
	cancelled = s.Button(buttons.Cell(0, 2, 1, 14), ui.Button{ID: "back", Label: s.Say("Back"), Key: ui.Back})
	if s.Button(buttons.Cell(1, 2, 1, 14), ui.Button{ID: "enter-code", Label: s.Say("Join"), Main: true, Disabled: a.typed == ""}) {
		a.Code = cmp.Or(client.CodeIn(a.typed), a.typed)
		a.Look(c, s.Name)
	}
	return cancelled
}

// Found enters the table that was looked at, unless the player must first say who they are.
func (a *Arrival) Found(c *client.Session, found *protocol.Preview) {
	offered := slices.Clone(found.Vacant)
	if namesake := found.Namesake; namesake != nil {
		offered = slices.DeleteFunc(offered, func(other protocol.Somebody) bool { return other.Person == namesake.Person })
		offered = slices.Insert(offered, 0, *namesake)
	}
	if found.You != nil || len(offered) == 0 {
		a.enter(c, "")
		return
	}
	a.offered, a.locked = offered, found.Locked
}

// Await shows that somebody must agree.
func (a *Arrival) Await(text string) { a.awaited = text }

// Refused goes back to the question, or gives up if none was asked.
func (a *Arrival) Refused() {
	a.awaited = ""
	if len(a.offered) == 0 {
		a.Code = ""
	}
}

// Entering reports whether the table has been asked for.
func (a *Arrival) Entering() bool { return a.entering }

func (a *Arrival) enter(c *client.Session, person party.ID) {
	a.entering = true
	c.Send(protocol.Request{Type: protocol.Enter, Code: a.Code, Person: person})
}

// Frame draws the question or the wait, if there is one, and reports whether the player has given up.
func (a *Arrival) Frame(s *stage.Stage, c *client.Session) (cancelled bool) {
	switch {
	case a.awaited != "":
		body := s.Tell(stage.Message{Name: "asked", Title: s.Say("One moment"), Text: a.awaited, Teller: stage.Owl(art.Hopeful)})
		if s.BackButton(&body, s.Say("Cancel")) {
			c.Ask(protocol.Leave)
			a.Refused()
		}
	case len(a.offered) > 0:
		cancelled = a.ask(s, c)
	}
	return cancelled
}

func (a *Arrival) ask(s *stage.Stage, c *client.Session) (cancelled bool) {
	const mostColumns, mostRows = 5, 2
	columns := min(mostColumns, max(3, len(a.offered)))
	rows := min(mostRows, (len(a.offered)+columns-1)/columns)
	body := s.Dialog("is-this-you", s.Say("Is this you?"), 1060, 410+130*float64(rows))
	foot := body.CutBottom(stage.ButtonHeight+8, 14)
	about := s.Say("Pick your name to get your chair and your score back.")
	s.Text(about, body.CutTop(36, 8), canvas.Plain(canvas.Body).Centered())
	fresh, cancel := foot.CutRight(400, 10), foot.CutLeft(190, 16)
	first, end := s.Pager(foot, body, "vacant", &a.pages, len(a.offered), columns*mostRows)
	for i, person := range a.offered[first:end] {
		cell := body.Cell(i, columns, rows, 14)
		cell.X += (cell.W + 14) * float64(max(0, columns-len(a.offered))) / 2
		room, picked := s.Card(cell, ui.Spot{ID: numbered("vacant", first+i), Label: person.Name})
		s.Text(person.Name, room.CutBottom(48, 0), canvas.Heavy(canvas.Lead).In(art.Ink).Centered())
		s.Vignette(room, art.CharacterColor(person.Character).Mix(art.White, 0.4), render.Figure{Who: person.Character, Mood: art.Hopeful})
		if picked {
			a.enter(c, person.Person)
		}
	}
	somebody := ui.Button{ID: "somebody", Label: s.Say("Somebody new"), Main: true, Disabled: a.locked}
	if a.locked {
		somebody.Hint = s.Say("Locked against newcomers")
	}
	if s.Button(fresh, somebody) {
		a.enter(c, protocol.NewPerson)
	}
	return s.Button(cancel, ui.Button{ID: "close", Label: s.Say("Cancel"), Key: ui.Back})
}
