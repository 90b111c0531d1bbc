package online

import (
	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/client"
	"lcr/internal/geom"
	"lcr/internal/protocol"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
	"lcr/render/lottocard"
)

// Table is a game's screen for a player who is seated.
type Table interface {
	// Hear takes in a message about the table.
	Hear(s *scene.Stage, session *Session, m protocol.Message)
	// Frame draws the table under the top bar. Time passes only while running.
	Frame(s *scene.Stage, session *Session, area geom.Rect, running bool)
}

// Door says how a room is reached and left.
type Door struct {
	// Dial connects to the lobby.
	Dial func() client.Client
	// Local is set for a lobby in this process, which can be paused and restarted.
	Local bool
	// Note stands in the top bar: the address, or the opponents.
	Note string
	// Host is the server that this window runs, if it does.
	Host *Host
	// NewTable makes the screen of a table.
	NewTable func() Table
	// Back is the screen that Menu returns to.
	Back scene.Scene
}

// Room is the scene of a player in a lobby, free or seated.
type Room struct {
	door    Door
	session Session
	browser browser
	table   Table
	tableID protocol.TableID
	pause   scene.Pause
}

// Enter connects, and shows the room.
func Enter(s *scene.Stage, door Door) {
	r := &Room{door: door, session: Session{Client: door.Dial(), Local: door.Local}}
	r.pause = scene.Pause{Live: !door.Local, Menu: func() { s.Show(door.Back) }}
	if door.Local {
		r.pause.Restart = func() { Enter(s, door) }
	}
	s.Show(r)
}

// Close leaves the lobby, and stops the server if it is ours.
func (r *Room) Close(s *scene.Stage) {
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
	running, seconds := !r.door.Local || !r.pause.Open(), 0.0
	if running {
		seconds = s.Seconds
	}
	r.session.poll(s, seconds, func(m protocol.Message) { r.hear(s, m) })
	link, reason := r.session.Link()
	area := s.Bounds.Pad(20, 18)
	top := area.CutTop(38, 8)
	if r.session.Table == nil {
		s.Layer("lobby")
		lottocard.Background(s.Canvas, s.Theme)
		r.topBar(s, top, "Lotto", link)
		r.browser.frame(s, &r.session, area, r.door.Host)
	} else {
		s.Layer(string(r.session.Table.Game))
		lottocard.Background(s.Canvas, s.Theme)
		r.topBar(s, top, r.session.Table.Name, link)
		r.table.Frame(s, &r.session, area, running)
	}
	if link == client.Failed || link == client.Dialling {
		r.unconnected(s, link, reason)
		return
	}
	r.pause.AtStake = r.atStake()
	r.pause.Frame(s)
}

func (r *Room) hear(s *scene.Stage, m protocol.Message) {
	switch m.Type {
	case protocol.Welcome, protocol.Free:
		r.browser.asked = protocol.Request{} // The lobby may have forgotten what we look at.
	case protocol.Seated, protocol.Answer:
		if r.session.Table == nil {
			return
		}
		if id := r.session.Table.ID; id != r.tableID {
			r.table, r.tableID = r.door.NewTable(), id
		}
		r.table.Hear(s, &r.session, m)
	}
}

func (r *Room) atStake() string {
	switch t := r.session.Table; {
	case r.door.Host != nil && r.door.Host.hasGuests():
		return "You are the host: this ends the games of your guests too."
	case t != nil && t.Phase == protocol.Playing:
		return "You will leave the game in progress."
	default:
		return ""
	}
}

func (r *Room) topBar(s *scene.Stage, bar geom.Rect, title string, link client.Link) {
	r.pause.Button(s, bar.CutRight(112, 8))
	s.MuteButton(bar.CutRight(48, 8))
	note := r.door.Note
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
