package invite

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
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
	// picked is the key of the attendee whose actions are on offer.
	picked string
	// lending has an id while a phone is being picked for that person.
	lending party.Person
}

// attendee is a card of that dialog.
type attendee struct {
	protocol.Player
	// key stays theirs when others come and go.
	key string
	// note says how they take part.
	note string
	// actions have ids that lack the card's number.
	actions []stage.Action
}

// Frame draws the dialog while it is open.
func (d *PeopleDialog) Frame(s *stage.Stage, c *client.Session, invitation *Invitation) {
	d.Open = d.Open && c.Table != nil
	if !d.Open {
		d.lending.ID, d.picked = "", ""
		return
	}
	body := s.Dialog("people", d.title(s), 1230, 696).Pad(6, 2)
	foot := body.CutBottom(stage.ButtonHeight, 16)
	d.closeButton(s, foot.CutRight(200, 24))
	if c.May(protocol.Lock) {
		hostButtons(s, c, foot.Pad(0, 4))
	}
	side := body.CutLeft(body.W*0.3, 16)
	invitation.Draw(s, drawSlate(s, side), c.Table)

	all := slices.Concat(seated(s, c), d.chairs(s, c), onlookers(s, c), removed(s, c))
	if d.lending.ID != "" {
		d.cards(s, body, d.borrowers(s, c))
		return
	}
	bar := body.CutBottom(66, 4)
	d.cards(s, body, all)
	s.Fill(bar.Pad(-1, -2), 14, art.Ink)
	s.Shade(bar.Inset(2), 11, art.WoodDark.Mix(art.WoodLight, 0.35), art.WoodDark)
	d.actions(s, bar, all)
}

// drawSlate draws a blackboard, and returns the room on it.
func drawSlate(s *stage.Stage, r geom.Rect) geom.Rect {
	s.Fill(r.Inset(-1), 14, art.Ink)
	s.Shade(r.Inset(2), 11, art.WoodLight, art.WoodDark.Mix(art.WoodLight, 0.4))
	s.Shade(r.Inset(11), 6, art.FeltDark.Mix(art.Night, 0.6), art.FeltDark.Mix(art.Night, 0.2))
	return r.Inset(18)
}

// Asking reports whether the title is a question, which no prompt may cover.
func (d *PeopleDialog) Asking() bool { return d.lending.ID != "" }

// cards draws everybody: a few at tables, and a crowd as heads.
func (d *PeopleDialog) cards(s *stage.Stage, r geom.Rect, all []attendee) {
	const gap = 8
	columns := int(r.W / 185)
	switch {
	case len(all) == 0:
		stage.NothingYet(s, r, cast.Owl, s.Say("Nobody is here yet."))
		return
	case len(all) <= columns+1:
		d.table(s, r, all, 0)
		return
	case len(all) <= 2*columns:
		half := (len(all) + 1) / 2
		d.table(s, r.Cell(0, 1, 2, gap), all[:half], 0)
		d.table(s, r.Cell(1, 1, 2, gap), all[half:], half)
		return
	}
	rows := (min(len(all), cast.Count) + columns - 1) / columns
	var strip geom.Rect
	if len(all) > columns*rows {
		strip, rows = r.CutBottom(44, 8), rows-1
	}
	first, end := s.Pager(strip, r, "people", &d.pages, len(all), columns*rows)
	for i, person := range all[first:end] {
		room, pressed := s.Card(r.Cell(i, columns, rows, gap), d.spot(person, first+i))
		person.drawHead(s, room.CutLeft(min(room.H+8, 48), 2).Shift(-3, 0))
		s.Text(person.Name, room.Pad(-2, -5), canvas.Heavy(canvas.Body).In(art.Ink))
		if pressed {
			d.pick(person)
		}
	}
}

// table seats a few people in one picture, each behind their name. First is the index of the first among all.
func (d *PeopleDialog) table(s *stage.Stage, r geom.Rect, people []attendee, first int) {
	s.Scenery(r, art.Playroom)
	wall := r.Inset(canvas.InkLine)
	noted := slices.ContainsFunc(people, func(a attendee) bool { return a.remark(s) != "" })
	feltHeight, wordsHeight := geom.Clamp(math.Round(0.3*r.H), 88, 124), 82.0
	if !noted {
		feltHeight, wordsHeight = feltHeight-20, 48
	}
	felt := wall.CutBottom(feltHeight, 0)
	width := min(300, (wall.W-16)/float64(len(people)))
	size := math.Floor(min(wall.H, 1.16*width))
	row := r.Middle(width*float64(len(people)), r.H)
	var figures []render.Figure
	var places []geom.Rect
	touches := make([]ui.Touch, len(people))
	for i, person := range people {
		cell := row.Cell(i, len(people), 1, 0)
		touches[i] = s.Touch(cell, d.spot(person, first+i))
		place := geom.R(cell.Center().X-size/2, felt.Y-0.95*size, size, size)
		render.ChairBack(s.Canvas, place, art.White)
		if person.Character == "" {
			s.Emblem(place.Inset(0.2*size), art.SignPerson)
			continue
		}
		figure := render.Figure{Who: person.Character, Bot: person.Bot != rules.Person, Look: geom.Pt(1-2*(float64(i)+0.5)/float64(len(people)), 0)}
		if person.absent() {
			figure.Mood, figure.Dim = art.Asleep, 0.4
		} else if touches[i].Hover || person.key == d.picked {
			figure.Mood = art.Delighted
		}
		figures, places = append(figures, figure), append(places, place)
	}
	s.SeatAt(felt, figures, places)
	felt.CutTop(14, 0)
	for i, person := range people {
		words := felt.Middle(row.W, min(felt.H, wordsHeight)).Cell(i, len(people), 1, 0)
		person.drawName(s, words, touches[i], d.spot(person, first+i).Selected)
		if touches[i].Clicked {
			s.Play(cue.Button)
			d.pick(person)
		}
	}
}

func (d *PeopleDialog) spot(person attendee, index int) ui.Spot {
	if d.Asking() {
		return ui.Spot{ID: numbered("borrower", index), Label: person.Name}
	}
	return ui.Spot{ID: numbered("person", index), Label: person.Name, Selected: person.key == d.picked}
}

func (d *PeopleDialog) pick(person attendee) {
	if d.Asking() {
		person.actions[0].Do()
		return
	}
	d.picked = person.key
}

func numbered(id ui.ID, index int) ui.ID { return ui.ID(fmt.Sprint(id, "-", index+1)) }

// actions offers what can be done about the one who is picked.
func (d *PeopleDialog) actions(s *stage.Stage, r geom.Rect, all []attendee) {
	at := slices.IndexFunc(all, func(a attendee) bool { return a.key == d.picked })
	if at < 0 {
		if slices.ContainsFunc(all, func(a attendee) bool { return len(a.actions) > 0 }) {
			s.Text(s.Say("Pick somebody to see what you can do."), r, canvas.Heavy(canvas.Body).Centered())
		}
		return
	}
	r = r.Pad(12, 9)
	width := min(170, (r.W-r.H)/float64(max(4, len(all[at].actions))))
	for _, action := range all[at].actions {
		room := width
		if action.SignOnly {
			room = r.H
		} else if action.ID == toScreenID {
			room = 1.6 * width
		}
		action.ID = numbered(action.ID, at)
		action.Frame(s, r.CutRight(room, 6))
	}
	s.Text(all[at].status(s), r.Pad(4, 0), canvas.Heavy(canvas.Body-2))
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
	if s.Button(r, ui.Button{ID: "close", Label: label, Main: !lending}) || s.Take(ui.Back) {
		d.Open = lending
		d.stopLending()
	}
}

// status is their note, unless they are away.
func (a attendee) status(s *stage.Stage) string {
	if a.Away {
		return s.Say("Away")
	}
	return a.note
}

// remark is their status, unless it goes without saying.
func (a attendee) remark(s *stage.Stage) string {
	if status := a.status(s); status != s.Say(atThisScreen) {
		return status
	}
	return ""
}

// color is that of their character, if they have one.
func (a attendee) color() art.Color {
	if a.Character == "" {
		return art.Cream
	}
	return art.CharacterColor(a.Character)
}

func (a attendee) absent() bool { return a.Away || a.Left }

// drawName draws their name on a button, over any remark.
func (a attendee) drawName(s *stage.Stage, r geom.Rect, touch ui.Touch, picked bool) {
	plate, color, depth := r.CutTop(48, 0).Pad(6, 0), a.color(), 5.0
	if picked {
		color, depth = color.Mix(art.White, 0.4), 0
		s.Fill(plate.Inset(-5), plate.H, art.Gold)
	}
	s.FocusRing(plate, plate.H/2, touch)
	face, style := s.Pill(plate, color, depth).Pad(8, 0), canvas.Heavy(canvas.Lead-2).In(art.Ink).Centered()
	s.Text(render.Shortened(s.Canvas, a.Name, face, style), face, style)
	r, style = r.Pad(4, 0), canvas.Heavy(canvas.Body-2).In(art.Mint).Centered()
	if remark := a.remark(s); remark != "" {
		s.Text(render.Shortened(s.Canvas, remark, r, style), r, style)
	}
}

func (a attendee) drawHead(s *stage.Stage, r geom.Rect) {
	r = r.Middle(r.W, r.W)
	switch {
	case a.absent():
		s.Badge(r.Inset(3), art.SignDoor, art.Loss)
	case a.Character == "":
		s.Badge(r.Inset(3), art.SignPerson, art.Mauve)
	default:
		s.Sprite(art.Head(a.Character), r, art.White)
	}
}

// seated lists the players of a table that is not a party.
func seated(s *stage.Stage, c *client.Session) (all []attendee) {
	if c.Table.Party {
		return nil
	}
	lineup := c.Table.Setup().Lineup()
	for i, player := range c.Table.Players {
		player.Character = lineup[i]
		all = append(all, attendee{Player: player, key: fmt.Sprint("seat ", i), note: s.Say(role(c, player))})
	}
	return all
}

func (d *PeopleDialog) chairs(s *stage.Stage, c *client.Session) (all []attendee) {
	for _, chair := range c.Table.Chairs {
		player := protocol.Player{ID: chair.ID, Name: chair.Name, Bot: chair.Bot, Character: chair.Character, Away: chair.Away}
		line := attendee{Player: player, key: string(chair.Person.ID), note: s.Say(role(c, player))}
		if chair.Seat == rules.Nobody {
			line.note = stage.WhySitsOut(s, c.Table, chair)
		}
		line.note = cmp.Or(lentNote(s, c.Table, chair), line.note)
		if c.May(protocol.Remove) {
			line.actions = append(line.actions, removeAction(s, func() { d.Remove(s, chair.Person) }))
		}
		line.actions = append(line.actions, d.entrust(s, c, chair)...)
		if MayTakeBack(c, chair) {
			line.actions = append(line.actions, TakeBack(s, c, chair))
		}
		if chair.Bot == rules.Person && (c.Hosts() || chair.ID == c.Me) {
			line.actions = append(line.actions, s.PersonsLanguage(chair.Person, c.Send))
		}
		all = append(all, line)
	}
	return all
}

func onlookers(s *stage.Stage, c *client.Session) (all []attendee) {
	for _, onlooker := range c.Table.Onlookers {
		player := protocol.Player{ID: onlooker.ID, Name: onlooker.Name}
		line := attendee{Player: player, key: fmt.Sprint("onlooker ", onlooker.ID), note: s.Say("Watching (a guest)")}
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
		player := protocol.Player{Name: person.Name, Character: person.Character, Left: true}
		all = append(all, attendee{player, string(person.Person), s.Say("Removed"), []stage.Action{letBack}})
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

const atThisScreen lang.Text = "At this screen"

func role(c *client.Session, player protocol.Player) lang.Text {
	switch {
	case player.Bot != rules.Person:
		return "Bot"
	case player.ID == c.Me:
		return atThisScreen
	case c.Table.Hosts(player.ID):
		return "Host (a person)"
	default:
		return "Guest"
	}
}

func hostButtons(s *stage.Stage, c *client.Session, r geom.Rect) {
	door := r.CutLeft(min(420, r.W*0.58), 12)
	door = door.Pad(8, 1)
	flipped := s.Switch(door.CutRight(112, 4), "lock", !c.Table.Locked)
	s.Text(s.Say("New people may join"), door.Pad(6, -1), canvas.Heavy(canvas.Body))
	if flipped {
		c.Send(protocol.Request{Type: protocol.Lock, On: !c.Table.Locked})
	}
	if c.May(protocol.SetTurnTime) {
		TurnTimeButton(s, c, r.CutLeft(min(320, r.W), 0))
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
	if s.Button(r, ui.Button{ID: "turn-time", Label: label, Sign: art.SignClock}) {
		next := (slices.Index(times, c.Table.TurnSeconds) + 1) % len(times)
		c.Send(protocol.Request{Type: protocol.SetTurnTime, Seconds: times[next]})
	}
}
