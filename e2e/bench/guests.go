package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/rules"
)

const guestCount = 20

// guest keeps its welcome and its last table unread, so as not to slow the window.
type guest struct {
	wire
	welcome, table atomic.Pointer[json.RawMessage]
}

func (g *guest) listen() {
	for messages, err := g.receive(); err == nil; messages, err = g.receive() {
		for _, text := range messages {
			switch {
			case bytes.HasPrefix(text, []byte(`{"type":"welcome"`)):
				g.welcome.Store(&text)
			case bytes.HasPrefix(text, []byte(`{"type":"table"`)):
				g.table.Store(&text)
			}
		}
	}
}

func (b bench) check(err error) {
	if err != nil {
		b.tb.Fatalf("%v", err)
	}
}

func (b bench) ask(g *guest, request protocol.Request) {
	text, err := json.Marshal(request)
	b.check(err)
	b.check(g.send(text))
}

func (b bench) decode(text *json.RawMessage) (message protocol.Message) {
	b.check(json.Unmarshal(*text, &message))
	return message
}

// guestsThrow compares a guest's roll, over each kind of connection, with Space at the screen.
func (b bench) guestsThrow() []row {
	beside := percentile(b.timeThrows(), 90)
	over := func(kind string, dial dialler) row {
		ours := percentile(b.timeGuests(dial), 90)
		return row{
			fmt.Sprintf("A guest's roll to its first pixel, %d guests by %s, 90th percentile of %d", guestCount, kind, keys),
			fmt.Sprintf("%.0f ms (%+.0f ms)", ours, ours-beside), fmt.Sprintf("Space: %.0f ms", beside),
			"at most 50 ms later", ours <= beside+50,
		}
	}
	return []row{over("WebSocket", dialSocket), over("plain requests", dialPolling)}
}

// timeGuests watches the same button as timeThrows.
func (b bench) timeGuests(dial dialler) (times []float64) {
	address := b.freeAddress()
	w := b.start(b.ours, harness.Options{Args: []string{"--listen", address}})
	defer w.Kill()
	ctx, hangUp := context.WithCancel(context.Background())
	defer hangUp()
	w.Click("open-host")
	code := b.partyCode(w)
	guests := map[protocol.PlayerID]*guest{}
	var last *guest
	for i := range guestCount {
		connection, err := dial(ctx, address)
		b.check(err)
		last = b.enter(connection, fmt.Sprint("Guest ", i+1), code)
		guests[b.decode(last.welcome.Load()).Player] = last
	}
	time.Sleep(settleTime)
	games()[0].walk(w, []step{{click: "start"}})
	time.Sleep(settleTime)

	button, _ := harness.FindControl(w.Screen(), "roll") // It is disabled in a guest's turn.
	timed := w.Timer(button.Box)
	thrown := func() bool { return b.animating(w.Screen()) }
	for len(times) < keys {
		b.awaitTurn(w)
		player, roll := b.nextRoll(last)
		time.Sleep(awake + time.Duration(len(times))*drift)
		if roller := guests[player]; roller != nil {
			times = append(times, milliseconds(timed(func() { b.ask(roller, roll) }, thrown)))
		} else {
			w.Key("space")
		}
	}
	return times
}

func (b bench) freeAddress() string {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	b.check(err)
	defer listener.Close()
	return listener.Addr().String()
}

// partyCode comes from the window's files, as its screen words the code in each language.
func (b bench) partyCode(w *harness.Window) string {
	var stored lobby.Guests
	harness.Eventually(b.tb, "phones to be invited", func() bool {
		text, err := os.ReadFile(filepath.Join(w.DataDir, "party.json"))
		return err == nil && json.Unmarshal(text, &stored) == nil && stored.Visit != nil
	})
	return stored.Code
}

func (b bench) enter(connection wire, name, code string) *guest {
	g := &guest{wire: connection}
	go g.listen()
	b.ask(g, protocol.Request{Type: protocol.Hello, Version: protocol.Version, Name: name})
	b.ask(g, protocol.Request{Type: protocol.Enter, Code: code})
	harness.Eventually(b.tb, name+" to be let in", func() bool { return g.table.Load() != nil })
	return g
}

// nextRoll reads from a guest's table who is to roll, and the request that does it.
func (b bench) nextRoll(g *guest) (protocol.PlayerID, protocol.Request) {
	now := b.decode(g.table.Load()).Table
	var view struct {
		Turn  rules.Seat
		Moves int
	}
	b.check(json.Unmarshal(now.View, &view))
	roll := protocol.Request{Type: protocol.Move, Seat: view.Turn, Turn: view.Moves, Intent: table.Roll}
	return now.Players[view.Turn.Index()].ID, roll
}
