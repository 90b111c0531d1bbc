package room_test

import (
	"encoding/json"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/audio"
	"lcr/game/connect"
	"lcr/game/flyinggame"
	"lcr/game/lcrgame"
	"lcr/game/lottogame"
	"lcr/game/room"
	"lcr/game/stage"
	"lcr/internal/files/settings"
	"lcr/internal/network/client"
	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// connection is a client whose messages a test supplies.
type connection struct {
	reader client.Reader
	inbox  []protocol.Message
	sent   []protocol.Request
	closed bool
}

func (c *connection) Send(request protocol.Request)    { c.sent = append(c.sent, request) }
func (c *connection) Link() (client.Link, lang.Phrase) { return client.Connected, lang.Phrase{} }
func (c *connection) Close()                           { c.closed = true }

func (c *connection) Poll(time.Duration) []protocol.Message {
	messages := c.inbox
	c.inbox = nil
	return messages
}

// window runs the real screens without a display: frames are laid out, and never painted.
type window struct {
	*stage.Stage
	*connection
	t       *testing.T
	dataDir string
	games   room.Games
}

func newWindow(t *testing.T) *window {
	launch := settings.Launch{DataDir: t.TempDir(), Seed: new(uint64(1))}
	jobs, notices := stage.NewJobs(func() {}), new(stage.Notices)
	files := stage.OpenFiles(launch.DataDir, jobs, notices)
	s := &stage.Stage{
		Preferences: stage.LoadPreferences(files, launch), Themes: must(stage.LoadThemes(launch, "", notices)),
		Files: files, Notices: notices, Jobs: jobs, Sound: audio.New(), Dice: table.NewDice(launch.Seed),
	}
	games := room.Games{}
	for _, game := range []room.Game{
		lcrgame.New(table.Setup{Options: lcr.Game().Defaults()}),
		flyinggame.New(),
		lottogame.New(settings.Lotto{}, connect.Connector{}),
	} {
		games[game.ID], s.Kits = game, append(s.Kits, game.Kit)
	}
	s.StartGame = games.Start
	s.UI = ui.New(must(canvas.New(func() {})), s.Play)
	s.Now = time.Unix(0, 0)
	t.Cleanup(func() {
		jobs.Wait()
		files.Store.Close()
	})
	w := &window{Stage: s, t: t, games: games, dataDir: launch.DataDir}
	w.enter()
	return w
}

// enter shows a new room, with a new connection.
func (w *window) enter() {
	w.connection = &connection{}
	w.Scene = room.New(w.Stage, w.games, room.Entry{Address: "den:7777"}, w.connection)
}

// shrink makes the window small, as baking pictures is most of the work.
const shrink = 4

func (w *window) frame(elapsed time.Duration, in ui.Input) (screen string) {
	w.Seconds, w.Now = elapsed.Seconds(), w.Now.Add(elapsed)
	w.Begin(image.Pt(canvas.MinWidth/shrink, canvas.MinHeight/shrink), in)
	w.Scene.Frame(w.Stage)
	w.End()
	return w.FrontLayer()
}

// settle lets every animation end, and names the screen in front.
func (w *window) settle() (screen string) {
	w.frame(0, ui.Input{})
	w.frame(time.Minute, ui.Input{})
	return w.frame(0, ui.Input{})
}

// receive takes a message in as it comes from a network.
func (w *window) receive(text []byte) error {
	m, err := w.reader.Read(text)
	if err == nil {
		w.inbox = append(w.inbox, m)
	}
	return err
}

func (w *window) hear(messages ...protocol.Message) {
	w.t.Helper()
	for _, m := range messages {
		if m.Type == protocol.Welcome {
			w.reader = client.Reader{}
		}
		if err := w.receive(must(json.Marshal(m))); err != nil {
			w.t.Fatal(err)
		}
	}
	w.frame(0, ui.Input{})
}

func (w *window) press(key ui.Action) { w.frame(0, ui.Input{Actions: []ui.Action{key}}) }

func (w *window) control(id string) (inspect.Control, bool) {
	i := slices.IndexFunc(w.Controls, func(c inspect.Control) bool { return c.ID == id })
	if i < 0 {
		return inspect.Control{}, false
	}
	return w.Controls[i], true
}

func (w *window) click(id string) {
	w.t.Helper()
	w.pressAt(id)
	w.settle()
}

func (w *window) pressAt(id string) {
	w.t.Helper()
	c, found := w.control(id)
	if !found {
		w.t.Fatalf("no %s among %+v", id, w.Controls)
	}
	mouse := geom.Pt(float64(c.X+c.W/2), float64(c.Y+c.H/2))
	w.frame(0, ui.Input{Mouse: mouse, Pressed: true, Held: true})
	w.frame(0, ui.Input{Mouse: mouse, Released: true})
}

func (w *window) wantText(text string) {
	w.t.Helper()
	if !slices.ContainsFunc(w.Texts, func(shown inspect.Text) bool { return strings.Contains(shown.Text, text) }) {
		w.t.Fatalf("no %q among %+v", text, w.Texts)
	}
}

// takeSent returns the requests of one kind that were sent since it was last called.
func (w *window) takeSent(kind protocol.Ask) []protocol.Request {
	sent := slices.DeleteFunc(w.sent, func(r protocol.Request) bool { return r.Type != kind })
	w.sent = nil
	return sent
}

// ada is the connection of the player at the window.
const ada lobby.Conn = 1

// server is a real lobby, whose clock a test moves.
type server struct {
	lobby *lobby.Lobby
	now   time.Time
}

func newServer(seed uint64) *server {
	return &server{lobby: lobby.New(lobby.Defaults(), table.NewDice(&seed)), now: time.Unix(0, 0)}
}

// do makes some requests, and returns what Ada is sent.
func (s *server) do(from lobby.Conn, requests ...protocol.Request) (messages []protocol.Message) {
	for _, request := range requests {
		s.lobby.Handle(s.now, from, request)
	}
	for _, delivery := range s.lobby.Drain().Deliveries {
		if slices.Contains(delivery.To, ada) {
			messages = append(messages, delivery.Message)
		}
	}
	return messages
}

// tick fires the next timer, and returns what Ada is sent.
func (s *server) tick() []protocol.Message {
	s.now = s.lobby.Deadline()
	s.lobby.Tick(s.now)
	return s.do(ada)
}

func hello(name string) protocol.Request {
	return protocol.Request{Type: protocol.Hello, Version: protocol.Version, Name: name}
}

func ask(kind protocol.Ask) protocol.Request { return protocol.Request{Type: kind} }
