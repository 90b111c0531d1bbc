package lobby_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
)

type request = protocol.Request

// world is a lobby on a fake clock.
type world struct {
	t      testing.TB
	lobby  *lobby.Lobby
	now    time.Time
	guests []*guest
	scores []protocol.Score
	// drained, if set, sees each output before it is delivered.
	drained func(lobby.Output)
}

// guest is a connection, and what it has been told.
type guest struct {
	w      *world
	conn   lobby.Conn
	inbox  []protocol.Message
	me     protocol.Message
	grid   rules.Grid
	table  *protocol.Table
	lists  *protocol.Lobby
	why    string
	events []rules.Event
	record json.RawMessage
}

func newWorld(t testing.TB, flags ...string) *world {
	t.Helper()
	settings := lobby.Defaults()
	for pair := range slices.Chunk(flags, 2) {
		if err := field(pair[0]).Set(&settings, pair[1]); err != nil {
			t.Fatal(err)
		}
	}
	return &world{t: t, lobby: lobby.New(settings, table.NewDice(new(uint64(1)))), now: time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC)}
}

func field(flag string) lobby.Field {
	fields := lobby.Fields()
	return fields[slices.IndexFunc(fields, func(f lobby.Field) bool { return f.Flag == flag })]
}

func (w *world) deliver() {
	out := w.lobby.Drain()
	if w.drained != nil {
		w.drained(out)
	}
	w.scores = append(w.scores, out.Scores...)
	for _, d := range out.Deliveries {
		for _, conn := range d.To {
			w.guests[conn].receive(d.Message)
		}
	}
}

func (w *world) wait(d time.Duration) {
	w.now = w.now.Add(d)
	for due := w.lobby.Deadline(); !due.IsZero() && !due.After(w.now); due = w.lobby.Deadline() {
		w.lobby.Tick(due)
		w.deliver()
	}
}

// after checks that something comes true at the very end of a time, and no sooner.
func (w *world) after(d time.Duration, happened func() bool) {
	w.t.Helper()
	if w.wait(d - time.Millisecond); happened() {
		w.t.Fatalf("it happened before %v", d)
	}
	if w.wait(time.Millisecond); !happened() {
		w.t.Fatalf("it did not happen after %v", d)
	}
}

func (w *world) dial() *guest {
	g := &guest{w: w, conn: lobby.Conn(len(w.guests))}
	w.guests = append(w.guests, g)
	return g
}

func (w *world) hello(name string) *guest {
	return w.dial().send(request{Type: protocol.Hello, Version: protocol.Version, Name: name})
}

// gather puts some new guests into one new game.
func (w *world) gather(n int) []*guest {
	guests := []*guest{w.hello("P").send(request{Type: protocol.Create, Name: "Friday"})}
	for len(guests) < n {
		guests = append(guests, w.hello("P").enter(guests[0].table.ID))
	}
	return guests
}

func (w *world) playing(n int) []*guest {
	guests := w.gather(n)
	guests[0].ask(protocol.StartNow)
	return guests
}

// nextCall waits for one call, or for the end.
func (w *world) nextCall(g *guest) { w.wait(time.Duration(g.table.TotalMs) * time.Millisecond) }

// until lets calls pass, up to one that fits.
func (w *world) until(g *guest, fits func(piece int) bool) {
	w.t.Helper()
	for w.nextCall(g); !fits(g.view().Piece); w.nextCall(g) {
		if g.table.Phase != protocol.Playing {
			w.t.Fatal("the game ended before a fitting call")
		}
	}
}

// win has some guests claim all that they need, until the game ends.
func (w *world) win(guests ...*guest) {
	for g := guests[0]; ; {
		for _, claimant := range guests {
			if claimant.needs(g.view().Piece) {
				claimant.claim()
			}
		}
		if g.table.Phase == protocol.Finished {
			return
		}
		w.nextCall(g)
	}
}

func (g *guest) receive(m protocol.Message) {
	g.inbox = append(g.inbox, m)
	switch m.Type {
	case protocol.Welcome:
		g.me = m
	case protocol.Offer:
		g.grid = *m.Grid
	case protocol.Free:
		g.table, g.why = nil, m.Text
	case protocol.Listing:
		g.lists = m.Lobby
	case protocol.Seated:
		g.table, g.events = m.Table, append(g.events, m.Events...)
		if m.Record != nil {
			g.record = m.Record
		}
	}
}

// send empties the inbox, so that it holds just what follows the request.
func (g *guest) send(r request) *guest {
	g.inbox = nil
	g.w.lobby.Handle(g.w.now, g.conn, r)
	g.w.deliver()
	return g
}

func (g *guest) ask(ask protocol.Ask) *guest { return g.send(request{Type: ask}) }

func (g *guest) on(ask protocol.Ask) *guest { return g.send(request{Type: ask, On: true}) }

func (g *guest) enter(id protocol.TableID) *guest {
	return g.send(request{Type: protocol.Enter, Table: id})
}

func (g *guest) claim() *guest { return g.send(request{Type: protocol.Claim, Call: g.view().Call}) }

func (g *guest) drop() {
	g.w.lobby.Drop(g.w.now, g.conn)
	g.w.deliver()
}

func (g *guest) resume() *guest {
	return g.w.dial().send(request{Type: protocol.Hello, Version: protocol.Version, Token: g.me.Token})
}

func (g *guest) last() protocol.Message { return g.inbox[len(g.inbox)-1] }

// outcome is the kind of the answer to a claim, or "dropped".
func (g *guest) outcome() rules.EventKind {
	g.w.t.Helper()
	equal(g.w.t, g.last().Type, protocol.Answer)
	if len(g.last().Events) == 0 {
		return "dropped"
	}
	return g.last().Events[0].Kind
}

func (g *guest) view() (view lotto.View) {
	g.w.t.Helper()
	if err := json.Unmarshal(g.table.View, &view); err != nil {
		g.w.t.Fatal(err)
	}
	return view
}

func (g *guest) seat() rules.Seat {
	return rules.SeatAt(slices.IndexFunc(g.table.Players, func(p protocol.Player) bool { return p.ID == g.me.Player }))
}

func (g *guest) holds(piece int) bool {
	return slices.ContainsFunc(g.grid[:], func(line [5]int) bool { return slices.Contains(line[:], piece) })
}

func (g *guest) needs(piece int) bool {
	return g.holds(piece) && !slices.Contains(g.view().Seats[g.seat().Index()].Marked, piece)
}

func (g *guest) isFree() bool { return g.table == nil }

func (g *guest) in(phase protocol.Phase) func() bool {
	return func() bool { return g.table.Phase == phase }
}

func (g *guest) at(call int) func() bool { return func() bool { return g.view().Call == call } }

func equal[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %v, want %v", got, want)
	}
}

// alike is equal for values that have lists in them.
func alike[T any](t testing.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func prints[T any](t testing.TB, got T, want string) {
	t.Helper()
	equal(t, fmt.Sprint(got), want)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
