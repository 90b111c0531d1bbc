package lobby

import (
	"crypto/rand"
	"encoding/json"
	"time"

	"lcr/internal/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/table"
)

// A game is abandoned after this many calls in a row with no piece won, or this many in all.
const (
	maxBarren = 100
	maxCalls  = 2000
)

func (l *Lobby) newGrid() rules.Grid { return lotto.NewGrid(l.dice) }

func (g *game) state() *lotto.State { return g.table.State().(*lotto.State) }

// must is for what only a fault in this package could make fail: the lobby
// makes every grid and move itself, and never takes one from a client.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// start seats everyone and makes the first call.
func (l *Lobby) start(g *game) {
	l.stopTimers(g)
	setup := table.Setup{Game: lotto.ID}
	for _, s := range g.seats {
		setup.Players = append(setup.Players, table.Player{Name: s.name, Bot: s.level})
		setup.Options.Grids = append(setup.Options.Grids, s.grid)
	}
	g.table, g.phase, g.held = must(table.New(setup, l.dice)), protocol.Playing, false
	for i := range g.seats {
		must(g.table.Apply(lotto.Join.On(i + 1)))
	}
	l.call(g)
}

func (l *Lobby) joinLate(g *game, p *player) {
	at := must(g.table.Seat(table.Player{Name: p.name}, p.grid))
	l.show(g, must(g.table.Apply(lotto.Join.On(int(at)))))
}

// call offers the next piece. Somebody is there to see it.
func (l *Lobby) call(g *game) {
	state := g.state()
	if state.Barren() >= maxBarren || state.Calls() >= maxCalls {
		l.abandon(g)
		return
	}
	piece, _ := state.Draw(l.dice, func(at rules.Seat) bool { return g.seats[at.Index()].here() })
	update := must(g.table.Apply(lotto.Call.On(piece)))
	l.clock.set(&g.step, l.interval(g))
	l.alertBots(g, piece)
	l.show(g, update)
}

func (l *Lobby) claim(p *player, call int) *refusal {
	g := p.game
	if !g.started() {
		return outOfPlace("The game has not started yet.")
	}
	answer := protocol.Message{Type: protocol.Answer, Call: call}
	at, state := g.seatOf(p), g.state()
	if g.phase == protocol.Playing && !g.paused && call == state.Calls() && !state.Claimed(at) {
		answer.Events = must(g.table.Tell(lotto.Claim.On(int(at))))
		if e := answer.Events[0]; e.Kind == lotto.Took || e.Kind == lotto.Erred && e.OtherCount != 0 {
			l.show(g, table.Update{Events: answer.Events, View: g.table.View()})
		}
	}
	l.tell(p, answer)
	return nil
}

// quit plays the leaving of a seat. Nobody wins a game in their absence.
func (l *Lobby) quit(g *game, at rules.Seat) {
	if g.count() < lotto.MinPlayers && !g.attended() {
		l.abandon(g)
		return
	}
	l.show(g, must(g.table.Apply(lotto.Leave.On(int(at)))))
}

// show encodes the view after a move, once, and publishes it.
func (l *Lobby) show(g *game, update table.Update) {
	g.keep(update.View)
	if update.View.Common().Over {
		ending := protocol.FullGrid
		if update.Events[0].Kind == lotto.Left {
			ending = protocol.OthersLeft
		}
		record := g.table.Record()
		record.ID, record.Finished = rand.Text(), l.clock.now.UTC().Truncate(time.Second)
		g.record = must(json.Marshal(record))
		l.finish(g, update.View, ending)
	}
	l.publish(g, update.Events)
}

// keep encodes a view afresh, as messages on their way still hold the last one.
func (g *game) keep(view rules.View) {
	const growth = 64
	g.view = must(protocol.AppendView(make([]byte, 0, len(g.view)+growth), view))
}

// abandon ends a game with scores but no winner. Its record stays unfinished.
func (l *Lobby) abandon(g *game) {
	view := g.table.View()
	common := view.Common()
	common.Over, common.Prompt = true, "The game is abandoned, with no winner."
	common.Standings = g.state().Standings(g.table.Setup().Names())
	g.keep(view)
	l.finish(g, view, protocol.Abandoned)
	l.publish(g, nil)
}

func (l *Lobby) finish(g *game, view rules.View, ending protocol.Ending) {
	l.stopTimers(g)
	g.phase, g.paused, g.stalled = protocol.Finished, false, false
	l.clock.set(&g.step, l.settings.EndDelay)
	score := protocol.Score{
		Name: g.name, Game: g.kind, Ended: l.clock.now.UTC().Format(time.RFC3339),
		Winner: view.Common().Winner, Ending: ending,
	}
	for _, s := range view.(*lotto.View).Seats {
		score.Players = append(score.Players, protocol.Scorer{Name: s.Name, Score: s.Score})
	}
	l.out.Scores = append(l.out.Scores, score)
}
