package phone_test

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"os/exec"
	"regexp"
	"slices"
	"testing"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
)

// serve starts `lcr serve` with seeded dice, and returns its address.
func serve(t *testing.T, flags ...string) string {
	t.Helper()
	life := time.Hour
	if deadline, ok := t.Deadline(); ok {
		life = time.Until(deadline) - time.Second // A test that times out runs no clean-up.
	}
	ctx, stop := context.WithTimeout(context.Background(), life)
	t.Cleanup(stop)
	server := exec.CommandContext(ctx, harness.Binary(t), append([]string{"serve", "--addr", "127.0.0.1:0",
		"--data-dir", t.TempDir(), "--end-delay", "5m", "--start-delay", "5m"}, flags...)...)
	stderr, err := server.StderrPipe()
	check(t, err)
	check(t, server.Start())
	t.Cleanup(func() { // After the phones have gone, which would report it.
		stop()
		_ = server.Wait()
	})
	var said []string
	for log := bufio.NewScanner(stderr); log.Scan(); said = append(said, log.Text()) {
		if address := loopbackIn(log.Text()); address != "" {
			go func() { _, _ = io.Copy(io.Discard, stderr) }()
			return address
		}
	}
	t.Fatalf("the server ended: %q", said)
	return ""
}

func loopbackIn(text string) string { return regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(text) }

const watcherName = "WATCHER"

// watcher has no seat, and knows the true state that the phones are held to.
type watcher struct {
	t *testing.T
	client.Client
	table protocol.Table
	view  rules.Overview
}

// newWatcher connects, and watches or creates a table.
func newWatcher(t *testing.T, server string, request protocol.Request) *watcher {
	t.Helper()
	w := &watcher{t: t, Client: client.Dial(server, watcherName, func() {})}
	t.Cleanup(w.Close)
	harness.Eventually(t, "a welcome", func() bool {
		return slices.ContainsFunc(w.Poll(0), func(m protocol.Message) bool { return m.Type == protocol.Welcome })
	})
	w.Send(request)
	w.await("the table", func() bool { return w.table.ID != 0 })
	return w
}

func (w *watcher) await(what string, met func() bool) {
	w.t.Helper()
	harness.Eventually(w.t, what, func() bool {
		for _, m := range w.Poll(0) {
			if m.Type == protocol.Refused {
				w.t.Fatalf("while waiting for %s: %s", what, m.Text)
			}
			if m.Table != nil {
				w.table, w.view = *m.Table, rules.Overview{}
			}
			if m.Table != nil && m.Table.View != nil {
				check(w.t, json.Unmarshal(m.Table.View, &w.view))
			}
		}
		return met()
	})
}

func (w *watcher) awaitPlayers(count int) {
	w.t.Helper()
	w.await("the players", func() bool { return len(w.table.Players) == count })
}

func (w *watcher) awaitPhase(phase protocol.Phase) {
	w.t.Helper()
	w.await("the phase "+string(phase), func() bool { return w.table.Phase == phase })
}

func (w *watcher) nameAt(seat rules.Seat) string { return w.table.Players[seat.Index()].Name }

// step has the player whose turn it is move: on their phone, or else in the way given.
func (w *watcher) step(phones []*phone, otherwise func()) {
	w.t.Helper()
	before := w.view.Moves
	if p := w.toAct(phones); p == nil {
		otherwise()
	} else if p.awaitState(w); len(w.view.Choices) > 0 {
		p.tap(`#choices [data-move="` + string(w.view.Choices[0].Move) + `"]`)
	} else {
		p.tap("#roll")
	}
	w.await("a move", func() bool { return w.view.Moves > before })
}

func (w *watcher) toAct(phones []*phone) *phone {
	for _, p := range phones {
		if p.name == w.nameAt(w.view.Turn) {
			return p
		}
	}
	return nil
}

func (p *phone) awaitState(w *watcher) {
	p.t.Helper()
	p.await("document.body.dataset.screen === %q && Number(document.body.dataset.moves) === %d", w.table.Game, w.view.Moves)
}

func (p *phone) awaitResult(w *watcher) {
	p.t.Helper()
	p.awaitState(w)
	p.awaitText("#result", w.nameAt(w.view.Winner))
}

func awaitNoTables(t *testing.T, server string) {
	t.Helper()
	free := client.Dial(server, "Onlooker", func() {})
	defer free.Close()
	empty := func(m protocol.Message) bool { return m.Lobby != nil && m.Lobby.TableCount == 0 }
	harness.Eventually(t, "an empty lobby", func() bool { return slices.ContainsFunc(free.Poll(0), empty) })
}
