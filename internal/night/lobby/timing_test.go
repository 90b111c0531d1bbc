package lobby_test

import (
	"strings"
	"testing"
	"time"

	"lcr/internal/night/protocol"
)

func TestALoneGameIsDeleted(t *testing.T) {
	w := newWorld(t)
	ada := w.gather(1)[0].on(protocol.Hold)
	w.after(2*time.Minute, ada.isFree)
	equal(t, strings.Contains(ada.why, "Nobody joined"), true)
	equal(t, ada.lists.TableCount, 0)
}

func TestTheCountdownRunsFromTheSecondArrival(t *testing.T) {
	w := newWorld(t)
	ada := w.gather(1)[0]
	w.wait(time.Minute)
	w.hello("Ben").enter(ada.table.ID)
	w.wait(4 * time.Second)
	w.hello("Cleo").enter(ada.table.ID)
	equal(t, ada.table.LeftMs, 6000)
	w.after(6*time.Second, ada.in(protocol.Playing))
	equal(t, ada.view().Call, 1)
}

func TestNoDelayStartsAtOnce(t *testing.T) {
	equal(t, newWorld(t, "start-delay", "0").gather(2)[0].table.Phase, protocol.Playing)
}

func TestALeaverRestartsTheWait(t *testing.T) {
	w := newWorld(t)
	g := w.gather(2)
	w.wait(9 * time.Second)
	g[0].ask(protocol.Leave)
	equal(t, len(g[1].table.Players), 1)
	equal(t, g[1].table.Creator, g[1].me.Player)
	w.after(2*time.Minute, g[1].isFree)
}

func TestPaces(t *testing.T) {
	for pace, ms := range map[protocol.Pace]int{protocol.Relaxed: 1400, protocol.Normal: 700, protocol.Quick: 350} {
		w := newWorld(t, "piece-interval", "0,7")
		ada := w.gather(2)[0].send(request{Type: protocol.SetPace, Pace: pace}).ask(protocol.StartNow)
		w.after(time.Duration(ms)*time.Millisecond, ada.at(2))
		w.after(time.Duration(ms)*time.Millisecond, ada.at(3))
	}
}

func TestAStalledMachineMakesNoBurstOfCalls(t *testing.T) {
	w := newWorld(t)
	ada := w.playing(2)[0]
	w.lobby.Tick(w.now.Add(time.Hour))
	w.deliver()
	equal(t, ada.view().Call, 2)
}

func TestALateCallKeepsItsBeatUnlessItIsVeryLate(t *testing.T) {
	const interval = 3 * time.Second
	for late, next := range map[time.Duration]time.Duration{
		0:                             interval,
		interval / 4:                  interval * 3 / 4,
		interval/4 + time.Millisecond: interval,
	} {
		w := newWorld(t)
		ada := w.playing(2)[0]
		w.now = w.now.Add(interval + late)
		w.lobby.Tick(w.now)
		w.deliver()
		w.after(next, ada.at(3))
	}
}

func TestHoldAndPauseStopTheClock(t *testing.T) {
	w := newWorld(t)
	ada := w.gather(2)[0]
	w.wait(3 * time.Second)
	ada.on(protocol.Hold)
	w.wait(20 * time.Minute)
	ada.ask(protocol.Hold)
	w.after(7*time.Second, ada.in(protocol.Playing))
	w.wait(time.Second)
	equal(t, ada.on(protocol.Pause).claim().outcome(), "dropped")
	w.wait(29 * time.Minute)
	ada.ask(protocol.Pause)
	w.after(2*time.Second, ada.at(2))
	w.wait(2 * time.Minute)
	equal(t, ada.table.Phase, protocol.Playing)
}

func TestHalfAnHourOfWaitingOrPauseDeletesAGame(t *testing.T) {
	w := newWorld(t)
	w.after(30*time.Minute, w.gather(2)[0].on(protocol.Hold).isFree)
	w.after(30*time.Minute, w.playing(2)[0].on(protocol.Pause).isFree)

	ada := w.gather(2)[0].on(protocol.Hold)
	w.wait(30*time.Minute - time.Second)
	w.after(10*time.Second, ada.ask(protocol.Hold).in(protocol.Playing))
}

func TestTheScoresStayForAWhile(t *testing.T) {
	w := newWorld(t)
	ada := w.playing(2)[0]
	w.win(ada)
	played := ada.grid
	w.after(15*time.Second, ada.isFree)
	equal(t, ada.lists.TableCount, 0)
	equal(t, ada.grid != played, true)
	w.wait(time.Second)
	equal(t, w.lobby.Deadline().IsZero(), true)
}

func TestARematchBeginsOnceAllWhoAreConnectedHaveAsked(t *testing.T) {
	w := newWorld(t)
	g := w.playing(3)
	w.win(g[0])
	old, grid := g[0].table.ID, g[0].grid
	g[0].ask(protocol.Rematch)
	g[2].drop()
	equal(t, g[1].table.Players[0].Rematch, true)
	g[1].ask(protocol.Rematch)
	alike(t, g[0].table.Summary, protocol.Summary{ID: old + 1, Name: "Friday", Game: "lotto", Phase: protocol.Countdown, Count: 2})
	equal(t, g[0].grid != grid, true)
	equal(t, g[2].resume().isFree(), true)
}

func TestARematchBeginsWhenTheScoresEnd(t *testing.T) {
	w := newWorld(t)
	g := w.playing(3)
	w.win(g[0])
	g[1].ask(protocol.Rematch)
	g[2].ask(protocol.Rematch)
	w.after(15*time.Second, g[1].in(protocol.Countdown))
	equal(t, g[0].isFree(), true)
	equal(t, g[2].table.Creator, g[1].me.Player)
}
