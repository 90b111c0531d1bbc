package lobby_test

import (
	"slices"
	"strings"
	"testing"

	"lcr/internal/night/ledger"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/rules/lcr"
)

func (g *guest) tick(payment ledger.Payment, undo bool) *guest {
	return g.send(request{Type: protocol.Paid, Payment: payment.ID, Undo: undo})
}

func TestTheStakeAndThePotsWorthAreShown(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	g[0].stake("$2")
	equal(t, g[1].table.Stake, record.Stake{Worth: 200, Unit: "$"})
	g[0].ask(protocol.StartNow)
	for strings.Contains(string(g[1].table.View), `"pot":0,`) {
		equal(t, g[1].table.PotWorth, "$0")
		g[g[0].overview().Turn.Index()].move()
	}
	equal(t, slices.Contains([]string{"$2", "$4", "$6"}, g[1].table.PotWorth), true)
	w.playOut(g...)
	equal(t, g[0].stake("$3").table.UpNext.PlayedFor, "For $3 a chip.")
}

func TestADebtStaysUntilTheHostTicksIt(t *testing.T) {
	w, d := storingWorld(t)
	g := w.afterAGame("Ana", "Ben", "Cleo")
	open, before := g[0].table.Evening.Payments, g[0].standings()
	equal(t, g[1].tick(open[0], false).last().Code, protocol.NotCreator)
	equal(t, g[0].tick(ledger.Payment{ID: "none"}, false).last().Code, protocol.OutOfPlace)
	tonight := g[0].tick(open[0], false).table.Evening
	equal(t, slices.Equal(tonight.Paid, open[:1]) && slices.Equal(tonight.Payments, open[1:]), true)
	equal(t, g[0].standings(), before)

	g[0].ask(protocol.EndEvening).stake("2 sweets").ask(protocol.Next).ask(protocol.StartNow)
	d.compareAcrossRestart(w, g)
	equal(t, slices.Equal(g[1].table.Evening.Earlier[0].Payments, open[1:]), true)
	equal(t, slices.Equal(g[0].tick(open[0], true).table.Evening.Open(), open), true)
}

func TestOnePersonPaysForOthers(t *testing.T) {
	g := newWorld(t).afterAGame("Sam", "Mia", "Leon", "Pat")
	host, before := g[0], g[0].standings()
	for _, child := range []string{"Mia", "Leon"} {
		host.send(request{Type: protocol.SetPurse, Person: host.person(child), PaidBy: host.person("Sam")})
	}
	prints(t, g[3].table.Evening.Purses, "[Sam pays for Mia and Leon.]")
	payments := g[3].table.Evening.Payments
	equal(t, len(payments), 1)
	prints(t, slices.Sorted(slices.Values([]string{payments[0].From, payments[0].To})), "[Pat Sam]")
	equal(t, host.standings(), before)
	prints(t, host.about(protocol.SetPurse, host.person("Mia")).table.Evening.Purses, "[Sam pays for Leon.]")
	equal(t, host.about(protocol.SetPurse, "nobody").last().Code, protocol.Malformed)
}

func TestLeavingSaysWhoGoesAlongAndWhatIsOpen(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben")
	host := g[0].send(request{Type: protocol.AddSeat, Name: "Mia"}).stake("$1")
	equal(t, g[1].ask(protocol.AskLeaving).last().Leaving.Text, "")
	equal(t, host.ask(protocol.AskLeaving).last().Leaving.Text,
		"Mia plays on your device, and leaves with you. Somebody else becomes the host.")
	w.playGame(g...)

	ben := host.person("Ben")
	equal(t, g[1].about(protocol.AskLeaving, ben).last().Code, protocol.NotCreator)
	removal := host.about(protocol.AskLeaving, ben).last().Leaving
	equal(t, strings.Contains(removal.Text, "Still to settle: "+removal.Payments[0].Text), true)
	equal(t, strings.Contains(host.remove("Ben").news()+g[1].why, removal.Payments[0].Text), true)
	equal(t, strings.HasPrefix(g[1].why, "The host has removed you from the party. Still to settle: "), true)

	last := host.ask(protocol.AskLeaving).last().Leaving
	equal(t, strings.Contains(last.Text, "You are the last one here."), true)
	equal(t, slices.Equal(last.Payments, host.table.Evening.Payments), true)
}

func TestLeavingAPlainTableIsAlwaysAnswered(t *testing.T) {
	w := newWorld(t)
	equal(t, w.gather(2)[1].ask(protocol.AskLeaving).last().Leaving.Text, "")
	equal(t, w.playing(3)[1].ask(protocol.AskLeaving).last().Leaving.Text, "There is no way back into this game.")
}

func TestAServerKeepsOnlySoMuchOfAPartysMoney(t *testing.T) {
	w, d := storingWorld(t)
	g := w.afterAGame("Ana", "Ben", "Cleo")
	stored := func() int { return len(d.tables[g[0].table.ID].Table.Party) }
	for range 12 { // The awards' counts take room until each kind of deed has been done.
		w.playGame(g...)
	}
	first := stored()
	for range 6 {
		w.playGame(g...)
	}
	equal(t, stored() < first+100, true)

	for g[0].table.Phase == protocol.Finished {
		w.playOut(g[0].ask(protocol.EndEvening).ask(protocol.Next).ask(protocol.StartNow), g[1], g[2])
	}
	equal(t, g[0].last().Text, "Too many evenings are not settled. Tick their payments to play on.")
	for _, payment := range g[0].table.Evening.Payments {
		g[0].tick(payment, false)
	}
	equal(t, g[0].ask(protocol.StartNow).table.Phase, protocol.Playing)
}
