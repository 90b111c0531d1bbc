package online

import (
	"cmp"

	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/client"
	"lcr/internal/geom"
	"lcr/internal/odds"
	"lcr/internal/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/theme"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
	"lcr/render/lottocard"
)

// Table is a game's screen for a player who is at a table.
type Table interface {
	// Hear takes in a message about the table.
	Hear(s *scene.Stage, session *Session, m protocol.Message)
	// Frame draws all but the top bar, and may return a note for that. Time passes only while running.
	Frame(s *scene.Stage, session *Session, running bool) (note string)
	// Dialogs draws what stands over the top bar too.
	Dialogs(s *scene.Stage, session *Session)
}

// Tabler is the start screen of a game that has no turns, and so brings its own table.
type Tabler interface {
	NewTable() Table
}

// Door says how a room is reached and left.
type Door struct {
	// Address is the lobby's, unless Local makes one in this process, which can be paused and restarted.
	Address string
	Local   func() client.Client
	// Note stands in the top bar of a local lobby.
	Note string
	// Host is the server that this window runs, if it does.
	Host *Host
	// First is asked on arrival, unless the player is back at their seat.
	First *protocol.Request
	// Back is the screen that Menu returns to.
	Back scene.Scene
}

// Room is the scene of a player in a lobby, free or at a table.
type Room struct {
	door      Door
	session   Session
	browser   browser
	gathering gathering
	table     Table
	tableID   protocol.TableID
	pause     scene.Pause
	// ownTheme is set aside while the host's is on show.
	ownTheme *theme.Theme
	closed   bool
}

// Enter connects, and shows the room.
func Enter(s *scene.Stage, door Door) {
	r := &Room{door: door, session: Session{Local: door.Local != nil}}
	r.pause = scene.Pause{Live: !r.session.Local, Menu: func() { s.Show(door.Back) }}
	r.browser.table.game = lotto.ID
	if r.session.Local {
		r.session.Client, r.pause.Restart = door.Local(), func() { Enter(s, door) }
	} else {
		// The token of the last visit gives the seat back after a crash, the host's own too.
		r.session.Client = client.Resume(door.Address, Name(s), s.Store.Token(door.Address), s.Chores.Wake)
	}
	s.Show(r)
}

// Close leaves the lobby, and stops the server if it is ours.
func (r *Room) Close(s *scene.Stage) {
	s.Theme, r.closed = cmp.Or(r.ownTheme, s.Theme), true
	s.Chores.Add(func() func() {
		r.session.Close()
		if r.door.Host != nil {
			r.door.Host.stop()
		}
		return nil
	})
}

// Frame runs and draws the room.
func (r *Room) Frame(s *scene.Stage) {
	c := &r.session
	running, seconds := !c.Local || !r.pause.Open(), 0.0
	if running {
		seconds = s.Seconds
	}
	c.poll(s, seconds, func(m protocol.Message) { r.hear(s, m) })
	link, reason := c.Link()
	area := s.Bounds.Pad(20, 18)
	top := area.CutTop(38, 8)
	switch {
	case c.Table == nil:
		s.Layer("lobby")
		lottocard.Background(s.Canvas, s.Theme)
		r.browser.frame(s, c, area, &r.door)
		r.topBar(s, top, "Lobby", "", link)
		r.browser.dialog(s)
	case r.gathers(s):
		s.Layer("gathering")
		s.Felt(s.Bounds)
		r.gathering.frame(s, c, &r.door, area)
		r.topBar(s, top, c.Table.Name, "", link)
	default:
		s.Layer(string(c.Table.Game))
		r.topBar(s, top, c.Table.Name, r.table.Frame(s, c, running), link)
		r.table.Dialogs(s, c)
	}
	if link == client.Failed || link == client.Dialling {
		r.unconnected(s, link, reason)
		return
	}
	r.menu(s)
}

func (r *Room) menu(s *scene.Stage) {
	c, menu := &r.session, &r.pause
	menu.AtStake, menu.Leave, menu.Break, menu.OnBreak = r.atStake(), nil, nil, false
	if t := c.Table; t != nil && !c.Local {
		menu.Leave, menu.OnBreak = func() { c.Ask(protocol.Leave) }, t.Paused
		if t.Phase == protocol.Playing && c.Creator() {
			menu.Break = c.TogglePause
		}
	}
	menu.Frame(s)
}

// gathers reports whether to show the invitation. A Lotto player who is not the host waits with their grid instead.
func (r *Room) gathers(s *scene.Stage) bool {
	t := r.session.Table
	_, ownTable := s.Kit(t.Game).Front.(Tabler)
	return t.View == nil && (!ownTable || r.door.Host != nil || r.session.Seat() == rules.Nobody)
}

func (r *Room) atStake() string {
	switch t := r.session.Table; {
	case r.door.Host != nil && r.door.Host.hasGuests():
		return "You are the host: this ends the games of your guests too."
	case t != nil && t.Phase == protocol.Playing && r.session.Seat() != rules.Nobody:
		return "You will leave the game in progress."
	default:
		return ""
	}
}

func (r *Room) topBar(s *scene.Stage, bar geom.Rect, title, note string, link client.Link) {
	r.pause.Button(s, bar.CutRight(112, 8))
	s.MuteButton(bar.CutRight(48, 8))
	if !r.session.Local {
		s.SpeedButton(bar.CutRight(122, 8))
	}
	if t := r.session.Table; t != nil && t.View != nil && odds.Knows(t.Game) {
		s.OddsButton(bar.CutRight(74, 8))
	}
	if note != "" && link != client.Redialling { // A turn's timer must be seen from across the room.
		s.Text(note, bar.CutRight(bar.W*0.55, 8), canvas.Heavy(canvas.Body).Right())
	}
	if note = r.door.Note; !r.session.Local {
		if note = "At " + r.door.address(); r.session.Table != nil {
			note += "  ·  code " + r.session.Table.Code // For latecomers.
		}
	}
	if link == client.Redialling {
		banner := bar.CutRight(330, 8)
		s.Fill(banner, ui.Corner, art.Loss)
		s.Text("Connection lost. Redialling…", banner, canvas.Heavy(canvas.Body).In(art.Ink).Centered())
		note = ""
	}
	s.Title(bar, title, note)
}

// unconnected is the dialog while the first call is made, and after the last has failed.
func (r *Room) unconnected(s *scene.Stage, link client.Link, reason string) {
	name, title, caption := "dialling", "Connecting…", "Cancel"
	if link == client.Failed {
		name, title, caption = "disconnected", "Not connected", "Back"
	}
	body := s.Dialog(name, title, 580, 280)
	if s.Button(body.CutBottom(scene.ButtonHeight, 10).Middle(220, scene.ButtonHeight), ui.Button{ID: "back", Label: caption, Main: true}) || s.Take(ui.Back) {
		s.Show(r.door.Back)
	}
	s.Text(reason, body, canvas.Plain(canvas.Body).Centered())
}
