package serve_test

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"lcr/e2e/harness"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// reader is a bare socket, which unlike the program's own client never names its language again.
type reader struct {
	t           *testing.T
	name, token string
	// language is empty for one who names none.
	language lang.Language
	socket   *websocket.Conn
	// told has the sentences of all events.
	told []string
}

func (r *reader) connect(address string) {
	socket, _, err := websocket.Dial(r.t.Context(), "ws://"+address+"/ws", nil) //nolint:bodyclose // The library closes it.
	if err != nil {
		r.t.Fatal(err)
	}
	r.t.Cleanup(func() { _ = socket.CloseNow() })
	r.socket = socket
	r.send(protocol.Request{Type: protocol.Hello, Version: protocol.Version, Name: r.name, Token: r.token})
	welcome := r.next(protocol.Welcome)
	if !slices.Contains(welcome.Features, protocol.Languages) {
		r.t.Fatalf("the features are %v", welcome.Features)
	}
	r.token = welcome.Token
}

func (r *reader) send(request protocol.Request) {
	if err := wsjson.Write(r.t.Context(), r.socket, request); err != nil {
		r.t.Fatal(err)
	}
}

// next skips to a message of some kind.
func (r *reader) next(kind protocol.News) protocol.Message {
	r.t.Helper()
	ctx, cancel := context.WithTimeout(r.t.Context(), time.Minute)
	defer cancel()
	for {
		var m protocol.Message
		if err := wsjson.Read(ctx, r.socket, &m); err != nil {
			r.t.Fatalf("%s awaits %s: %v", r.name, kind, err)
		}
		r.told = append(r.told, sentences(m.Events)...)
		if m.Type == kind {
			return m
		}
	}
}

func (r *reader) want(got, want string) {
	r.t.Helper()
	if got != want {
		r.t.Errorf("%s reads %q, want %q", r.name, got, want)
	}
}

func sentences(events []rules.Event) (texts []string) {
	for _, e := range events {
		texts = append(texts, e.Text)
	}
	return texts
}

// everyone has the first reader ask for something, and returns the state that each is then sent.
func everyone(readers []*reader, request protocol.Request) (states []protocol.Message) {
	readers[0].send(request)
	for _, r := range readers {
		states = append(states, r.next(protocol.Seated))
	}
	return states
}

func TestAtOneTableEveryScreenReadsItsOwnLanguage(t *testing.T) {
	binary, dir := harness.Binary(t), t.TempDir()
	server, address := serve(t, binary, dir)
	readers := []*reader{
		{t: t, name: "%s", language: "de"}, {t: t, name: "{0}", language: "zh"},
		{t: t, name: "100%d", language: "es"}, {t: t, name: "%[2]s"},
	}
	gatherReaders(address, readers)
	readers[1].send(protocol.Request{Type: protocol.StartNow})
	readers[1].want(readers[1].next(protocol.Refused).Text, "只有房主才能这样做。")
	everyone(readers, protocol.Request{Type: protocol.SetStake, Text: "$1"})
	ends := playOut(readers)

	var played record.Record
	if err := json.Unmarshal(ends[0].Record, &played); err != nil {
		t.Fatal(err)
	}
	worded := map[string]bool{}
	for i, r := range readers {
		var told []string
		hear := func(u table.Update) { told = append(told, sentences(u.Events)...) }
		view := must(table.Retell(played, nil, r.language, hear)).View()
		r.want(strings.Join(r.told, "\n"), strings.Join(told, "\n"))
		r.want(string(ends[i].Table.View), string(must(json.Marshal(view))))
		r.want(string(ends[i].Record), string(ends[0].Record))
		for _, text := range []string{told[0], ends[i].Table.PlayedFor, ends[i].Table.Evening.Payments[0].Text} {
			if worded[text] || strings.Contains(text, "%!") {
				t.Errorf("%s reads %q", r.name, text)
			}
			worded[text] = true
		}
	}

	if err := server.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	farewells := []string{"Der Server wurde beendet.", "服务器已关闭。", "El servidor se ha apagado.", "The server has shut down."}
	for i, r := range readers {
		r.want(r.next(protocol.Closing).Text, farewells[i])
		_ = r.socket.CloseNow() // So that the server need not wait for it.
	}
	if err := server.Wait(); err != nil {
		t.Fatal(err)
	}
	if scores := string(must(os.ReadFile(filepath.Join(dir, "scores.jsonl")))); !strings.Contains(scores, `"name":"{0}"`) {
		t.Errorf("the scores are %s", scores)
	}
	_, address = serve(t, binary, dir)
	for i, r := range readers {
		r.connect(address)
		again := r.next(protocol.Seated).Table
		r.want(string(again.View)+again.PlayedFor, string(ends[i].Table.View)+ends[i].Table.PlayedFor)
	}
}

// gatherReaders has the first make a party, and checks the news of each arrival.
func gatherReaders(address string, readers []*reader) {
	arrivals := []string{"NAME ist da.", "NAME来了。", "Ha llegado NAME."}
	sit := protocol.Request{Type: protocol.Create, Game: "lcr", Party: true}
	for i, r := range readers {
		r.connect(address)
		if r.language != "" {
			r.send(protocol.Request{Type: protocol.Speak, Language: r.language})
		}
		r.send(sit)
		seated := r.next(protocol.Seated)
		r.want(seated.Text, "")
		for j, earlier := range readers[:i] {
			earlier.want(earlier.next(protocol.Seated).Text, strings.Replace(arrivals[j], "NAME", r.name, 1))
		}
		sit = protocol.Request{Type: protocol.Enter, Code: seated.Table.Code}
	}
}

// playOut has the host start a game, in which each reader has the seat of their place, and returns its last states.
func playOut(readers []*reader) []protocol.Message {
	states := everyone(readers, protocol.Request{Type: protocol.StartNow})
	for states[0].Table.Phase == protocol.Playing {
		var view rules.Overview
		if err := json.Unmarshal(states[0].Table.View, &view); err != nil {
			readers[0].t.Fatal(err)
		}
		move := protocol.Request{Type: protocol.Move, Seat: view.Turn, Turn: view.Moves, Intent: table.Roll}
		readers[view.Turn.Index()].send(move)
		for i, r := range readers {
			states[i] = r.next(protocol.Seated)
		}
	}
	return states
}
