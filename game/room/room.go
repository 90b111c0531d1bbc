// Package room has the scene that shows a session, wherever its lobby runs.
package room

import (
	"cmp"

	"lcr/game/invite"
	"lcr/game/openlobby"
	"lcr/game/play"
	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/files/settings"
	"lcr/internal/files/theme"
	"lcr/internal/home"
	"lcr/internal/network/client"
	"lcr/internal/network/server"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
	"lcr/render/lottocard"
)

// Entry says how a room is reached and left.
type Entry struct {
	// Address is the lobby's, unless Local makes a lobby of bots in this process.
	Address string
	Local   func() client.Client
	// Note stands in the top bar of a local lobby.
	Note lang.Phrase
	// Server is set if this window runs the lobby at the address.
	Server *server.Server
	// Code is that of the table to enter on arrival, unless the player is back at their seat.
	Code string
	// Back is the screen that leaving returns to.
	Back stage.Scene
}

// Window is what all the rooms of a window share.
type Window struct {
	Games Games
	// Home runs the window's own party, and keeps the history.
	Home *home.Home
}

// Room is the scene of a player in a lobby, free or at a table.
type Room struct {
	window  *Window
	entry   Entry
	session client.Session
	// own is set in the room of the window's own party.
	own *ownParty

	party      start.Party
	browser    openlobby.Browser
	gathering  openlobby.Gathering
	pause      play.Pause
	invitation invite.Invitation
	arrival    invite.Arrival
	people     invite.PeopleDialog
	news       news
	reactions  reactions
	prompts    prompts
	bots       botGame

	question  stage.Question
	departure departure
	// farewell says why the player has no table any more, and what they owe. It stays until it is dismissed.
	farewell string
	// dealing is set from asking for a game until the lobby answers, so that a second press asks for no other.
	dealing bool
	// quitting is set while the question or the departure is about quitting.
	quitting bool

	// table is the screen of the table with tableID. Once it is not current, the next news of a table replaces it.
	table          Table
	tableID        protocol.TableID
	tableIsCurrent bool
	// phase is the one that the table was last heard of in.
	phase protocol.Phase
	// archived is the last record that went into the history.
	archived []byte
	// ownTheme is set aside while the host's is on show.
	ownTheme *theme.Theme
	// wantedTheme is the id that the host last named. An earlier fetch may end after its own.
	wantedTheme string
	// sentSpeed is the speed that the party was last asked for.
	sentSpeed float64
	// servedLink is the public link that this window's door was last given.
	servedLink settings.PublicLink
	// servedTheme is the one that this window's guests were last given.
	servedTheme *theme.Theme
	closed      bool
}

// New makes the scene of a connection.
func New(window *Window, entry Entry, connection client.Client) *Room {
	r := &Room{window: window, entry: entry, session: client.Session{Client: connection, Local: entry.Local != nil}}
	r.party = start.Party{Session: &r.session, Room: r}
	r.browser = openlobby.NewBrowser(&r.arrival)
	r.people.Remove, r.arrival.Code = r.Remove, entry.Code
	r.invitation.Addresses = []string{entry.Address}
	return r
}

// Session is what the lobby has told the room.
func (r *Room) Session() *client.Session { return &r.session }

// Close leaves the lobby, and stops the server if it is ours. The window's own party stays.
func (r *Room) Close(s *stage.Stage) {
	s.Sound.SetPaused(false)
	if r.own != nil {
		return
	}
	s.Theme = cmp.Or(r.ownTheme, s.Theme)
	r.closed = true
	if r.session.Local { // It throws the window's dice, so it must stay on the window's goroutine.
		r.session.Close()
		return
	}
	connection, running := r.session.Client, r.entry.Server
	s.Jobs.Add(func() func() {
		if running != nil { // A goodbye first would make a guest the host, for a moment.
			running.Dismiss()
		}
		connection.Close()
		return nil
	})
}

// Connected reports whether other computers can be in the lobby.
func (r *Room) Connected() bool { return !r.session.Local && r.party.WithPhones() }

// Live reports whether the room goes on with nobody at the keyboard: it has guests, or a game that is running.
func (r *Room) Live() bool {
	c := &r.session
	if r.entry.Server != nil {
		return true
	}
	if link, _ := c.Link(); c.Table == nil || link == client.Failed || r.held() {
		return false
	}
	return c.Table.Party && r.Connected() || c.View != nil && !c.View.Common().Over
}

// held reports whether the game waits for a menu or a question.
func (r *Room) held() bool { return !r.Connected() && (r.pause.Open() || r.asking()) }

func (r *Room) asking() bool { return r.question.Open() || r.departure.open() }

// Frame runs and draws the room.
func (r *Room) Frame(s *stage.Stage) {
	seconds := s.Seconds
	if r.held() {
		seconds = 0
	}
	r.Poll(s, seconds)
	if r.closed {
		return
	}
	r.serveTheme(s)
	if r.own != nil {
		r.restUnderMenus(s)
	}
	link, reason := r.session.Link()
	s.Spots.Forget()
	s.Shown = r.session.Table
	r.screen(s)
	r.reactions.draw(s)
	if link == client.Failed || link == client.Dialling {
		r.unconnected(s, link, reason)
		return
	}
	paused := r.held() && r.session.View != nil
	s.Sound.SetPaused(paused)
	if paused && !s.SettingsOpen { // Settings has a sample to say.
		s.Voice.Withdraw()
	}
	if !r.asking() {
		r.peopleDialog(s)
		r.invitation.Poster(s, r.session.Table)
		r.pause.Frame(s)
	}
	if r.arrival.Frame(s, &r.session) {
		s.Show(r.entry.Back)
	}
	r.Questions(s)
}

func (r *Room) peopleDialog(s *stage.Stage) {
	r.people.Frame(s, &r.session, &r.invitation)
	if r.people.Open { // A phone that has just scanned its QR code may be asking for a chair.
		r.people.Prompted = !r.people.Asking() && r.drawPrompt(s, geom.Around(s.Bounds.Center().Shift(0, -296), 860, 72))
	}
}

// Questions draws whatever the room is asking.
func (r *Room) Questions(s *stage.Stage) {
	if r.farewell != "" {
		body := s.Tell(stage.Message{Name: "farewell", Title: s.Say("Goodbye"), Text: r.farewell, Teller: stage.Owl(art.Idle)})
		if s.CloseButton(&body, s.Say("Got it")) {
			r.farewell = ""
		}
	}
	r.departure.frame(s, &r.session)
	r.question.Frame(s)
	r.quitting = r.quitting && (r.question.Open() || r.departure.asked())
}

func (r *Room) screen(s *stage.Stage) {
	c := &r.session
	area := s.Bounds.Pad(20, 18)
	area.CutTop(38, 10)
	switch {
	case c.Table == nil && (c.Local || r.own != nil): // The seat is a moment away.
		s.Layer("seating")
		lottocard.Background(s.Canvas, s.Theme, geom.Rect{})
	case c.Table == nil && c.AtHome:
		s.Layer("porch")
		s.Room(geom.Rect{})
		if r.arrival.AskCode(s, c) {
			s.Show(r.entry.Back)
		}
	case c.Table == nil:
		s.Layer("lobby")
		s.Sound.Music(cue.Calm)
		lottocard.Background(s.Canvas, s.Theme, geom.Rect{})
		r.browser.Frame(s, c, area, &r.invitation)
		r.topBar(s, s.Say("Lobby"), "")
		r.browser.Dialog(s)
	case r.party.Cup.Showing(c):
		r.cupPage(s)
	case r.party.Shelf.Showing(&r.party):
		r.party.Shelf.Frame(s, &r.party)
	case c.Table.Party && c.View == nil:
		r.pause.Close()
		r.window.Games[c.Table.Game].Start.Frame(s, &r.party)
	case r.gathers(s):
		s.Layer("gathering")
		s.Sound.Music(cue.Calm)
		r.gathering.Frame(s, c, &r.invitation, area, func() { r.Leave(s) })
		r.topBar(s, c.Table.Name, "")
		r.news.draw(s, c.Table.Phase)
	default:
		r.play(s)
	}
}

// play draws the table's game. A board has chairs right up to the top, so it tells the news in its foot.
func (r *Room) play(s *stage.Stage) {
	c := &r.session
	board, hasFoot := r.table.(*turnTable)
	if hasFoot {
		board.turns.News = r.news.text()
	}
	s.Layer(string(c.Table.Game))
	note := r.table.Frame(s, c, !r.held())
	r.topBar(s, c.Table.Name, note)
	r.table.Dialogs(s, c)
	if !hasFoot || board.show.View.Common().Over {
		r.news.draw(s, c.Table.Phase)
	}
	top := s.Bars().Top
	width := min(560, top.W-2*(stage.CornerWidth+16))
	r.DrawPrompt(s, geom.R(top.Center().X-width/2, top.Y, width, 116))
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
	name, title, caption, mood := "dialling", s.Say("Connecting…"), s.Say("Cancel"), art.Hopeful
	if link == client.Failed {
		name, title, caption, mood = "disconnected", s.Say("Not connected"), s.Say("Back"), art.Wincing
	}
	body := s.Tell(stage.Message{Name: name, Title: title, Text: reason.In(s.Language), Teller: stage.Owl(mood)})
	button := body.CutBottom(stage.ButtonHeight, 10).Middle(220, stage.ButtonHeight)
	if s.Button(button, ui.Button{ID: "back", Label: caption, Key: ui.Confirm}) || s.Take(ui.Back) {
		s.Show(r.entry.Back)
	}
}
