package lobby

import (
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

func defaultTerms() terms { return terms{kind: lotto.ID, pace: protocol.Normal} }

// calls is the style of Lotto, where everyone races for each piece.
type calls struct{}

func (calls) await(l *Lobby, g *game) {
	switch {
	case len(g.seats) < lotto.MinPlayers:
		g.phase, g.stalled = protocol.Waiting, false
		l.clock.set(&g.step, l.settings.IdleDelete)
		if g.screen {
			l.clock.stop(&g.step)
			g.step.total = 0
		}
	case g.phase == protocol.Waiting:
		g.phase = protocol.Countdown
		l.clock.set(&g.step, l.settings.StartDelay)
		l.halt(g)
	}
}

func (calls) advance(l *Lobby, g *game) { l.call(g) }

func (calls) respite(l *Lobby, g *game) time.Duration { return l.interval(g) }

func (calls) ending(events []rules.Event) protocol.Ending {
	if events[0].Kind == lotto.Left {
		return protocol.OthersLeft
	}
	return protocol.FullGrid
}

// begin seats everyone and makes the first call.
func (calls) begin(l *Lobby, g *game, setup table.Setup) {
	for _, s := range g.seats {
		setup.Options.Grids = append(setup.Options.Grids, s.grid)
	}
	g.table = must(table.New(setup, l.dice))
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
	switch {
	case g.takesTurns():
		return outOfPlace("This game has no pieces to claim.")
	case !g.started():
		return outOfPlace("The game has not started yet.")
	case g.watching(p):
		return onlyWatching()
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
func (calls) quit(l *Lobby, g *game, p *player) {
	switch {
	case g.creator == 0: // Only bots remain, and the game is about to be deleted.
	case g.count() < lotto.MinPlayers && !g.attended():
		l.abandon(g)
	default:
		l.show(g, must(g.table.Apply(lotto.Leave.On(int(g.seatOf(p))))))
	}
}
