package room

import (
	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
)

// ask goes ahead at once with a question that has no detail to warn of.
func (r *Room) ask(s *stage.Stage, q stage.Question) {
	q.Then = r.closingMenu(s, q.Then)
	if q.Detail == "" {
		q.Then()
		return
	}
	r.question = q
}

// closingMenu is an action that first closes the pause menu, and drops the sounds that it had paused.
func (r *Room) closingMenu(s *stage.Stage, then func()) func() {
	return func() {
		if r.held() {
			s.Sound.Stop()
		}
		r.pause.Close()
		then()
	}
}

// depart asks the lobby what a departure would do. With no table or no connection there is nobody to ask.
func (r *Room) depart(d departure) {
	if link, _ := r.session.Link(); r.session.Table == nil || link != client.Connected {
		d.then()
		return
	}
	r.departure = d
	d.request(&r.session)
}

// Leave gives up the player's place at their table, after asking if anything comes of that.
func (r *Room) Leave(s *stage.Stage) {
	leave := r.closingMenu(s, func() { r.session.Ask(protocol.Leave) })
	if link, _ := r.session.Link(); link != client.Connected { // A break can last longer than a guest cares to wait.
		leave = func() { s.Show(r.entry.Back) }
	}
	r.depart(departure{title: s.Say("Leave the table?"), yes: s.Say("Leave"), then: leave})
}

// Remove takes a person's chair away, after asking. It then offers to undo that.
func (r *Room) Remove(s *stage.Stage, who party.Person) {
	r.depart(departure{
		person: who.ID, title: s.Say("Remove %s?", who.Name), yes: s.Say("Remove"),
		otherwise: s.Say("You can undo this."),
		then: func() {
			r.session.Send(protocol.Request{Type: protocol.Remove, Person: who.ID})
			r.prompts.removed = who
		},
	})
}

// Forget asks before a remembered person is dropped, as that cannot be undone.
func (r *Room) Forget(s *stage.Stage, who party.Person) {
	r.ask(s, stage.Question{
		Title: s.Say("Forget this person?"), Yes: s.Say("Forget"),
		Detail: s.Say("%s will no longer be offered a chair. Their results and payments stay.", who.Name),
		Then:   func() { r.session.Send(protocol.Request{Type: protocol.Forget, Person: who.ID}) },
	})
}

// leaveLobby does something that ends the session, after asking if anything comes of that.
func (r *Room) leaveLobby(s *stage.Stage, title, yes string, then func()) {
	if r.entry.Server != nil && r.entry.Server.Connections() > 1 {
		detail := s.Say("You are the host: this ends the games of your guests too.")
		r.ask(s, stage.Question{Title: title, Detail: detail, Yes: yes, Then: then})
		return
	}
	r.depart(departure{title: title, yes: yes, then: r.closingMenu(s, then)})
}

// Quit answers a wish to end the program. Wishing it a second time is answer enough to any question.
func (r *Room) Quit(s *stage.Stage) {
	if r.quitting {
		s.Done = true
		return
	}
	r.quitting = true
	if r.own != nil {
		r.quitOwn(s)
		return
	}
	r.leaveLobby(s, s.Say("Quit?"), s.Say("Quit"), func() {
		s.Show(r.entry.Back)
		s.Closing = true // The own party may have a warning too.
	})
}
