package server

import (
	"cmp"
	"context"
	"encoding/json"
	"testing"
	"time"

	"github.com/coder/websocket"
	"go.uber.org/goleak"

	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func start(t *testing.T, config Config) *Server {
	t.Helper()
	config.Addr, config.Lobby = "127.0.0.1:0", cmp.Or(config.Lobby, lobby.Defaults())
	s := must(Start(config))
	t.Cleanup(s.Close)
	return s
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func eventually(t *testing.T, what string, met func() bool) {
	t.Helper()
	for limit := time.Now().Add(time.Minute); !met(); time.Sleep(time.Millisecond) {
		if time.Now().After(limit) {
			t.Fatal("gave up waiting for", what)
		}
	}
}

func bounded(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	return ctx
}

// guest is a client that speaks the protocol by hand.
type guest struct {
	t   *testing.T
	ctx context.Context
	ws  *websocket.Conn
}

func connect(t *testing.T, s *Server) guest {
	t.Helper()
	ctx := bounded(t)
	ws, _, err := websocket.Dial(ctx, "ws://"+s.Addr().String()+"/ws", nil) //nolint:bodyclose // The library closes it.
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = ws.CloseNow() })
	return guest{t, ctx, ws}
}

func join(t *testing.T, s *Server) guest {
	t.Helper()
	g := connect(t, s)
	g.say(`{"type":"hello","version":1,"name":"Ada"}`)
	g.await(protocol.Offer)
	return g
}

func (g guest) say(text string) {
	g.t.Helper()
	if err := g.ws.Write(g.ctx, websocket.MessageText, []byte(text)); err != nil {
		g.t.Fatal(err)
	}
}

func (g guest) next() (message protocol.Message) {
	g.t.Helper()
	_, text, err := g.ws.Read(g.ctx)
	if err := cmp.Or(err, json.Unmarshal(text, &message)); err != nil {
		g.t.Fatal("no message came:", err)
	}
	return message
}

func (g guest) await(kind protocol.News) protocol.Message {
	g.t.Helper()
	for {
		if message := g.next(); message.Type == kind {
			return message
		}
	}
}

func (g guest) expect(kind protocol.News, code protocol.Code) {
	g.t.Helper()
	if message := g.await(kind); message.Code != code || message.Text == "" {
		g.t.Fatalf("%+v, want %s", message, code)
	}
	if kind == protocol.Closing {
		if _, _, err := g.ws.Read(g.ctx); websocket.CloseStatus(err) != websocket.StatusNormalClosure {
			g.t.Fatalf("after the closing: %v", err)
		}
	}
}
