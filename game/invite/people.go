package invite

import (
	"cmp"
	"fmt"
	"slices"

	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// PeopleDialog has the invitation and everybody at the table, with the powers of a party's host over them.
type PeopleDialog struct {
	// Prompted is set while a prompt stands in the place of the title.
	Prompted bool
	Open     bool
	// Remove asks before a chair is taken away.
	Remove func(s *stage.Stage, who party.Person)

	pages ui.Pages
	// lending has an id while a phone is being picked for that person.
	lending party.Person
}

// attendee is a line of that dialog.
type attendee struct {
	protocol.Player
	// note says how they take part.
	note string
	// actions have ids that lack the line's number.
	actions []stage.Action
}

// Frame draws the dialog while it is open.
func (d *PeopleDialog) Frame(s *stage.Stage, c *client.Session, invitation *Invitation) {
	const perPage = 8
	d.Open = d.Open && c.Table != nil
	if !d.Open {
		d.lending.ID = ""
		return
	}
	body := s.Dialog("people", d.title(s), 930, 640)
	invitation.Draw(s, body.CutLeft(340, 20), c.Table)
	foot := body.CutBottom(stage.ButtonHeight, 8)
	d.closeButton(s, foot.CutRight(110, 10))
	if c.May(protocol.Lock) {
		hostButtons(s, c, foot)
	}

	all := slices.Concat(seated(s, c), d.chairs(s, c), onlookers(s, c), removed(s, c))
	if d.lending.ID != "" {
		all = d.borrowers(s, c)
	}
	first, end := s.Pager(body.CutBottom(34, 4), body, "people", &d.pages, len(all), perPage)
	if len(all) == 0 {
		stage.NothingYet(s, body, cast.Nth(2), s.Say("Nobody is here yet."))
	}
	for i, person := range all[first:end] {
		row := body.Cell(i, 1, perPage, 6)
		s.Fill(row, ui.Corner, art.Well.Alpha(0.5))
		row = row.Pad(8, 5)
		for _, action := range person.actions {
			action.ID += ui.ID(fmt.Sprint("-", first+i+1))
			action.Frame(s, row.CutRight(104, 6))
		}
		person.draw(s, row)
	}
}

func (d *PeopleDialog) title(s *stage.Stage) string {
	switch {
	case d.Prompted:
		return ""
	case d.lending.ID != "":
		return s.Say("Whose phone plays for %s?", d.lending.Name)
	default:
		return s.Say("People")
	}
}

func (d *PeopleDialog) closeButton(s *stage.Stage, r geom.Rect) {
	label, lending := s.Say("Done"), d.lending.ID != ""
	if lending {
		label = s.Say("Cancel")
	}
	if s.Button(r, ui.Button{ID: "close", Label: label, Main: true}) || s.Take(ui.Back) {
		d.Open = lending
		d.stopLending()
	}
}

func (a attendee) draw(s *stage.Stage, row geom.Rect) {
	note, style := a.note, canvas.Quiet(canvas.Small)
	if word := stage.Absence(s, a.Player); word != "" {
		note, style = word, canvas.Heavy(canvas.Small).In(art.Loss)
	}
	if len(a.actions) < 3 { // A third button leaves room only for the name.
		s.Text(note, row.CutRight(110, 6), style.Right())
	}
	if a.Character == "" {
		s.Sprite(art.SignPerson.Sprite(), row.CutLeft(row.H, 6).Inset(7), art.Lilac)
		s.Text(a.Name, row, canvas.Heavy(canvas.Lead))
		return
	}
	render.Portrait(s.Canvas, row, a.Character, a.Name, a.Bot != rules.Person, canvas.Heavy(canvas.Lead))
}

// seated lists the players of a table that is not a party.
func seated(s *stage.Stage, c *client.Session) (all []attendee) {
	if c.Table.Party {
		return nil
	}
	lineup := c.Table.Setup().Lineup()
	for i, player := range c.Table.Players {
		player.Character = lineup[i]
		all = append(all, attendee{Player: player, note: s.Say(role(c, player))})
	}
	return all
}

func (d *PeopleDialog) chairs(s *stage.Stage, c *client.Session) (all []attendee) {
	for _, chair := range c.Table.Chairs {
		player := protocol.Player{ID: chair.ID, Name: chair.Name, Bot: chair.Bot, Character: chair.Character, Away: chair.Away}
		line := attendee{Player: player, note: s.Say(role(c, player))}
		if chair.Seat == rules.Nobody {
			line.note = s.Say("Waiting (for a seat)")
		}
		line.note = cmp.Or(lentNote(s, c.Table, chair), line.note)
		if c.May(protocol.Remove) {
			line.actions = append(line.actions, removeAction(s, func() { d.Remove(s, chair.Person) }))
		}
		line.actions = append(line.actions, d.entrust(s, c, chair)...)
		if MayTakeBack(c, chair) {
			line.actions = append(line.actions, TakeBack(s, c, chair))
		}
		all = append(all, line)
	}
	return all
}

func onlookers(s *stage.Stage, c *client.Session) (all []attendee) {
	for _, onlooker := range c.Table.Onlookers {
		player := protocol.Player{ID: onlooker.ID, Name: onlooker.Name}
		line := attendee{Player: player, note: s.Say("Watching (a guest)")}
		if c.May(protocol.Remove) {
			remove := func() { c.Send(protocol.Request{Type: protocol.Remove, Player: onlooker.ID}) }
			line.actions = append(line.actions, removeAction(s, remove))
		}
		line.actions = append(line.actions, shareControls(s, c, onlooker.ID)...)
		all = append(all, line)
	}
	return all
}

func removed(s *stage.Stage, c *client.Session) (all []attendee) {
	for _, person := range c.Table.Removed {
		letBack := stage.Action{
			Button: ui.Button{ID: "let-back", Label: s.Say("Let back"), Tint: art.Mint},
			Do:     func() { c.Send(protocol.Request{Type: protocol.LetBack, Person: person.Person}) },
		}
		player := protocol.Player{Name: person.Name, Character: person.Character}
		all = append(all, attendee{player, s.Say("Removed"), []stage.Action{letBack}})
	}
	return all
}

func removeAction(s *stage.Stage, remove func()) stage.Action {
	return stage.Action{Button: ui.Button{ID: "remove", Label: s.Say("Remove"), Tint: art.Rose}, Do: remove}
}

// MayTakeBack reports whether a chair has moved to another phone, and this player can undo that.
func MayTakeBack(c *client.Session, chair protocol.Chair) bool {
	return chair.Moved && chair.ID != c.Me && (c.Hosts() || chair.MovedFrom == c.Me)
}

// TakeBack undoes a chair's move to another phone.
func TakeBack(s *stage.Stage, c *client.Session, chair protocol.Chair) stage.Action {
	return stage.Action{
		Button: ui.Button{ID: "take-back", Label: s.Say("Take back"), Tint: art.Sky},
		Do:     func() { c.Send(protocol.Request{Type: protocol.TakeBack, Person: chair.Person.ID}) },
	}
}

func role(c *client.Session, player protocol.Player) lang.Text {
	switch {
	case player.Bot != rules.Person:
		return "Bot"
	case player.ID == c.Me:
		return "At this screen"
	case c.Table.Hosts(player.ID):
		return "Host (a person)"
	default:
		return "Guest"
	}
}

func hostButtons(s *stage.Stage, c *client.Session, r geom.Rect) {
	lock := ui.Button{ID: "lock", Label: s.Say("Lock"), Hint: s.Say("No newcomers"), Selected: c.Table.Locked}
	if c.Table.Locked {
		lock.Label = s.Say("Locked")
	}
	if s.Button(r.CutLeft(150, 10), lock) {
		c.Send(protocol.Request{Type: protocol.Lock, On: !c.Table.Locked})
	}
	if c.May(protocol.SetTurnTime) {
		TurnTimeButton(s, c, r)
	}
}

// TurnTimeButton steps through the times allowed for a turn.
func TurnTimeButton(s *stage.Stage, c *client.Session, r geom.Rect) {
	times := []int{10, 20, 30, 60, 120, 600}
	if c.Table.Party {
		times = []int{0, 120, 60, 30, 20, 10}
	}
	label := s.Say("%d s for a turn", c.Table.TurnSeconds)
	if c.Table.TurnSeconds == 0 {
		label = s.Say("No turn timer")
	}
	if s.Button(r, ui.Button{ID: "turn-time", Label: label, Sign: art.SignRepeat}) {
		next := (slices.Index(times, c.Table.TurnSeconds) + 1) % len(times)
		c.Send(protocol.Request{Type: protocol.SetTurnTime, Seconds: times[next]})
	}
}
