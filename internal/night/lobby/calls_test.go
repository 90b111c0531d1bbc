package lobby_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
)

func TestAThousandRacesHaveOneWinnerEach(t *testing.T) {
	w, order := newWorld(t), rand.New(rand.NewPCG(1, 2))
	for races := 0; races < 1000; {
		g := w.playing(20)
		for g[0].table.Phase == protocol.Playing {
			view := g[0].view()
			racers := slices.DeleteFunc(slices.Clone(g), func(r *guest) bool {
				return !r.holds(view.Piece) || slices.Contains(view.Seats[r.seat().Index()].Marked, view.Piece)
			})
			order.Shuffle(len(racers), func(i, j int) { racers[i], racers[j] = racers[j], racers[i] })
			race(t, view.Call, racers)
			races += min(len(racers)-1, 1)
			w.wait(3 * time.Second)
		}
		for _, other := range g {
			equal(t, slices.Equal(other.events, g[0].events), true)
			other.ask(protocol.Goodbye)
		}
	}
}

func race(t *testing.T, call int, racers []*guest) {
	claim := request{Type: protocol.Claim, Call: call}
	equal(t, racers[0].send(claim).outcome(), lotto.Took)
	for _, slower := range racers[1:] {
		if slower.send(claim).table.Phase == protocol.Finished {
			equal(t, slower.outcome(), "dropped")
			continue
		}
		equal(t, slower.outcome(), lotto.Beaten)
		equal(t, slower.last().Events[0].Other, racers[0].seat())
		equal(t, len(slower.inbox), 1)
	}
}

func TestWrongRepeatedAndLateClaims(t *testing.T) {
	w := newWorld(t)
	g := w.playing(2)
	ada, ben := g[0], g[1]
	foreign := func(piece int) bool { return !ada.holds(piece) }
	w.until(ada, foreign)
	ben.inbox = nil
	equal(t, ada.claim().outcome(), lotto.Erred)
	equal(t, len(ben.inbox), 0)
	for range 2 {
		w.until(ada, ada.needs)
		ada.claim()
	}
	w.until(ada, foreign)
	equal(t, ada.send(request{Type: protocol.Claim, Call: ada.view().Call - 1}).outcome(), "dropped")
	equal(t, ben.view().Seats[0].Score, 2)
	equal(t, ada.claim().outcome(), lotto.Erred)
	equal(t, ada.claim().outcome(), "dropped")
	equal(t, ben.view().Seats[0].Score, 1)
}

func TestALatecomerMayClaimThePieceOnOffer(t *testing.T) {
	w := newWorld(t)
	ada, late := w.playing(2)[0], w.hello("Late")
	w.until(ada, late.holds)
	equal(t, late.enter(ada.table.ID).claim().outcome(), lotto.Took)
	equal(t, ada.view().TakenBy, 3)
}

func TestTheDrawLeavesOutThoseAwayAndWaitsForSomebody(t *testing.T) {
	w := newWorld(t)
	g := w.playing(2)
	g[1].drop()
	for range 30 {
		w.nextCall(g[0])
		equal(t, g[0].holds(g[0].view().Piece), true)
	}
	g[0].drop()
	w.wait(time.Minute)
	back := g[1].resume()
	equal(t, back.view().Call, 31)
	w.after(3*time.Second, back.at(32))
}

func TestAGameDoesNotStartWithNobodyThere(t *testing.T) {
	w := newWorld(t)
	g := w.gather(2)
	g[0].drop()
	g[1].drop()
	w.wait(time.Minute)
	w.after(3*time.Second, g[0].resume().in(protocol.Playing))
}

func TestAFullGridGivesAScoreEventAndARecord(t *testing.T) {
	w := newWorld(t)
	g := w.playing(2)
	w.win(g[1])
	prints(t, w.scores, "[{0 Friday lotto "+w.now.Format(time.RFC3339)+" [{P 0 []} {P 2 60 []}] 2 [2] full-grid false}]")
	r, err := record.Decode(g[0].record)
	equal(t, err, nil)
	equal(t, r.ID != "" && r.Finished.Equal(w.now), true)
	replayed, err := table.Replay(r, nil)
	equal(t, err, nil)
	equal(t, replayed.Status(), rules.Status{Over: true, Winner: 2})
	equal(t, string(g[0].resume().record), string(g[0].record))
}

func TestTheLastOneLeftWins(t *testing.T) {
	w := newWorld(t)
	g := w.playing(2)
	g[0].on(protocol.Pause).ask(protocol.Goodbye)
	equal(t, w.scores[0].Ending, protocol.OthersLeft)
	equal(t, g[1].view().Winner, 2)
	w.after(15*time.Second, g[1].isFree)
}

func abandoned(t *testing.T, g *guest, calls int) {
	t.Helper()
	view := g.view()
	equal(t, g.table.Phase, protocol.Finished)
	equal(t, view.Status, rules.Status{Over: true})
	equal(t, view.Call, calls)
	equal(t, len(view.Standings), 2)
	equal(t, len(g.record), 0)
	equal(t, len(g.w.scores), 1)
	equal(t, g.w.scores[0].Ending, protocol.Abandoned)
}

func TestNobodyWinsInTheirAbsence(t *testing.T) {
	g := newWorld(t).playing(2)
	g[0].drop()
	g[1].ask(protocol.Leave)
	abandoned(t, g[0].resume(), 1)
}

func TestAHundredBarrenCallsAbandonAGame(t *testing.T) {
	w := newWorld(t)
	ada := w.playing(2)[0]
	w.after(100*3*time.Second, ada.in(protocol.Finished))
	abandoned(t, ada, 100)
}

func TestTwoThousandCallsAbandonAGame(t *testing.T) {
	w := newWorld(t)
	ada := w.playing(2)[0]
	// Claiming everything loses pieces as fast as it wins them.
	for ada.table.Phase == protocol.Playing {
		if view := ada.view(); view.Seats[0].Score < 3 || !ada.holds(view.Piece) {
			ada.claim()
		}
		w.nextCall(ada)
	}
	abandoned(t, ada, 2000)
}

func TestLottoDoesNotStartWhileAllItsPlayersAreAway(t *testing.T) {
	for _, atParty := range []bool{false, true} {
		g := newWorld(t).circle(3, request{Screen: true, Party: atParty})
		g[1].drop()
		g[2].drop()
		equal(t, g[0].table.May(g[0].me.Player, protocol.StartNow), false)
		equal(t, g[0].ask(protocol.StartNow).last().Text, "All the players are away.")
		g[1].resume()
		equal(t, g[0].ask(protocol.StartNow).view().Call, 1)
	}
}
