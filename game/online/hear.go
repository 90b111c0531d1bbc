package online

import (
	"cmp"

	"lcr/game/scene"
	"lcr/internal/client"
	"lcr/internal/protocol"
)

// hear passes a message on to the screen that it concerns.
func (r *Room) hear(s *scene.Stage, m protocol.Message) {
	switch m.Type {
	case protocol.Welcome:
		r.browser.asked = protocol.Request{} // The lobby may have forgotten what we look at.
		r.welcomed(s, m)
	case protocol.Free:
		if r.browser.asked, r.tableID = (protocol.Request{}), 0; r.door.First != nil {
			r.session.Send(*r.door.First)
		}
		r.door.First = nil
	case protocol.Seated, protocol.Answer:
		if r.door.First = nil; r.session.Table == nil {
			return
		}
		if t := r.session.Table; t.ID != r.tableID {
			r.table, r.tableID = &turnTable{kit: s.Kit(t.Game)}, t.ID
			if own, ok := s.Kit(t.Game).Front.(Tabler); ok {
				r.table = own.NewTable()
			}
		}
		r.table.Hear(s, &r.session, m)
	}
}

// welcomed keeps the token, and fetches the host's theme if it has chosen one.
func (r *Room) welcomed(s *scene.Stage, m protocol.Message) {
	if r.session.Local {
		return
	}
	s.Write(func() error { return s.Store.KeepToken(r.door.Address, m.Token) })
	if m.Theme == "" || r.door.Host != nil {
		return
	}
	go func() {
		hosts, err := client.FetchTheme(r.door.Address)
		s.Chores.Post(func() {
			if err != nil {
				s.Notify("The host's theme could not be fetched: " + err.Error() + ".")
			} else if !r.closed {
				s.Theme, r.ownTheme = hosts, cmp.Or(r.ownTheme, s.Theme)
			}
		})
	}()
}
