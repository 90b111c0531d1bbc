package room

import (
	"bytes"
	"time"

	"lcr/game/invite"
	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/screen/cue"
)

// Poll lets some seconds pass, and takes in what has arrived.
func (r *Room) Poll(s *stage.Stage, seconds float64) {
	c := &r.session
	if r.news.language != s.Language {
		r.news = news{language: s.Language}
		r.speak(s)
	}
	r.news.pass(seconds)
	r.reactions.pass(seconds)
	r.prompts.pass(seconds)
	c.CountDown(seconds)

	messages := c.Poll(time.Duration(seconds * float64(time.Second)))
	for _, m := range messages {
		c.Hear(m)
		r.hear(s, m)
	}
	if r.own != nil {
		r.followHome(s)
	}
	r.followDoor(s)
	r.sendSpeed(s)
	if c.Local && c.Table == nil && len(messages) > 0 && !r.closed {
		r.Poll(s, 0) // A lobby in this process has already given the seat that was asked for.
	}
}

// speak names the window's language, once the lobby has greeted it and the language has its font.
func (r *Room) speak(s *stage.Stage) {
	if r.session.Me != 0 && s.Language != "" {
		r.session.Speak(s.Language)
	}
}

// sendSpeed has a party go at its host's speed.
func (r *Room) sendSpeed(s *stage.Stage) {
	c, speed := &r.session, s.Settings.Speed.Rate()
	if s.Instant() {
		speed = protocol.Instant
	}
	if c.Table != nil && c.May(protocol.SetSpeed) && speed != r.sentSpeed {
		r.sentSpeed = speed
		c.Send(protocol.Request{Type: protocol.SetSpeed, Speed: speed})
	}
}

// hear passes a message on to the screen that it concerns.
func (r *Room) hear(s *stage.Stage, m protocol.Message) {
	if r.session.Local {
		r.bots.hear(s, &r.session, m, r.entry.Back)
	}
	r.dealing = false
	switch m.Type {
	case protocol.Welcome:
		r.speak(s)
		r.startAfresh()
		r.welcomed(s, m)
	case protocol.Themed:
		r.fetchTheme(s, m.Theme)
	case protocol.Free:
		r.startAfresh()
		r.farewell = m.Text
		r.arrival.Look(&r.session, s.Name)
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
	case protocol.Asked:
		r.arrival.Await(m.Text)
	case protocol.Leaving:
		r.departure.hear(*m.Leaving)
	case protocol.Refused:
		r.refused(s, m)
	}
}

// startAfresh forgets what the lobby may have: the page that the player looks at, and how far their
// table had got. After a crash a server goes on from what it had stored, and uses later numbers again.
func (r *Room) startAfresh() {
	r.browser.AskAgain()
	r.tableIsCurrent, r.sentSpeed, r.departure = false, 0, departure{}
	r.party = start.Party{Session: &r.session, Room: r}
}

func (r *Room) refused(s *stage.Stage, m protocol.Message) {
	r.arrival.Refused()
	if !r.departure.open() {
		r.departure = departure{}
	}
	if board, ok := r.table.(*turnTable); ok {
		board.answered = false
	}
	s.Notify("%s", m.Text)
	s.Play(cue.Refuse)
}

func (r *Room) seated(s *stage.Stage, m protocol.Message) {
	c := &r.session
	if r.arrival.Entering() {
		r.arrival = invite.Arrival{}
	}
	if r.tableID == 0 { // The player is back at their seat, and the link may be for another table.
		r.arrival.Look(c, s.Name)
	}
	if m.Table.ID != r.tableID {
		r.news = news{language: r.news.language, chairs: m.Table.Chairs}
	}
	r.news.hear(m.Text, m.Table)
	r.archive(s, m)
	r.departure.refresh(c)
	if m.Table.Party {
		r.party.Follow(s)
	}
	if r.own != nil {
		r.rememberSetup(s)
		r.rememberPace(s)
		if r.tableID != 0 && m.Table.ID != r.tableID {
			r.own.LeftOff = ""
		}
	}
	r.followCohosts(s)
	if !r.tableIsCurrent || m.Table.ID != r.tableID {
		r.table = r.newTable(r.window.Games[m.Table.Game])
		r.tableID, r.tableIsCurrent = m.Table.ID, true
		s.Voice.Withdraw()
	}
	r.table.Hear(s, c, m)
	r.callOut(s, m)
}

// Interrupted is for a table's screen that is being made: the screen that the same table had before a break, or nil.
func (r *Room) Interrupted() Table {
	if r.session.Table.ID != r.tableID {
		return nil
	}
	return r.table
}

// followCohosts puts away whatever covers a table that has just been set out or started, as nobody may be at the window.
func (r *Room) followCohosts(s *stage.Stage) {
	t := r.session.Table
	started := t.Phase == protocol.Playing && r.phase != protocol.Playing
	r.phase = t.Phase
	if len(t.Cohosts) == 0 || t.ID == r.tableID && !started {
		return
	}
	r.people.Open, r.question, s.SettingsOpen = false, stage.Question{}, false
	r.pause.Close()
	if r.own != nil && s.Scene != r {
		s.Show(r)
	}
}

func (r *Room) newTable(game Game) Table {
	if game.NewTable != nil {
		return game.NewTable(r)
	}
	return &turnTable{room: r, game: game}
}

// found enters the table of a code. A player who has another place is asked before they give it up.
func (r *Room) found(s *stage.Stage, other *protocol.Preview) {
	c, code := &r.session, r.arrival.Code
	if code == "" {
		return
	}
	if c.Table == nil {
		r.arrival.Found(c, other)
		return
	}
	r.arrival.Code = ""
	if other.ID == c.Table.ID {
		return
	}
	r.depart(departure{
		title: s.Say("Go to %s?", other.Name), yes: s.Say("Go there"), otherwise: s.Say("You give up your place here."),
		then: func() {
			r.arrival.Code = code
			c.Ask(protocol.Leave)
		},
	})
}

// archive keeps a finished game for the players and the host, once however often it is sent.
func (r *Room) archive(s *stage.Stage, m protocol.Message) {
	c := &r.session
	tookPart := c.Seat() != rules.Nobody || c.Creator()
	if m.Record == nil || m.Table.Phase != protocol.Finished || bytes.Equal(r.archived, m.Record) || !tookPart {
		return
	}
	r.archived = m.Record
	finished, err := record.Decode(m.Record)
	if err != nil {
		s.Notify("This game was not added to the history: %v.", err)
		return
	}
	c.Record = &finished
	if r.own == nil { // The own party's games were stored before they were told.
		atThisScreen := !m.Table.Party && (c.Local || r.entry.Server != nil)
		r.window.Home.Archive(finished, atThisScreen)
	}
}

// welcomed keeps the token of a lobby on the network, and fetches its theme if it has chosen one.
func (r *Room) welcomed(s *stage.Stage, m protocol.Message) {
	address := r.entry.Address
	if address == "" {
		return
	}
	s.Write(func() error { return s.Store.KeepToken(address, m.Token) })
	if m.Theme != "" || r.ownTheme != nil {
		r.fetchTheme(s, m.Theme)
	}
}
