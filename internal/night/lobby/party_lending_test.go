package lobby_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
)

func (g *guest) lend(name string, to *guest) *guest {
	return g.send(request{Type: protocol.Lend, Name: name, Player: to.me.Player})
}

func (g *guest) share(with *guest, on bool) *guest {
	return g.send(request{Type: protocol.Share, Player: with.me.Player, On: on})
}

// plays reports whether a device has somebody's chair, and their seat.
func (g *guest) plays(name string) bool {
	chair := g.chairOf(name)
	seat := g.table.Players[chair.Seat.Index()]
	return chair.ID == g.me.Player && seat.ID == g.me.Player && !seat.Left && !seat.Away
}

func TestALentChairIsAtTheScreenWhileItsPhoneIsAway(t *testing.T) {
	h := newHouse(t, "Mia", "Gran", "Pop")
	ana := h.invite("Ana")[1]
	h.screen.ask(protocol.StartNow).lend("Mia", ana)
	equal(t, ana.plays("Mia") && ana.move().overview().Moves == 1, true)

	ana.drop()
	h.wait(4 * time.Minute)
	equal(t, h.screen.ask(protocol.Restart).plays("Mia"), true)
	equal(t, h.screen.chairs(), "Mia Gran Pop (Ana)")
	ana = ana.resume()
	equal(t, ana.plays("Mia"), true)

	h.screen.send(request{Type: protocol.Lend, Name: "Mia"})
	equal(t, h.screen.plays("Mia") && h.screen.chairOf("Mia").LentTo == 0, true)
	equal(t, h.screen.lend("Ana", h.screen).last().Code, protocol.OutOfPlace)
	equal(t, ana.lend("Mia", ana).last().Code, protocol.NotCreator)
}

func TestALentChairStaysWhenItsPhoneGoes(t *testing.T) {
	const stays = "Mia stays, and plays at the host's screen again."
	h := newHouse(t, "Mia", "Gran", "Pop")
	g := h.invite("Ana", "Ben")
	h.screen.ask(protocol.StartNow).lend("Mia", g[1])
	equal(t, strings.Contains(g[1].ask(protocol.AskLeaving).last().Leaving.Text, stays), true)
	g[1].ask(protocol.Leave)
	equal(t, h.screen.plays("Mia"), true)

	h.screen.lend("Mia", g[2]).about(protocol.AskLeaving, h.screen.person("Ben"))
	equal(t, strings.Contains(h.screen.last().Leaving.Text, stays), true)
	equal(t, h.screen.remove("Ben").plays("Mia") && g[2].isFree(), true)
}

func TestALoanRestsDuringTheLottoRace(t *testing.T) {
	h := newHouse(t, "Mia")
	ana := h.invite("Ana", "Ben")[1]
	h.screen.lend("Mia", ana).next(lotto.ID).ask(protocol.StartNow)
	equal(t, h.screen.plays("Mia") && ana.plays("Ana"), true)
	h.screen.send(request{Type: protocol.Next, Game: lcr.ID, On: true})
	equal(t, ana.plays("Mia"), true)
}

func TestACohostRunsThePartyAndCannotTakeIt(t *testing.T) {
	h := newHouse(t, "Mia", "Gran", "Pop")
	g := h.invite("Ana", "Ben")
	ana, ben := g[1], g[2]
	h.screen.share(ana, true)
	equal(t, ana.send(request{Type: protocol.AddSeat, Name: "Leo"}).chairOf("Leo").ID, h.screen.me.Player)
	equal(t, len(ana.remove("Leo").table.Removed) == 1 && len(ben.table.Removed) == 0, true)
	equal(t, ana.stake("$1").ask(protocol.StartNow).on(protocol.Pause).table.Paused, true)
	ana.on(protocol.Pause).send(request{Type: protocol.Pause})
	h.screen.move()
	equal(t, len(ana.send(request{Type: protocol.Next, Game: flying.ID, On: true}).table.Saved), 1)
	equal(t, ana.send(request{Type: protocol.Continue, Game: lcr.ID}).overview().Moves, 1)

	equal(t, ana.share(ben, true).last().Code, protocol.NotCreator)
	equal(t, ana.table.May(ana.me.Player, protocol.Share), false)
	equal(t, ana.send(request{Type: protocol.Remove, Player: h.screen.me.Player}).last().Type, protocol.Refused)

	ana.drop()
	claimant := h.hello("").enterAs(h.screen, h.screen.person("Ana"))
	equal(t, claimant.on(protocol.Pause).last().Code, protocol.NotCreator)
	h.screen.share(ana, false)
	equal(t, ana.resume().on(protocol.Pause).last().Code, protocol.NotCreator)
}

func TestLoansAndControlsLastThroughABreak(t *testing.T) {
	h := newHouse(t, "Mia", "Gran", "Pop")
	g := h.invite("Ana")
	h.screen.lend("Mia", g[1]).share(g[1], true).ask(protocol.StartNow)
	h.reopen()
	h.resume(g)
	equal(t, g[1].plays("Mia") && g[1].on(protocol.Pause).table.Paused, true)
	h.do((*lobby.Lobby).StopInviting)
	equal(t, h.screen.plays("Mia") && len(h.screen.table.Cohosts) == 0, true)
}

func TestLoansAndControlsLastThroughAServersRestart(t *testing.T) {
	w, d := storingWorld(t)
	g := w.party(lcr.ID, "Sam", "Ana")
	g[0].send(request{Type: protocol.AddSeat, Name: "Mia"}).lend("Mia", g[1]).share(g[1], true).ask(protocol.StartNow)
	d.restart(w)
	equal(t, g[0].resume().plays("Mia"), true)
	ana := g[1].resume()
	equal(t, ana.plays("Mia") && slices.Contains(ana.table.Cohosts, ana.me.Player), true)
}
