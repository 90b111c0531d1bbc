package lobby_test

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"lcr/internal/night/protocol"
)

func TestBackAfterTwoMinutes(t *testing.T) {
	w := newWorld(t)
	g := w.playing(3)
	w.until(g[1], g[1].needs)
	g[1].claim().drop()
	equal(t, g[0].table.Players[1].Away, true)
	w.wait(2 * time.Minute)
	back := g[1].resume()
	equal(t, back.seat(), 2)
	equal(t, back.grid, g[1].grid)
	equal(t, back.view().Seats[1].Score, 1)
	equal(t, reflect.DeepEqual(back.table, g[0].table), true)
	w.wait(2 * time.Minute)
	alike(t, g[0].table.Players[1], protocol.Player{ID: back.me.Player, Name: "P 2", Character: "frog"})
}

func TestAfterThreeMinutesThePlayerHasLeft(t *testing.T) {
	w := newWorld(t)
	g := w.playing(3)
	g[0].drop()
	w.after(3*time.Minute, func() bool { return g[1].table.Players[0].Left })
	equal(t, g[1].table.Creator, g[1].me.Player)
	fresh := g[0].resume()
	equal(t, fresh.isFree() && fresh.me.Player > g[2].me.Player && fresh.me.Token != g[0].me.Token, true)
}

func TestAResumeTakesOver(t *testing.T) {
	w := newWorld(t)
	g := w.playing(2)
	back := g[0].resume()
	equal(t, g[0].last().Code, protocol.Replaced)
	g[0].drop()
	equal(t, back.table.Players[0].Away, false)
	equal(t, back.on(protocol.Pause).table.Paused, true)
}

func TestASeatKeepsItsPlaceOnAFullServer(t *testing.T) {
	w := newWorld(t, "max-players", "3")
	ada, idler := w.playing(2)[0], w.hello("Idler")
	ada.drop()
	equal(t, w.hello("Late").last().Code, protocol.ServerFull)
	idler.drop()
	late := w.hello("Late")
	equal(t, late.me.Name, "Late")
	equal(t, idler.resume().last().Code, protocol.ServerFull)
	equal(t, ada.resume().seat(), 1)
	equal(t, late.ask(protocol.Goodbye).last().Code, protocol.Farewell)
	equal(t, idler.resume().grid, idler.grid)
}

func TestNames(t *testing.T) {
	w := newWorld(t)
	for _, c := range [][2]string{
		{" Ada\x00\n", "Ada"}, {"ADA", "ADA 2"}, {"Ada 3", "Ada 3"}, {"Ada", "Ada 4"}, {"Ada 3", "Ada 3 2"},
		{"", "Player"}, {"\u202e", "Player 2"}, {"Zoe\u0308", "Zoë"}, {"Zoë", "Zoë 2"}, {"<b>", "<b>"},
		{strings.Repeat("x", 99), strings.Repeat("x", 16)}, {strings.Repeat("x", 17), strings.Repeat("x", 14) + " 2"},
	} {
		equal(t, w.hello(c[0]).me.Name, c[1])
	}
	w.guests[1].ask(protocol.Goodbye)
	equal(t, w.hello("Ada").me.Name, "Ada 2")
	equal(t, w.gather(1)[0].table.Name, "Friday")
	equal(t, w.gather(1)[0].table.Name, "Friday 2")
}

func TestAGridCanBeReplacedUntilAGameIsEntered(t *testing.T) {
	ada := newWorld(t).hello("Ada")
	first := ada.grid
	second := ada.ask(protocol.NewGrid).grid
	equal(t, first != second, true)
	equal(t, ada.ask(protocol.Create).ask(protocol.NewGrid).ask(protocol.Leave).grid, second)
	equal(t, ada.lists.TableCount, 0)
}

func TestListsAreCoalescedPagedAndSentOnlyWhenChanged(t *testing.T) {
	w := newWorld(t)
	g := w.playing(2)
	ada := w.hello("Ada").send(request{Type: protocol.Browse, PageSize: 2})
	ada.inbox = nil
	for _, name := range []string{"Ben", "Cleo", "Dan"} {
		w.hello(name)
	}
	w.wait(time.Minute)
	equal(t, len(ada.inbox), 1)
	prints(t, ada.lists.Free, "[Dan Cleo]")
	equal(t, ada.lists.FreeCount, 4)

	ada.send(request{Type: protocol.Browse, PageSize: 3, FreePage: 1, TablePage: 1 << 62, Table: g[0].table.ID})
	prints(t, ada.lists.Free, "[Ada]")
	equal(t, len(ada.lists.Tables), 0)
	w.until(g[0], g[0].needs)
	g[0].claim()
	w.wait(time.Second)
	equal(t, string(ada.lists.Selected.View), string(g[0].table.View))
	for _, m := range g[0].inbox {
		equal(t, m.Type != protocol.Listing, true)
	}
}

func TestRefusals(t *testing.T) {
	w := newWorld(t, "max-games", "4")
	finished := w.playing(2)
	finished[1].ask(protocol.Leave)
	lone, full, started, free := w.gather(1)[0], w.playing(20), w.playing(3), w.hello("Free")
	full[19].ask(protocol.Leave)
	started[2].ask(protocol.Leave)
	for _, c := range []struct {
		who  *guest
		what request
		code protocol.Code
	}{
		{w.dial(), request{Type: protocol.Create}, protocol.HelloFirst},
		{w.dial(), request{Type: protocol.Hello, Version: 2}, protocol.WrongVersion},
		{free, request{Type: protocol.Hello, Version: 1}, protocol.OutOfPlace},
		{free, request{Type: "dance"}, protocol.Malformed},
		{free, request{Type: protocol.Browse, FreePage: -1}, protocol.Malformed},
		{free, request{Type: protocol.Create}, protocol.TooManyGames},
		{free, request{Type: protocol.Enter, Table: 99}, protocol.NoSuchGame},
		{free, request{Type: protocol.Enter, Table: full[0].table.ID}, protocol.GameFull},
		{free, request{Type: protocol.Enter, Table: finished[0].table.ID}, protocol.GameOver},
		{started[2], request{Type: protocol.Enter, Table: started[0].table.ID}, protocol.AlreadyLeft},
		{free, request{Type: protocol.Leave}, protocol.OutOfPlace},
		{free, request{Type: protocol.Claim}, protocol.OutOfPlace},
		{lone, request{Type: protocol.NewGrid}, protocol.OutOfPlace},
		{lone, request{Type: protocol.Create}, protocol.OutOfPlace},
		{lone, request{Type: protocol.Enter, Table: started[0].table.ID}, protocol.OutOfPlace},
		{lone, request{Type: protocol.Claim}, protocol.OutOfPlace},
		{lone, request{Type: protocol.StartNow}, protocol.OutOfPlace},
		{lone, request{Type: protocol.Pause, On: true}, protocol.OutOfPlace},
		{lone, request{Type: protocol.SetPace, Pace: "mad"}, protocol.Malformed},
		{started[0], request{Type: protocol.Hold, On: true}, protocol.OutOfPlace},
		{started[0], request{Type: protocol.StartNow}, protocol.OutOfPlace},
		{started[0], request{Type: protocol.Rematch}, protocol.OutOfPlace},
		{started[1], request{Type: protocol.Pause, On: true}, protocol.NotCreator},
		{started[1], request{Type: protocol.SetPace, Pace: protocol.Quick}, protocol.NotCreator},
		{finished[0], request{Type: protocol.Pause, On: true}, protocol.OutOfPlace},
	} {
		w.lobby.Handle(w.now, c.who.conn, c.what)
		out := w.lobby.Drain().Deliveries
		if len(out) != 1 || len(out[0].To) != 1 || out[0].To[0] != c.who.conn || out[0].Message.Code != c.code || out[0].Message.Text == "" {
			t.Errorf("%+v: want only %s, got %+v", c.what, c.code, out)
		}
	}
}
