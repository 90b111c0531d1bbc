package room_test

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"lcr/game/gametest"
	"lcr/game/room"
	"lcr/internal/files/settings"
	"lcr/internal/network/client"
	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/screen/ui"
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

// window is in a lobby whose messages a test supplies.
type window struct {
	*gametest.Window
	*connection
	t *testing.T
}

func newWindow(t *testing.T) *window {
	w := &window{Window: gametest.OpenStill(t, settings.Launch{Seed: new(uint64(1))}), t: t}
	w.enter("")
	return w
}

// enter shows a new room, with a new connection. It may be reached by a table's code.
func (w *window) enter(code string) {
	w.connection = &connection{}
	entry := room.Entry{Address: "den:7777", Code: code, Back: w.App.Party}
	w.Scene = room.New(w.App.Connector.Window, entry, w.connection)
}

// speak picks a language in Settings.
func (w *window) speak(l lang.Language) {
	w.SettingsOpen = true
	w.Frame(0, ui.Input{})
	w.Click("settings-game", "language", "language-"+string(l), "close", "close")
}

// settle lets every animation end, and names the screen in front.
func (w *window) settle() (screen string) {
	w.Frame(0, ui.Input{})
	w.Frame(time.Minute, ui.Input{})
	return w.Frame(0, ui.Input{})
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
	w.Frame(0, ui.Input{})
}

func (w *window) click(id string) {
	w.t.Helper()
	w.Click(id)
	w.settle()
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
