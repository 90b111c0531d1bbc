package lobby_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"lcr/internal/night/protocol"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
)

func TestTheCreatorArrangesTheSeats(t *testing.T) {
	w := newWorld(t)
	g := w.circle(3, request{Game: lcr.ID})
	g[0].send(request{Type: protocol.AddBot, Level: "Expert"}).send(request{Type: protocol.AddSeat, Name: "Gran"})
	equal(t, len(g[0].inbox), 1)
	equal(t, g[0].table.Players[3].Bot, "expert")
	equal(t, g[0].table.Players[4].ID, g[0].me.Player)
	gran := w.hello("Gran").enter(g[0].table.ID)
	prints(t, gran.names(), "[P P 2 P 3 Pip Gran 2 Gran]")

	g[0].send(request{Type: protocol.Remove, Seat: 2})
	equal(t, g[1].isFree() && g[1].why != "", true)
	g[0].ask(protocol.Leave)
	prints(t, gran.names(), "[P 3 Pip Gran]")
	equal(t, gran.table.Creator, g[2].me.Player)

	g[2].send(request{Type: protocol.Remove, Seat: 1})
	equal(t, g[2].seat() == 0 && gran.table.Watchers == 1 && gran.table.Creator == g[2].me.Player, true)
	g[2].ask(protocol.AddSeat)
	equal(t, g[2].seat() == 3 && gran.table.Watchers == 0, true)
}

func TestABigScreenKeepsItsTable(t *testing.T) {
	w := newWorld(t)
	screen := w.circle(1, request{Screen: true})[0]
	code := screen.table.Code
	w.wait(time.Hour)
	prints(t, []int{screen.table.Count, screen.table.Watchers, screen.table.TotalMs}, "[0 1 0]")
	ada, ben := w.hello("Ada").byCode(code), w.hello("Ben").byCode(code)
	w.after(10*time.Second, screen.in(protocol.Playing))
	w.win(ada)
	screen.ask(protocol.Rematch)
	equal(t, ben.table.Phase, protocol.Countdown)
	screen.ask(protocol.StartNow)
	w.win(ben)
	w.after(15*time.Second, ada.isFree)
	equal(t, screen.table.Code == code && screen.table.Count == 0, true)

	ada.byCode(code)
	screen.ask(protocol.Leave)
	equal(t, ada.table.Creator, ada.me.Player)
	w.after(2*time.Minute, ada.isFree)
}

func TestAGameOfTurnsIsDeletedIfNeverStarted(t *testing.T) {
	w := newWorld(t)
	w.after(30*time.Minute, w.circle(1, request{Game: lcr.ID})[0].isFree)
}

func TestWatchersAreBounded(t *testing.T) {
	w := newWorld(t)
	g := w.circle(104, request{Game: flying.ID})
	equal(t, g[0].table.Watchers, 100)
	late := w.hello("Late").byCode(g[0].table.Code)
	equal(t, late.last().Code, protocol.TooManyWatchers)
	equal(t, g[50].ask(protocol.Leave).isFree() && g[0].table.Watchers == 99, true)
	equal(t, late.byCode(g[0].table.Code).table.Watchers, 100)
}

func TestAPrivateTableHasOnlyItsCode(t *testing.T) {
	w := newWorld(t, "max-games", "2")
	secret, open, ada := w.circle(1, request{Private: true})[0].table, w.gather(1)[0].table, w.hello("Ada")
	equal(t, regexp.MustCompile(`^[A-HJKMNP-Z2-7]{6}$`).MatchString(secret.Code), true)
	ada.send(request{Type: protocol.Browse, Table: secret.ID})
	equal(t, ada.lists.TableCount == 1 && ada.lists.Selected == nil, true)
	equal(t, ada.send(request{Type: protocol.Browse, Table: open.ID}).lists.Selected.Code, "")
	equal(t, ada.enter(secret.ID).last().Code, protocol.NoSuchGame)
	equal(t, ada.send(request{Type: protocol.Watch, Table: secret.ID}).last().Code, protocol.NoSuchGame)
	equal(t, ada.ask(protocol.Create).last().Code, protocol.TooManyGames)
	equal(t, ada.byCode(" "+strings.ToLower(secret.Code[:3])+" "+secret.Code[3:]).table.ID, secret.ID)
}

func TestWrongCodesAreLimited(t *testing.T) {
	w := newWorld(t)
	secret, open := w.circle(1, request{Private: true})[0].table.Code, w.gather(1)[0].table.Code
	guess := func() *guest {
		g := w.hello("G")
		for range 5 {
			equal(t, g.byCode("000000").last().Code, protocol.NoSuchGame)
		}
		return g
	}
	g := guess()
	equal(t, g.byCode(secret).last().Code, protocol.TooManyGuesses)
	g = g.resume()
	w.after(10*time.Second, func() bool { return !g.byCode(secret).isFree() })

	for range 6 {
		guess()
	}
	fresh := w.hello("Fresh")
	equal(t, fresh.byCode("000000").last().Code, protocol.TooManyGuesses)
	equal(t, w.hello("Guest").byCode(open).isFree(), false)
	w.after(2*time.Second, func() bool { return !fresh.byCode(secret).isFree() })
}
