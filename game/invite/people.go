package invite

import (
	"fmt"
	"slices"
	"time"

	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/cast"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// PeopleDialog has the invitation and everybody at the table, with a party's host's powers over them.
type PeopleDialog struct {
	Open    bool
	pages   ui.Pages
	remover Remover
}

// attendee is a line of that dialog.
type attendee struct {
	protocol.Player
	// note says how they take part.
	note   lang.Text
	remove protocol.Request
}

// Frame draws the dialog while it is open.
func (d *PeopleDialog) Frame(s *stage.Stage, c *client.Session, invitation *Invitation) {
	const perPage = 8
	d.Open = d.Open && c.Table != nil
	if !d.Open {
		return
	}
	body := s.Dialog("people", s.Say("People"), 930, 640)
	invitation.Draw(s, body.CutLeft(380, 24), c.Table)
	foot, hosts := body.CutBottom(stage.ButtonHeight, 8), c.Table.Party && c.Creator()
	if s.Button(foot.CutRight(110, 10), ui.Button{ID: "close", Label: s.Say("Done"), Main: true}) || s.Take(ui.Back) {
		d.Open = false
	}
	if hosts {
		hostButtons(s, c, foot)
	}
	all := attendees(c)
	first, end := s.Pager(body.CutBottom(34, 4), body, "people", &d.pages, len(all), perPage)
	if len(all) == 0 {
		stage.NothingYet(s, body, cast.Nth(2), s.Say("Nobody is here yet."))
	}
	for i, person := range all[first:end] {
		row := body.Cell(i, 1, perPage, 6)
		s.Fill(row, ui.Corner, art.Well.Alpha(0.5))
		row = row.Pad(8, 5)
		remove := ui.Button{ID: ui.ID(fmt.Sprint("remove-", first+i+1)), Label: s.Say("Remove"), Tint: art.Rose}
		if hosts && s.Button(row.CutRight(100, 8), remove) {
			d.remover.Send(s, c, person.remove)
		}
		person.draw(s, row)
	}
}

func (a attendee) draw(s *stage.Stage, row geom.Rect) {
	note, style := s.Say(a.note), canvas.Quiet(canvas.Small)
	if word := stage.Absence(s, a.Player); word != "" {
		note, style = word, canvas.Heavy(canvas.Small).In(art.Loss)
	}
	s.Text(note, row.CutRight(110, 6), style.Right())
	if a.Character == "" {
		s.Sprite(art.SignPerson.Sprite(), row.CutLeft(row.H, 6).Inset(7), art.Lilac)
		s.Text(a.Name, row, canvas.Heavy(canvas.Lead))
		return
	}
	render.Portrait(s.Canvas, row, a.Character, a.Name, a.Bot != rules.Person, canvas.Heavy(canvas.Lead))
}

func attendees(c *client.Session) (all []attendee) {
	t := c.Table
	if !t.Party {
		lineup := t.Setup().Lineup()
		for i, player := range t.Players {
			player.Character = lineup[i]
			all = append(all, attendee{Player: player, note: role(c, player)})
		}
	}
	for _, chair := range t.Chairs {
		player := PlayerIn(chair)
		person := attendee{player, role(c, player), protocol.Request{Type: protocol.Remove, Name: chair.Name}}
		if chair.Seat == rules.Nobody {
			person.note = "Waiting (for a seat)"
		}
		all = append(all, person)
	}
	for _, onlooker := range t.Onlookers {
		player := protocol.Player{ID: onlooker.ID, Name: onlooker.Name, Away: onlooker.Away}
		all = append(all, attendee{player, "Watching (a guest)", protocol.Request{Type: protocol.Remove, Player: onlooker.ID}})
	}
	return all
}

// PlayerIn is the person in a chair.
func PlayerIn(chair protocol.Chair) protocol.Player {
	return protocol.Player{ID: chair.ID, Name: chair.Name, Bot: chair.Bot, Character: chair.Character, Away: chair.Away}
}

func role(c *client.Session, player protocol.Player) lang.Text {
	switch {
	case player.Bot != rules.Person:
		return "Bot"
	case player.ID == c.Me:
		return "At this screen"
	case player.ID == c.Table.Creator:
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
	if s.Kit(c.Table.Game).Style == rules.Turns {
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

// Remover ignores a second press on Remove, which would find the next person in the place of the first.
type Remover struct {
	last time.Time
}

// Send asks for the removal, unless the press is such a second one.
func (r *Remover) Send(s *stage.Stage, c *client.Session, remove protocol.Request) {
	const bounce = 600 * time.Millisecond
	if s.Now.Sub(r.last) >= bounce {
		c.Send(remove)
	}
	r.last = s.Now
}
