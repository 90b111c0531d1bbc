// Package room has the scene that shows a session, wherever its lobby runs.
package room

import (
	"cmp"

	"lcr/game/invite"
	"lcr/game/openlobby"
	"lcr/game/play"
	"lcr/game/stage"
	"lcr/internal/files/theme"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render/lottocard"
)

// Entry says how a room is reached and left.
type Entry struct {
	// Address is the lobby's, unless Local makes one in this process, which can be paused and restarted.
	Address string
	Local   func() client.Client
	// Note stands in the top bar of a local lobby.
	Note lang.Phrase
	// Server is the server that this window runs, if it does.
	Server *invite.Server
	// Party is set where that server is for a party, of which this window is the screen.
	Party bool
	// First is asked on arrival, unless the player is back at their seat.
	First *protocol.Request
	// Back is the screen that Menu returns to.
	Back stage.Scene
}

// Room is the scene of a player in a lobby, free or at a table.
type Room struct {
	entry      Entry
	session    client.Session
	browser    openlobby.Browser
	gathering  openlobby.Gathering
	pause      play.Pause
	hosted     stage.Hosted
	people     invite.PeopleDialog
	invitation invite.Invitation
	games      Games
	news       news
	reactions  reactions
	bots       botGame
	// looked is the entry to another table that the lobby has been asked about, and moving asks whether to make it.
	looked *protocol.Request
	moving stage.Question
	// table is the screen of the table with tableID. Once it is not current, the next news of a table replaces it.
	table          Table
	tableID        protocol.TableID
	tableIsCurrent bool
	// inbox is what has arrived and is held back, and heldFor for how many seconds.
	inbox   []protocol.Message
	heldFor float64
	// archived is the last table whose game went into the history.
	archived protocol.TableID
	// ownTheme is set aside while the host's is on show.
	ownTheme *theme.Theme
	closed   bool
}

// New makes the scene of a connection.
func New(s *stage.Stage, games Games, entry Entry, connection client.Client) *Room {
	local := entry.Local != nil
	r := &Room{games: games, entry: entry, session: client.Session{Client: connection, Local: local}}
	r.browser = openlobby.NewBrowser()
	r.invitation = invite.Invitation{Dialled: entry.Address, Server: entry.Server}
	r.pause = play.Pause{Live: !local, Stopping: entry.Party, Menu: func() { s.Show(r.entry.Back) }}
	r.hosted = stage.Hosted{
		Session: &r.session, Serving: entry.Party, Invitation: func(logo geom.Rect) { r.people.Open = r.invitation.Banner(s, logo, r.session.Table) || r.people.Open },
		Leave: func() { r.pause.AskLeave(s) }, Quit: func() { r.pause.AskQuit(s) },
	}
	if entry.Party {
		r.hosted.Leave = func() { r.pause.AskMenu(s) }
	}
	if local {
		r.pause.Restart = func() { s.Show(New(s, games, entry, entry.Local())) }
	}
	return r
}

// Close leaves the lobby, and stops the server if it is ours.
func (r *Room) Close(s *stage.Stage) {
	s.Theme = cmp.Or(r.ownTheme, s.Theme)
	r.closed = true
	if r.entry.Party {
		s.SetInviting(false)
	}
	if r.session.Local { // It throws the window's dice, so it must stay on the window's goroutine.
		r.session.Close()
		return
	}
	connection, host := r.session.Client, r.entry.Server
	s.Jobs.Add(func() func() {
		if host != nil { // A goodbye first would make a guest the host, for a moment.
			host.Stop()
		}
		connection.Close()
		return nil
	})
}

// Live reports whether this window hosts, or shows a party or a running game.
func (r *Room) Live() bool {
	c := &r.session
	if r.entry.Server != nil {
		return true
	}
	link, _ := c.Link()
	if c.Table == nil || link == client.Failed || c.Local && r.pause.Open() {
		return false
	}
	return c.Table.Party || c.View != nil && !c.View.Common().Over
}

// Frame runs and draws the room.
func (r *Room) Frame(s *stage.Stage) {
	c := &r.session
	running := !c.Local || !r.pause.Open()
	seconds := 0.0
	if running {
		seconds = s.Seconds
	}
	r.news.pass(seconds)
	r.reactions.pass(seconds)
	r.poll(s, seconds)
	if r.closed {
		return
	}
	r.furnishMenu(s)
	if c.Table != nil && c.Table.Party {
		s.Hosted = &r.hosted
	}
	link, reason := c.Link()
	s.Spots.Forget()
	r.screen(s, link, running)
	r.reactions.draw(s)
	s.Hosted = nil
	if link == client.Failed || link == client.Dialling && !r.entry.Party {
		r.unconnected(s, link, reason)
		return
	}
	r.people.Frame(s, c, &r.invitation)
	r.moving.Frame(s)
	r.pause.Frame(s)
}

func (r *Room) screen(s *stage.Stage, link client.Link, running bool) {
	c := &r.session
	area := s.Bounds.Pad(20, 18)
	area.CutTop(38, 10)
	switch {
	case c.Table == nil && r.entry.Party: // The start screen stands until the party is heard of.
		r.entry.Back.Frame(s)
		s.Layer("inviting")
	case c.Table == nil && c.Local: // The seat among the bots is a moment away.
		s.Layer("seating")
		lottocard.Background(s.Canvas, s.Theme, geom.Rect{})
	case c.Table == nil:
		s.Layer("lobby")
		s.Sound.Music(cue.Calm)
		lottocard.Background(s.Canvas, s.Theme, geom.Rect{})
		r.browser.Frame(s, c, area, &r.invitation)
		r.topBar(s, s.Say("Lobby"), "", link)
		r.browser.Dialog(s, c)
	case c.Table.Party && c.View == nil:
		r.hosted.News = r.news.text()
		if link == client.Redialling {
			r.hosted.News = s.Say(redialling)
		}
		s.Kit(c.Table.Game).Start.Frame(s)
	case r.gathers(s):
		s.Layer("gathering")
		s.Sound.Music(cue.Calm)
		r.gathering.Frame(s, c, &r.invitation, area, func() { r.pause.AskLeave(s) })
		r.topBar(s, c.Table.Name, "", link)
		r.news.draw(s, c.Table.Phase)
	default:
		r.play(s, link, running)
	}
}

// play draws the table's game. A board has chairs right up to the top, so it tells the news in its foot.
func (r *Room) play(s *stage.Stage, link client.Link, running bool) {
	c := &r.session
	board, hasFoot := r.table.(*turnTable)
	if hasFoot {
		board.turns.News = r.news.text()
	}
	s.Layer(string(c.Table.Game))
	note := r.table.Frame(s, c, running)
	r.topBar(s, c.Table.Name, note, link)
	r.table.Dialogs(s, c)
	if !hasFoot || board.show.View.Common().Over {
		r.news.draw(s, c.Table.Phase)
	}
}

// gathers reports whether to show the waiting room. In a game of calls a guest waits with their grid instead.
func (r *Room) gathers(s *stage.Stage) bool {
	c := &r.session
	if c.View != nil {
		return false
	}
	hasGrid := s.Kit(c.Table.Game).Style == rules.Calls && c.Seat() != rules.Nobody
	return !hasGrid || r.entry.Server != nil
}

// unconnected is the dialog while the first call is made, and after the last has failed.
func (r *Room) unconnected(s *stage.Stage, link client.Link, reason lang.Phrase) {
	name, title, caption := "dialling", s.Say("Connecting…"), s.Say("Cancel")
	if link == client.Failed {
		name, title, caption = "disconnected", s.Say("Not connected"), s.Say("Back")
	}
	body := s.Dialog(name, title, 580, 280)
	button := body.CutBottom(stage.ButtonHeight, 10).Middle(220, stage.ButtonHeight)
	if s.Button(button, ui.Button{ID: "back", Label: caption, Main: true}) || s.Take(ui.Back) {
		s.Show(r.entry.Back)
	}
	s.Text(reason.In(s.Language), body, canvas.Plain(canvas.Lead).Centered())
}
