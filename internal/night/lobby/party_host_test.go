package lobby_test

import (
	"testing"
	"time"

	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
)

func TestOnlyTheHostRunsAPartyAndMostlyBetweenGames(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	between := []protocol.Ask{
		protocol.Next, protocol.Arrange, protocol.Shuffle, protocol.SetPlaces, protocol.SetStake, protocol.EndEvening,
	}
	for _, ask := range append(between, protocol.SetChair, protocol.Restart, protocol.Lock, protocol.Remove, protocol.StartNow) {
		equal(t, g[1].ask(ask).last().Code, protocol.NotCreator)
	}
	equal(t, g[0].ask(protocol.Restart).last().Code, protocol.OutOfPlace)
	g[0].ask(protocol.StartNow)
	equal(t, g[0].chair(request{Name: "Ben", To: 1}).last().Code, protocol.OutOfPlace)
	plain := w.circle(1, request{Game: lcr.ID})[0]
	for _, ask := range between {
		equal(t, g[0].ask(ask).last().Code, protocol.OutOfPlace)
		equal(t, plain.ask(ask).last().Text, "This table is not a party.")
	}
}

func TestTheHostArrangesTheChairs(t *testing.T) {
	w := newWorld(t)
	host := w.party(lcr.ID, "Ana", "Ben", "Cleo")[0]
	arrange := func(order ...rules.Seat) *guest { return host.send(request{Type: protocol.Arrange, Order: order}) }
	equal(t, arrange(1, 1, 2).last().Code, protocol.Malformed)
	prints(t, arrange(3, 1, 2).names(), "[Cleo Ana Ben]")
	equal(t, host.chair(request{Name: "ben", To: 1}).chairs(), "Ben Cleo Ana")
	prints(t, host.chair(request{Name: "Ana", First: true}).names(), "[Ana Ben Cleo]")
	equal(t, host.chair(request{Name: "Ben", Rename: new("cleo")}).last().Text, "That name is taken.")
	equal(t, host.chair(request{Name: "Ben", Rename: new("Bo")}).chairs(), "Bo Cleo Ana")

	host.chair(request{Name: "Cleo", Bot: new(rules.Easy)})
	equal(t, host.table.Players[2].Bot, rules.Easy)
	equal(t, host.table.Onlookers[0].Name, "Cleo")

	orders := map[string]bool{}
	for range 200 {
		orders[host.ask(protocol.Shuffle).chairs()] = true
	}
	equal(t, len(orders), 6)
}

func TestTheTurnTimerOutlastsLottoAndARestart(t *testing.T) {
	w, d := storingWorld(t)
	host := w.party(lcr.ID, "Ana")[0]
	equal(t, host.send(request{Type: protocol.SetTurnTime, Seconds: 20}).next("lotto").table.TurnSeconds, 0)
	d.restart(w)
	equal(t, host.resume().next(flying.ID).table.TurnSeconds, 20)
}

func TestARemovedGuestIsRefusedWithTheReason(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo", "Dev")
	link := g[0].table.LinkCode()
	watcher := w.hello("Eve").send(request{Type: protocol.Watch, Code: link})
	g[0].ask(protocol.StartNow)
	for _, who := range []*guest{g[1], watcher} {
		g[0].send(request{Type: protocol.Remove, Player: who.me.Player})
		equal(t, who.why, "The host has removed you from the party.")
		for _, ask := range []protocol.Ask{protocol.Enter, protocol.Watch, protocol.Look} {
			equal(t, who.send(request{Type: ask, Code: link}).last().Code, protocol.Removed)
		}
		for range 2 { // The lobby forgets them, and their device brings the token that it has.
			who = who.ask(protocol.Goodbye).resume()
			equal(t, who.byCode(link).last().Text, "The host has removed you from this party.")
		}
	}
	equal(t, g[0].chairs(), "Ana Cleo Dev")
	equal(t, len(g[0].table.Onlookers), 0)
}

func TestTwoTapsOnRemoveRemoveOne(t *testing.T) {
	for _, atParty := range []bool{false, true} {
		w := newWorld(t)
		g := w.circle(4, request{Game: lcr.ID, Party: atParty})
		g[0].send(request{Type: protocol.AddSeat, Name: "Gran"}).send(request{Type: protocol.AddSeat, Name: "Pop"})
		for _, r := range []request{{Player: g[1].me.Player}, {Name: "P 3"}, {Name: "Gran"}} {
			r.Type = protocol.Remove
			equal(t, g[0].send(r).last().Type, protocol.Seated)
			equal(t, g[0].send(r).last().Text, "They are not here.")
		}
		// The creator's id is that of two seats.
		equal(t, g[0].send(request{Type: protocol.Remove, Player: g[0].me.Player}).last().Code, protocol.Malformed)
		prints(t, g[0].names(), "[P P 4 Pop]")
	}
}

func TestALockKeepsOutOnlyNewcomers(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben")
	link := g[0].table.LinkCode()
	g[0].on(protocol.Lock).ask(protocol.Next)
	cleo := w.hello("Cleo")
	for _, ask := range []protocol.Ask{protocol.Enter, protocol.Watch, protocol.Look} {
		equal(t, cleo.send(request{Type: ask, Code: link}).last().Code, protocol.Locked)
	}
	g[1].drop()
	equal(t, g[1].resume().table.Locked, true)
	g[0].ask(protocol.Lock)
	equal(t, cleo.byCode(link).chairs(), "Ana Ben Cleo")
}

func TestAStandInHostCannotRemoveTheScreen(t *testing.T) {
	w := newWorld(t)
	screen := w.circle(1, request{Game: flying.ID, Party: true, Screen: true})[0]
	screen.send(request{Type: protocol.AddSeat, Name: "Gran"}).send(request{Type: protocol.AddSeat, Name: "Pop"})
	screen.send(request{Type: protocol.AddBot, Name: "Bolt"})
	ana := w.hello("Ana").byCode(screen.table.Code)
	screen.chair(request{Name: "Ana", Rename: new("Annie")}).remove("Gran").drop()
	ana.news()
	w.wait(30 * time.Second)
	equal(t, ana.news(), "Annie is the host now.")
	equal(t, ana.remove("Pop").chairs(), "Bolt Annie")
	equal(t, ana.send(request{Type: protocol.Remove, Player: screen.me.Player}).last().Code, protocol.Malformed)
	equal(t, screen.resume().news(), "P is the host now.")
}
