package room

import (
	"cmp"
	"slices"

	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

// Deal sends a request that starts or continues a party's game. Before a new game it asks about anybody who is absent.
func (r *Room) Deal(s *stage.Stage, request protocol.Request) {
	c := &r.session
	var absent []string
	for _, chair := range c.Table.Chairs {
		if slices.Contains(c.Table.UpNext.Absent, chair.Person.ID) {
			absent = append(absent, chair.Name)
		}
	}
	if len(absent) == 0 || request.Type == protocol.Continue {
		if !r.dealing {
			c.Send(request)
		}
		r.dealing = true
		return
	}
	everyone := request
	everyone.Everyone = true
	r.question = stage.Question{
		Title:  s.Say("Deal in everyone?"),
		Detail: s.Language.Sentences(s.Say("Away for a while: %s.", lang.Commas(absent)), c.Table.UpNext.Lacking),
		Yes:    s.Say("Deal them in"), Then: func() { c.Send(everyone) },
	}
	if c.Table.UpNext.Lacking == "" { // Enter then charges nobody who is not there.
		q := &r.question
		q.Other, q.Otherwise = q.Yes, q.Then
		q.Yes, q.Then = s.Say("Play without"), func() { c.Send(request) }
	}
}

func (r *Room) cupPage(s *stage.Stage) {
	if r.party.Cup.Frame(s, &r.session) {
		r.playNext(s)
	}
}

// playNext starts the party's next game, or goes to its start screen if something must be settled there first.
func (r *Room) playNext(s *stage.Stage) {
	t, request := r.session.Table, protocol.Request{Type: protocol.Next}
	game := t.Game
	if t.Evening.InCup() {
		game = t.Evening.Cup.Games[t.Evening.Cup.Played].Game.Game
	} else if own, ok := s.Kit(game).Chosen(); ok && t.Round.Of > 0 { // The cup is over, and its rules with it.
		request.Options = &own
	}
	saved := slices.ContainsFunc(t.Saved, func(saved protocol.SavedGame) bool { return saved.Game == game })
	if saved || r.Phones() == start.OnBreak || t.UpNext.Lacking != "" && len(t.UpNext.Absent) == 0 {
		r.session.Send(request)
		return
	}
	request.Start = true
	r.Deal(s, request)
}

// DrawInvitation draws the QR code on a card.
func (r *Room) DrawInvitation(s *stage.Stage, card geom.Rect) {
	r.invitation.Hang(s, card, r.session.Table)
}

// WayIn says how to join without the QR code.
func (r *Room) WayIn(s *stage.Stage) string { return r.invitation.WayIn(s, r.session.Table) }

// People is the button that opens the list of people.
func (r *Room) People(s *stage.Stage) stage.Action {
	return stage.Action{Button: ui.Button{ID: "people", Label: s.Say("People"), Tint: art.Sky}, Do: func() { r.people.Open = true }}
}

// News is what has lately been said of the people, unless the connection is lost.
func (r *Room) News(s *stage.Stage) string { return cmp.Or(r.lostLink(s), r.news.text()) }

// lostLink says why the room is redialling. It is empty while it is not.
func (r *Room) lostLink(s *stage.Stage) string {
	link, reason := r.session.Link()
	if link != client.Redialling {
		return ""
	}
	return cmp.Or(reason.In(s.Language), s.Say("Connection lost. Redialling…"))
}
