package home_test

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"lcr/internal/files/store"
	"lcr/internal/home"
	"lcr/internal/home/hometest"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// inHouse runs a test on a fake clock.
func inHouse(t *testing.T, test func(t *testing.T, house *hometest.House)) {
	synctest.Test(t, func(t *testing.T) { test(t, hometest.New(t)) })
}

// pass lets time go by, and everything that it sets off happen.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// window stands in for the screens of one window.
type window struct {
	*home.Home
	t       *testing.T
	session client.Session
	wakes   atomic.Int32
	// lag passes before each poll.
	lag time.Duration
}

func open(t *testing.T, house *hometest.House) *window {
	w := &window{t: t}
	w.Home = house.Open(home.Config{Game: "lcr", Seed: new(uint64(7)), Wake: func() { w.wakes.Add(1) }})
	w.session.Client = w.Client()
	w.table()
	return w
}

// openWithFamily has Ann, Bob and Cy in the chairs, at $1 a chip.
func openWithFamily(t *testing.T, house *hometest.House) *window {
	w := open(t, house)
	for i, chair := range w.table().Chairs {
		if i < 3 {
			w.rename(i, []string{"Ann", "Bob", "Cy"}[i])
		} else {
			w.send(protocol.Request{Type: protocol.Remove, Person: chair.Person.ID})
		}
	}
	w.send(protocol.Request{Type: protocol.SetStake, Text: "$1"})
	return w
}

// table hears what has arrived. No request of these tests may be refused.
func (w *window) table() *protocol.Table {
	w.t.Helper()
	time.Sleep(w.lag)
	for _, message := range w.session.Poll(0) {
		if message.Type == protocol.Refused {
			w.t.Fatal("refused:", message.Text)
		}
		w.session.Hear(message)
	}
	return w.session.Table
}

func (w *window) send(request protocol.Request) {
	w.t.Helper()
	w.session.Send(request)
	w.table()
}

func (w *window) rename(chair int, name string) {
	w.t.Helper()
	w.send(protocol.Request{Type: protocol.SetChair, Person: w.table().Chairs[chair].Person.ID, Rename: &name})
}

func (w *window) start() {
	w.t.Helper()
	w.send(protocol.Request{Type: protocol.Next, Start: true})
}

func (w *window) moves() int { return w.session.View.Common().Moves }

// roll makes one move, on the device whose turn it is.
func (w *window) roll(phones ...*hometest.Phone) {
	w.t.Helper()
	table, view := w.table(), w.session.View.Common()
	move := protocol.Request{Type: protocol.Move, Seat: view.Turn, Turn: view.Moves, Intent: "roll"}
	var device client.Client = w.session
	for _, phone := range phones {
		if phone.Table(); phone.Session.Me == table.Players[view.Turn.Index()].ID {
			device = phone
		}
	}
	device.Send(move)
	if w.table(); w.moves() != view.Moves+1 {
		w.t.Fatalf("move %d was not made", view.Moves+1)
	}
}

func (w *window) finish(phones ...*hometest.Phone) {
	w.t.Helper()
	for w.table().Phase == protocol.Playing {
		w.roll(phones...)
	}
}

func (w *window) playGame(phones ...*hometest.Phone) {
	w.t.Helper()
	w.start()
	w.finish(phones...)
}

// enter brings Di in on her phone.
func (w *window) enter(house *hometest.House) *hometest.Phone {
	phone := house.Phone("Di")
	phone.Send(protocol.Request{Type: protocol.Enter, Code: w.table().LinkCode()})
	return phone
}

func (w *window) wantChairs(want string) {
	w.t.Helper()
	var names []string
	for _, chair := range w.table().Chairs {
		names = append(names, chair.Name)
	}
	if got := strings.Join(names, " "); got != want {
		w.t.Errorf("the chairs are %q, want %q", got, want)
	}
}

func (w *window) wantGames(want int) {
	w.t.Helper()
	if got := w.table().Evening.Games; got != want {
		w.t.Errorf("tonight has %d games, want %d", got, want)
	}
}

// wantNotices expects one notice for each part of a sentence.
func (w *window) wantNotices(parts ...string) {
	w.t.Helper()
	var got []string
	for _, notice := range w.Notices() {
		got = append(got, notice.String())
	}
	if !slices.EqualFunc(got, parts, strings.Contains) {
		w.t.Errorf("the notices are %q, want %q", got, parts)
	}
}

// balances are tonight's nets by name.
func (w *window) balances() map[string]record.Hundredths {
	nets := map[string]record.Hundredths{}
	for _, person := range w.table().Evening.People {
		nets[person.Name] = person.Net
	}
	return nets
}

// watch returns a function that gives the uses of the files since its last call.
func watch(house *hometest.House) func() string {
	var mu sync.Mutex
	var uses []string
	house.BeforeAccess(func(access hometest.Access) error {
		mu.Lock()
		defer mu.Unlock()
		uses = append(uses, string(access))
		return nil
	})
	return func() string {
		synctest.Wait()
		mu.Lock()
		defer mu.Unlock()
		all := strings.Join(uses, " ")
		uses = nil
		return all
	}
}

func history(house *hometest.House) []store.Entry {
	entries, _ := store.New(house.Dir).History()
	return entries
}
