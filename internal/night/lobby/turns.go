package lobby

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/rules"
)

// shortestPause lets phones keep up with bots at any speed.
const shortestPause = 100 * time.Millisecond

// turns is the style of a game in which one seat moves at a time.
type turns struct {
	// seconds is a person's time for a move. At a party it may be zero, for no limit.
	seconds int
}

func newTurns(saved savedState, forParty bool) *turns {
	if forParty {
		return &turns{seconds: saved.TurnSeconds}
	}
	return &turns{seconds: cmp.Or(saved.TurnSeconds, protocol.DefaultTurnSeconds)}
}

// describe gives the usual pace too, which every table has in the protocol.
func (t *turns) describe(to *protocol.Table) { to.TurnSeconds, to.Pace = t.seconds, protocol.Normal }

func (t *turns) save(to *savedState) { to.TurnSeconds, to.Pace = t.seconds, protocol.Normal }

func (*turns) holdsCountdown() bool { return false }

// attended needs a person or a screen, as bots take no turns unseen.
func (*turns) attended(g *game) bool { return g.anyConnected() }

// await sets no timer: the creator says when to start.
func (*turns) await(*Lobby, *game) {}

func (t *turns) begin(l *Lobby, g *game, setup table.Setup) {
	g.table = must(table.Of(g.info, setup, l.dice))
	t.moved(l, g, table.Update{View: g.table.View()})
}

func (t *turns) advance(l *Lobby, g *game) {
	g.news.standIn = g.passedOver()
	s, update := g.toMove(), must(g.table.PlayTurn())
	if !g.plain() && !s.isBot() {
		g.tellStandIn(s)
	}
	t.moved(l, g, update)
}

// retime starts or stops the timer of a turn that has no limit while its person is connected.
// It also starts the timer of a seat that plays itself, if that was waiting for a window.
func (t *turns) retime(l *Lobby, g *game, p *player) {
	if g.phase != protocol.Playing {
		return
	}
	s, timed := g.toMove(), g.step.running || g.step.frozen
	if s.player == p && (t.seconds == 0 || !g.plain() && p.online) || s.playsItself() && !timed && !g.stalled {
		t.timeTurn(l, g)
	}
}

func (t *turns) timeToReturn(l *Lobby, g *game) time.Duration { return t.turnTime(g, l.clock.now) }

func (t *turns) quit(l *Lobby, g *game, _ rules.Seat) {
	if g.firstPerson() == 0 {
		l.abandon(g)
		return
	}
	if g.toMove().left {
		t.timeTurn(l, g)
	}
	l.publish(g, nil)
}

func (*turns) ending([]rules.Event) protocol.Ending { return protocol.Won }

func (g *game) toMove() *seat { return g.actor(g.table.Status().Turn) }

// turnTime is how long the seat to move is given. Zero is no limit.
func (t *turns) turnTime(g *game, now time.Time) time.Duration {
	s := g.toMove()
	switch {
	case !s.playsItself() && t.seconds == 0 && !s.online:
		return protocol.DefaultTurnSeconds * time.Second
	case !s.playsItself():
		return time.Duration(t.seconds) * time.Second
	case !g.waitsForWindow():
		return max(g.showEnds.Sub(now), 0) + max(g.atSpeed(table.BotPause), shortestPause)
	case g.shown:
		return time.Nanosecond
	default:
		return 0
	}
}

// atSpeed shortens or lengthens a time by a party's speed.
func (g *game) atSpeed(usual time.Duration) time.Duration {
	if g.plain() {
		return usual
	}
	return time.Duration(float64(usual) / g.party.speed)
}

func (t *turns) timeTurn(l *Lobby, g *game) {
	g.stalled = false
	l.clock.allow(&g.step, t.turnTime(g, l.clock.now))
	l.freezeTimers(g)
}

// moved times the next turn, and publishes the last.
func (t *turns) moved(l *Lobby, g *game, update table.Update) {
	g.showEnds, g.shown = l.clock.now.Add(g.atSpeed(table.ShowTime(update.Events))), false
	if !update.View.Common().Over {
		t.timeTurn(l, g)
	}
	l.show(g, update)
}

func (l *Lobby) move(p *player, r protocol.Request) *refusal {
	g := p.game
	t, ok := g.style.(*turns)
	standsIn := g.mayStandIn(p, r.Seat)
	switch {
	case !ok:
		return outOfPlace(noTurns)
	case !g.started():
		return outOfPlace("The game has not started yet.")
	case standsIn:
	case g.watching(p):
		return onlyWatching()
	case !g.has(r.Seat) || !slices.ContainsFunc(g.crewAt(r.Seat), func(s *seat) bool { return s.player == p }):
		return refuse(protocol.NotYourSeat, "That is not your seat.")
	}
	actor := g.actor(r.Seat)
	switch {
	case r.Turn < len(g.table.Moves()):
		return nil // A repeat, or a move that the timer has made already.
	case g.phase == protocol.Finished:
		return refuse(protocol.GameOver, "The game has finished.")
	case g.paused:
		return outOfPlace("The game is paused.")
	case !standsIn && actor.player != p:
		return refuse(protocol.NotYourTurn, "It is not your turn.")
	}
	passedOver := g.passedOver()
	update, err := g.table.Do(table.Command{Seat: r.Seat, Intent: r.Intent, Turn: r.Turn})
	switch {
	case errors.Is(err, table.ErrStale):
		return refuse(protocol.NotYourTurn, "That turn has not come yet.")
	case errors.Is(err, table.ErrNotYours):
		return refuse(protocol.NotYourTurn, "It is not your turn.")
	case err != nil:
		return refuse(protocol.IllegalMove, "That is not one of the moves allowed now.")
	}
	g.news.standIn = passedOver
	if standsIn {
		g.tellStandIn(actor)
	}
	t.moved(l, g, update)
	return nil
}

// mayStandIn lets a party's host move for somebody who is away, or has left.
func (g *game) mayStandIn(p *player, at rules.Seat) bool {
	return !g.plain() && g.hosts(p) && g.has(at) && !g.actor(at).here()
}

// setTurnTime also gives the new time to a person whose turn it is.
func (l *Lobby) setTurnTime(p *player, r protocol.Request) *refusal {
	g, seconds := p.game, r.Seconds
	t := g.style.(*turns)
	unlimited := seconds == 0 && !g.plain()
	switch {
	case !unlimited && (seconds < protocol.MinTurnSeconds || seconds > protocol.MaxTurnSeconds):
		return refuse(protocol.Malformed,
			"The time for a turn must be from %d to %d seconds.", protocol.MinTurnSeconds, protocol.MaxTurnSeconds)
	case seconds == t.seconds:
		return nil
	}
	t.seconds = seconds
	if g.phase == protocol.Playing && g.toMove().isPerson() {
		t.timeTurn(l, g)
	}
	l.publish(g, nil)
	return nil
}
