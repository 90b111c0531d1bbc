package lobby

import (
	"slices"
	"time"

	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/text/lenient"
)

// A game is abandoned after this many calls in a row with no piece won, or this many in all.
const (
	maxBarren = 100
	maxCalls  = 2000
)

func (l *Lobby) newGrid() rules.Grid { return lotto.NewGrid(l.grids) }

// calls is the style in which everyone races for each piece.
type calls struct {
	pace protocol.Pace
	held bool
}

func newCalls(saved savedState) *calls {
	c := &calls{pace: protocol.Normal, held: saved.Held}
	if saved.Pace.Timed() {
		c.pace = saved.Pace
	}
	return c
}

// caller is the style of any game of calls.
type caller interface {
	setPace(l *Lobby, g *game, pace protocol.Pace) *refusal
	hold(l *Lobby, g *game, on bool)
}

func (c *calls) describe(t *protocol.Table) { t.Pace, t.Held = c.pace, c.held }

func (c *calls) save(t *savedState) { t.Pace, t.Held = c.pace, c.held }

func (c *calls) holdsCountdown() bool { return c.held }

// attended counts bots too: they race for pieces by themselves.
func (*calls) attended(g *game) bool { return slices.ContainsFunc(g.seats, (*seat).here) }

func (*calls) retime(*Lobby, *game, *player) {}

// state is that of a race that has started.
func (g *game) state() *lotto.State { return g.table.State().(*lotto.State) }

func (*calls) await(l *Lobby, g *game) {
	switch {
	case len(g.seats) < g.info.MinPlayers:
		g.phase, g.stalled = protocol.Waiting, false
		l.clock.set(&g.step, l.settings.IdleDelete)
		if g.screen {
			l.clock.stop(&g.step)
			g.step.total = 0
		}
	case g.phase == protocol.Waiting:
		g.phase = protocol.Countdown
		l.clock.set(&g.step, l.settings.StartDelay)
		l.freezeTimers(g)
	}
}

func (c *calls) timeToReturn(l *Lobby, _ *game) time.Duration { return c.interval(l) }

func (c *calls) interval(l *Lobby) time.Duration {
	switch c.pace {
	case protocol.Relaxed:
		return 2 * l.settings.PieceInterval
	case protocol.Quick:
		return l.settings.PieceInterval / 2
	default:
		return l.settings.PieceInterval
	}
}

func (*calls) ending(events []rules.Event) protocol.Ending {
	if events[0].Kind == lotto.Left {
		return protocol.OthersLeft
	}
	return protocol.FullGrid
}

// begin seats everyone and makes the first call.
func (c *calls) begin(l *Lobby, g *game, setup table.Setup) {
	c.held = false
	for _, s := range g.seats {
		setup.Options.Grids = append(setup.Options.Grids, s.grid)
	}
	g.table = must(table.Of(g.info, setup, l.dice))
	for i := range g.seats {
		must(g.table.Apply(lotto.Join.On(i + 1)))
	}
	c.advance(l, g)
}

// joinLate brings the last seat into a game that has started.
func (l *Lobby) joinLate(g *game) {
	s := g.seats[len(g.seats)-1]
	at := must(g.table.Seat(s.tablePlayer(), s.grid))
	l.show(g, must(g.table.Apply(lotto.Join.On(int(at)))))
}

// advance offers the next piece. Somebody is there to see it.
func (c *calls) advance(l *Lobby, g *game) {
	state := g.state()
	if state.Barren() >= maxBarren || state.Calls() >= maxCalls {
		l.abandon(g)
		return
	}
	piece, _ := state.Draw(l.dice, func(at rules.Seat) bool { return g.seats[at.Index()].here() })
	update := must(g.table.Apply(lotto.Call.On(piece)))
	l.clock.repeat(&g.step, c.interval(l))
	l.alertBots(g, piece, c.interval(l))
	l.show(g, update)
}

func (l *Lobby) claim(p *player, call int) *refusal {
	g := p.game
	switch {
	case !g.isRace():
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
		if lotto.Event(answer.Events[0]).ChangesGrid() {
			l.show(g, table.Update{Events: answer.Events, View: g.table.View()})
		}
	}
	answer.Events = g.eventsIn(p.language, answer.Events)
	l.tell(p, answer)
	return nil
}

// quit plays the leaving of a seat. Nobody wins a game in their absence.
func (*calls) quit(l *Lobby, g *game, at rules.Seat) {
	switch {
	case g.creator == 0: // Only bots remain, and the game is about to be deleted.
	case g.count() < g.info.MinPlayers && !g.attended():
		l.abandon(g)
	default:
		l.show(g, must(g.table.Apply(lotto.Leave.On(int(at)))))
	}
}

func (l *Lobby) setPace(p *player, r protocol.Request) *refusal {
	return p.game.style.(caller).setPace(l, p.game, r.Pace)
}

// setPace takes effect from the next call.
func (c *calls) setPace(l *Lobby, g *game, pace protocol.Pace) *refusal {
	if !pace.Timed() {
		return misuse("The pace must be relaxed, normal or quick.")
	}
	if c.pace != pace {
		c.pace = pace
		l.publish(g, nil)
	}
	return nil
}

func (l *Lobby) hold(p *player, r protocol.Request) *refusal {
	p.game.style.(caller).hold(l, p.game, r.On)
	return nil
}

func (c *calls) hold(l *Lobby, g *game, on bool) {
	if c.held != on {
		c.held = on
		l.freezeTimers(g)
		l.publish(g, nil)
	}
}

// raceOptions are those that a race's table shows. Only a party names the rule, as its screens would otherwise offer the other.
func (g *game) raceOptions() rules.Options {
	if g.plain() {
		return rules.Options{}
	}
	return rules.Options{}.With(lotto.RulesKey, lenient.Text(lotto.RaceRule))
}
