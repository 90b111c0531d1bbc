package invite

import (
	"slices"

	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/ui"
)

// phones lists the guests' devices, each under the name of its first person.
func phones(t *protocol.Table) (all []protocol.Player) {
	for _, chair := range t.Chairs {
		listed := slices.ContainsFunc(all, func(phone protocol.Player) bool { return phone.ID == chair.ID })
		if ownsPhone(t, chair) && !listed {
			all = append(all, protocol.Player{ID: chair.ID, Name: chair.Name, Character: chair.Character, Away: chair.Away})
		}
	}
	for _, onlooker := range t.Onlookers {
		if onlooker.ID != t.Creator {
			all = append(all, protocol.Player{ID: onlooker.ID, Name: onlooker.Name})
		}
	}
	return all
}

func ownsPhone(t *protocol.Table, chair protocol.Chair) bool {
	return chair.Bot == rules.Person && chair.LentTo == 0 && chair.ID != t.Creator
}

// lentNote names the phone that a chair is lent to.
func lentNote(s *stage.Stage, t *protocol.Table, chair protocol.Chair) string {
	for _, phone := range phones(t) {
		if phone.ID == chair.LentTo {
			return s.Say("with %s", phone.Name)
		}
	}
	return ""
}

// entrust is what the host can give away or take back at a chair: the chair itself, or the controls to its phone.
func (d *PeopleDialog) entrust(s *stage.Stage, c *client.Session, chair protocol.Chair) []stage.Action {
	switch {
	case ownsPhone(c.Table, chair) && chair.Away && c.May(protocol.ToScreen):
		return bringToScreen(s, c, chair)
	case ownsPhone(c.Table, chair):
		return shareControls(s, c, chair.ID)
	case chair.Bot != rules.Person || !c.May(protocol.Lend) || len(phones(c.Table)) == 0:
		return nil
	case chair.LentTo != 0:
		return []stage.Action{{
			Button: ui.Button{ID: "end-loan", Label: s.Say("Take back"), Tint: art.Sky},
			Do:     func() { c.Send(protocol.Request{Type: protocol.Lend, Person: chair.Person.ID}) },
		}}
	default:
		return []stage.Action{{
			Button: ui.Button{ID: "lend", Label: s.Say("Lend"), Tint: art.Sky},
			Do:     func() { d.lending, d.pages = chair.Person, ui.Pages{} },
		}}
	}
}

// toScreenID names the one action whose label needs a wider button.
const toScreenID = "to-screen"

// bringToScreen offers to play the chair of a phone that is away. Such a phone can lose the controls, but not get them.
func bringToScreen(s *stage.Stage, c *client.Session, chair protocol.Chair) (actions []stage.Action) {
	if c.Table.Hosts(chair.ID) {
		actions = shareControls(s, c, chair.ID)
	}
	label := s.Say("Play at this screen")
	if !c.Creator() {
		label = s.Say("To the host's screen")
	}
	return append(actions, stage.Action{
		Button: ui.Button{ID: toScreenID, Label: label, Tint: art.Sky},
		Do:     func() { c.Send(protocol.Request{Type: protocol.ToScreen, Person: chair.Person.ID}) },
	})
}

func shareControls(s *stage.Stage, c *client.Session, phone protocol.PlayerID) []stage.Action {
	if !c.May(protocol.Share) || phone == c.Me {
		return nil
	}
	shared := c.Table.Hosts(phone)
	return []stage.Action{{
		Button: ui.Button{ID: "share", Label: s.Say("Cohost"), Selected: shared},
		Do:     func() { c.Send(protocol.Request{Type: protocol.Share, Player: phone, On: !shared}) },
	}}
}

// borrowers are the cards from which a phone is picked for the chair that is being lent.
func (d *PeopleDialog) borrowers(s *stage.Stage, c *client.Session) (all []attendee) {
	for _, phone := range phones(c.Table) {
		lend := func() {
			c.Send(protocol.Request{Type: protocol.Lend, Person: d.lending.ID, Player: phone.ID})
			d.stopLending()
		}
		all = append(all, attendee{Player: phone, note: s.Say(role(c, phone)), actions: []stage.Action{{Do: lend}}})
	}
	return all
}

func (d *PeopleDialog) stopLending() { d.lending.ID, d.pages = "", ui.Pages{} }
