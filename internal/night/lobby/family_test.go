package lobby_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/internal/night/lobby"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
)

const familyCall = 6 * time.Second

func familyGame(ask protocol.Ask, goal lotto.Goal) request {
	return request{Type: ask, Game: lotto.ID, Options: new(lotto.FamilyOptions(goal))}
}

func (g *guest) nextFamily(goal lotto.Goal) *guest { return g.send(familyGame(protocol.Next, goal)) }

func (g *guest) pace(pace protocol.Pace) *guest {
	return g.send(request{Type: protocol.SetPace, Pace: pace})
}

func (g *guest) press() *guest {
	return g.send(request{Type: protocol.CallNext, Call: g.view().Call})
}

func (w *world) callOut(g *guest) {
	for g.table.Phase == protocol.Playing {
		w.nextCall(g)
	}
}

func TestAWindowWithNoPhonesDealsInEveryChair(t *testing.T) {
	h := newHouse(t, "Gran", "Mia", "Leo")
	s := h.screen.ask(protocol.AddBot).nextFamily(lotto.FullGrid)
	s.chair(request{Name: "Leo", Pick: party.Watches}).ask(protocol.StartNow)
	equal(t, len(s.view().Seats), 4)
	for _, chair := range s.table.Chairs {
		equal(t, s.view().Seats[chair.Seat.Index()].Grid, chair.Grid)
	}
	equal(t, s.claim().last().Code, protocol.OutOfPlace)

	h.callOut(s)
	equal(t, h.history[0].Format, 3)
	prints(t, must(table.Replay(h.history[0], nil)).Winners(), fmt.Sprint(s.view().Winners))
	equal(t, h.scores[0].Ending, protocol.FullGrid)
}

func TestSomebodyAloneGetsBotsForOneGame(t *testing.T) {
	h := newHouse(t)
	h.open(lobby.Household{Party: party.Party{}.AddAnyway(party.Person{Name: "Pip"})})
	s := h.screen.nextFamily(lotto.OneLine).ask(protocol.StartNow)
	prints(t, s.names(), "[Pip Dot Bolt Fizz]")
	h.wait(familyCall)
	h.reopen()
	s = h.screen.goOn(lotto.ID)
	prints(t, s.names(), "[Pip Dot Bolt Fizz]")
	h.callOut(s)
	prints(t, h.history[0].Bots, "[2 3 4]")
	equal(t, s.chairs(), "Pip")
}

func TestFamilyCallsTakeTwiceAsLongAndTheFirstLineHoldsThem(t *testing.T) {
	w := newWorld(t)
	g := w.circle(3, familyGame(protocol.Create, lotto.FullGrid))[0].ask(protocol.StartNow)
	w.after(familyCall/2, g.at(1))
	w.after(familyCall, g.at(2))
	g.pace(protocol.Quick)
	w.after(familyCall/2, g.at(3))
	g.pace(protocol.Relaxed).on(protocol.Pause)
	equal(t, g.press().last().Code, protocol.OutOfPlace)
	w.wait(time.Minute)
	g.ask(protocol.Pause)
	w.after(2*familyCall, g.at(4))
	for g.pace(protocol.Normal); len(g.view().FirstLine) == 0; {
		w.nextCall(g)
	}
	w.after(familyCall+4*time.Second, g.at(g.view().Call+1))
	w.after(familyCall, g.at(g.view().Call+1))
}

func TestTheHostCanMakeEachCall(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben")
	host := g[0].nextFamily(lotto.FullGrid).pace(protocol.ByPress).ask(protocol.StartNow)
	w.wait(time.Hour)
	equal(t, host.view().Call, 0)
	equal(t, g[1].press().last().Code, protocol.NotCreator)
	host.press().send(request{Type: protocol.CallNext, Call: 0})
	equal(t, host.view().Call, 1)
	for len(host.view().FirstLine) == 0 {
		host.press()
	}
	lined := host.view().Call
	w.wait(time.Second)
	host.press().press()
	w.after(3*time.Second, host.at(lined+1))
	w.wait(time.Hour)
	equal(t, host.view().Call, lined+1)

	host.send(request{Type: protocol.Next, Options: new(rules.Options), On: true, Start: true})
	equal(t, host.table.Pace, protocol.Normal)
	equal(t, host.pace(protocol.ByPress).last().Code, protocol.Malformed)
	equal(t, host.press().last().Code, protocol.OutOfPlace)
}

func TestALatecomerWaitsAndALeaversGridPlaysOn(t *testing.T) {
	for _, atParty := range []bool{false, true} {
		t.Run(fmt.Sprint("party ", atParty), func(t *testing.T) {
			w, d := storingWorld(t)
			create := familyGame(protocol.Create, lotto.FullGrid)
			create.Party = atParty
			g := w.circle(2, create)
			g[0].ask(protocol.StartNow)
			late := w.hello("Late").byCode(g[0].table.Code)
			equal(t, late.news(), "Everyone is dealt in at the start, so you play in the next game.")
			equal(t, len(late.table.Players), 2)
			equal(t, g[1].ask(protocol.AskLeaving).last().Leaving.Text, "The card plays on, and can still win.")
			g[1].ask(protocol.Leave)
			equal(t, strings.HasSuffix(g[0].news(), "P 2 has left. Their card plays on."), true)

			w.wait(5 * familyCall)
			g[1] = late
			d.compareAcrossRestart(w, g)
			w.callOut(g[0])
			equal(t, w.scores[0].Ending, protocol.FullGrid)
			equal(t, len(g[0].view().Seats[1].Marked) > 5, true)
			g[0].ask(protocol.Rematch)
			equal(t, slices.Contains(g[1].names(), "Late"), true)
			equal(t, len(w.lobby.Faults()), 0)
		})
	}
}

func TestAServerStoresEachFamilyCallBeforeItIsSent(t *testing.T) {
	w, d := storingWorld(t)
	g := w.circle(2, familyGame(protocol.Create, lotto.FullGrid))[0].ask(protocol.StartNow)
	calls := 0
	w.drained = func(out lobby.Output) {
		d.take(out)
		for _, delivery := range out.Deliveries {
			if len(delivery.Message.Events) > 0 {
				calls++
				equal(t, delivery.After, d.marks[g.table.ID][calls-1])
			}
		}
	}
	w.callOut(g)
	equal(t, calls, g.view().Call)
}

func TestAFamilyGameGoesOnAfterAQuitOrBeingPutAside(t *testing.T) {
	h := newHouse(t, "Gran", "Mia")
	h.screen.nextFamily(lotto.FullGrid).ask(protocol.StartNow)
	h.wait(3 * familyCall)
	before := string(h.screen.table.View)
	h.reopen()
	s := h.screen
	equal(t, s.table.Saved[0].Moves, 3)
	equal(t, string(s.goOn(lotto.ID).table.View), before)

	s.send(request{Type: protocol.Next, Game: lcr.ID, On: true})
	equal(t, string(s.goOn(lotto.ID).table.View), before)
	h.after(familyCall, s.at(4))
	h.callOut(s)
	equal(t, len(h.files().Saves), 0)
}

func TestTheCallsGoOnWhileEveryPhoneIsAway(t *testing.T) {
	h := newHouse(t)
	g := h.invite("Ana", "Ben", "Cleo", "Dev")
	for _, phone := range g[1:] {
		phone.drop()
	}
	h.wait(4 * time.Minute)
	h.callOut(h.screen.nextFamily(lotto.FullGrid).ask(protocol.StartNow))
	equal(t, h.screen.chairs(), "Ana Ben Cleo Dev")
	equal(t, h.scores[0].Ending, protocol.FullGrid)
}

func TestAPersonKeepsTheirGrid(t *testing.T) {
	h := newHouse(t, "Gran", "Mia")
	g := h.invite("Ana")
	s, ana := h.screen.nextFamily(lotto.FullGrid), h.screen.person("Ana")
	s.send(request{Type: protocol.SetPrinted, People: []party.ID{ana, s.person("Gran")}})
	first, grans := s.chairOf("Ana").Grid, s.chairOf("Gran")
	equal(t, g[1].about(protocol.NewGrid, grans.Person.ID).last().Code, protocol.NotCreator)
	own := g[1].about(protocol.NewGrid, ana).chairOf("Ana")
	equal(t, own.Grid != first && !own.Printed && grans.Printed, true)

	s.ask(protocol.StartNow)
	equal(t, g[1].about(protocol.NewGrid, ana).last().Code, protocol.OutOfPlace)
	s.send(request{Type: protocol.Next, Options: new(rules.Options), On: true, Start: true})
	s.send(request{Type: protocol.Next, Game: lcr.ID, On: true}).remove("Gran")
	h.do((*lobby.Lobby).StopInviting)
	h.wait(24 * time.Hour)
	h.reopen()
	s = h.screen.about(protocol.AddSeat, grans.Person.ID).nextFamily(lotto.OneLine)
	equal(t, s.chairOf("Ana").Grid, own.Grid)
	equal(t, s.chairOf("Gran").Grid == grans.Grid && s.chairOf("Gran").Printed, true)
}

// The players are a host, a phone, a phone that is away, a chair with no phone, and a bot.
func TestEverySeatWinsEquallyOften(t *testing.T) {
	const games, seats = 150, 5
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	host := g[0].send(request{Type: protocol.AddSeat, Name: "Gran"}).ask(protocol.AddBot).nextFamily(lotto.OneLine)
	g[2].drop()
	wins, all, shared := map[party.ID]int{}, 0, 0
	for range games {
		for _, chair := range host.table.Chairs {
			host.about(protocol.NewGrid, chair.Person.ID)
		}
		host.send(request{Type: protocol.Next, Start: true})
		w.wait(10 * time.Minute)
		winners := w.scores[len(w.scores)-1].Winners
		for _, seat := range winners {
			wins[host.table.Players[seat.Index()].Person]++
		}
		all, shared = all+len(winners), shared+min(len(winners)-1, 1)
		for _, guest := range g {
			guest.inbox, guest.events = nil, nil
		}
	}
	equal(t, len(host.table.Evening.People) == seats && shared > 0, true)
	fair, spread := float64(all)/seats, math.Sqrt(float64(all)*(seats-1)/seats/seats)
	for _, person := range host.table.Evening.People {
		equal(t, person.Wins, wins[person.Person])
		if math.Abs(float64(person.Wins)-fair) > 3*spread {
			t.Errorf("%s has %d of %d wins", person.Name, person.Wins, all)
		}
	}
	t.Log(wins, shared)
}
