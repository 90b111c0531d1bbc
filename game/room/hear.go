package room

import (
	"cmp"
	"time"

	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/screen/cue"
)

// poll lets some seconds pass, and takes in what has arrived.
func (r *Room) poll(s *stage.Stage, seconds float64) {
	if r.news.language != s.Language {
		r.news = news{language: s.Language}
		r.session.Speak(s.Language)
	}
	r.session.CountDown(seconds)
	r.inbox = append(r.inbox, r.session.Poll(time.Duration(seconds*float64(time.Second)))...)
	if r.awaitsDeal() {
		r.heldFor += seconds
		return
	}
	for _, m := range r.inbox {
		r.session.Hear(m)
		r.hear(s, m)
	}
	answered := r.session.Local && r.session.Table == nil && len(r.inbox) > 0 && !r.closed
	r.inbox, r.heldFor = nil, 0
	if answered { // A lobby in this process has already given the seat that was asked for.
		r.poll(s, 0)
	}
}

// awaitsDeal holds a party's next table back for a moment. Play again starts it at once,
// and the start screen would otherwise flash between the two games.
func (r *Room) awaitsDeal() bool {
	const moment = 0.2
	if len(r.inbox) == 0 || r.session.View == nil || r.heldFor >= moment {
		return false
	}
	last := r.inbox[len(r.inbox)-1]
	return last.Type == protocol.Seated && last.Table.Party && last.Table.View == nil
}

// hear passes a message on to the screen that it concerns.
func (r *Room) hear(s *stage.Stage, m protocol.Message) {
	if r.session.Local {
		r.bots.hear(s, &r.session, m, r.entry.Back)
	}
	switch m.Type {
	case protocol.Welcome:
		r.session.Speak(s.Language)
		r.startAfresh()
		r.welcomed(s, m)
	case protocol.Free:
		r.startAfresh()
		r.freed(s, m.Text)
	case protocol.Seated:
		r.seated(s, m)
	case protocol.Answer:
		if r.tableIsCurrent {
			r.table.Hear(s, &r.session, m)
		}
	case protocol.Reacted:
		r.reactions.add(*m.Reaction, &s.Spots)
	case protocol.Found:
		r.found(s, m.Found)
	case protocol.Refused:
		if r.session.Table != nil && r.session.Table.Party {
			r.hosted.Follow(s) // A change that was on show is taken back.
		}
		s.Notify("%s", r.session.Refusal(m))
		s.Play(cue.Refuse)
	}
}

// startAfresh forgets what the lobby may have: the page that the player looks at, and how far their
// table had got. After a crash a server goes on from what it had stored, and uses later numbers again.
func (r *Room) startAfresh() {
	r.browser.AskAgain()
	r.tableIsCurrent = false
}

func (r *Room) freed(s *stage.Stage, reason string) {
	if reason != "" {
		s.Notify("%s", reason)
	}
	if r.entry.Party {
		s.Show(r.entry.Back)
	}
	if r.entry.First != nil {
		r.session.Send(*r.entry.First)
		r.entry.First = nil
	}
}

func (r *Room) seated(s *stage.Stage, m protocol.Message) {
	if first := r.entry.First; first != nil && r.session.Has(protocol.Parties) {
		r.looked = first
		r.session.Send(protocol.Request{Type: protocol.Look, Code: first.Code})
	}
	r.entry.First = nil
	if m.Table.ID != r.tableID {
		r.news.items = nil
	}
	r.news.add(m.Text)
	r.archive(s, m)
	if m.Table.Party {
		r.hosted.Follow(s)
	}
	if r.entry.Party {
		r.keepParty(s)
	}
	if !r.tableIsCurrent || m.Table.ID != r.tableID {
		r.table = newTable(r.games[m.Table.Game])
		r.tableID, r.tableIsCurrent = m.Table.ID, true
	}
	r.table.Hear(s, &r.session, m)
}

func newTable(kit Game) Table {
	if kit.NewTable != nil {
		return kit.NewTable()
	}
	return &turnTable{kit: kit}
}

// archive adds a finished game to the history of those who played or ran it, once however often it is sent.
func (r *Room) archive(s *stage.Stage, m protocol.Message) {
	c := &r.session
	tookPart := c.Seat() != rules.Nobody || c.Creator() || r.entry.Party
	if m.Record == nil || r.archived == m.Table.ID || !tookPart {
		return
	}
	r.archived = m.Table.ID
	finished, err := record.Decode(m.Record)
	if err != nil {
		s.Notify("This game was not added to the history: %v.", err)
		return
	}
	c.Record = &finished
	switch {
	case r.entry.Party:
		s.Archive(finished)
	case !m.Table.Party && (c.Local || r.entry.Server != nil):
		s.ArchiveTonight(finished)
	default: // Somebody else's evening must not take the place of this window's.
		finished.Evening, finished.Stake = "", record.Stake{}
		s.Archive(finished)
	}
}

// welcomed keeps the token, and fetches the host's theme if it has chosen one.
func (r *Room) welcomed(s *stage.Stage, m protocol.Message) {
	if r.session.Local || r.entry.Party {
		return
	}
	address := r.entry.Address
	s.Write(func() error { return s.Store.KeepToken(address, m.Token) })
	if m.Theme == "" || r.entry.Server != nil {
		return
	}
	go func() {
		hosts, err := client.FetchTheme(address)
		s.Jobs.Post(func() {
			if err != nil {
				s.Notify("The host's theme could not be fetched: %v.", err)
			} else if !r.closed {
				r.ownTheme = cmp.Or(r.ownTheme, s.Theme)
				s.Theme = hosts
			}
		})
	}()
}
