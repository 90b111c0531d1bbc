package lobby

import (
	"time"

	"lcr/internal/night/protocol"
)

// longestWait is how long a game may wait for its start, or stay paused.
const longestWait = 30 * time.Minute

// gather sets the seats and timers of a game that has yet to start, after its players have changed.
func (l *Lobby) gather(g *game) {
	g.policy().gather(l, g)
	if g.firstChair >= len(g.seats) {
		g.firstChair = 0
	}
	l.publish(g, nil)
}

// step does what the timer of a game's phase was counting down to.
func (l *Lobby) step(g *game) {
	switch {
	case g.phase == protocol.Waiting:
		l.remove(g, "Nobody joined your game, so it was deleted.")
	case g.phase == protocol.Finished:
		l.disband(g)
	case !g.attended():
		g.stalled = true
	case g.phase == protocol.Countdown:
		l.start(g)
	default:
		g.style.advance(l, g)
	}
}

// unstall lets a stalled game go on, after a while for the returner to find their place.
func (l *Lobby) unstall(g *game) {
	if g.stalled {
		g.stalled = false
		l.clock.allow(&g.step, g.style.timeToReturn(l, g))
		l.freezeTimers(g)
	}
}

// freezeTimers freezes or frees a game's timers, to match its hold and its pause. A
// hold is on the countdown alone: it does not keep a lone game from deletion.
func (l *Lobby) freezeTimers(g *game) {
	l.clock.freeze(&g.step, g.paused || g.style.holdsCountdown() && g.phase == protocol.Countdown)
	for _, s := range g.seats {
		l.clock.freeze(&s.reaction, g.paused)
	}
}

func (l *Lobby) stopTimers(g *game) {
	l.clock.stop(&g.step)
	l.clock.stop(&g.expiry)
	l.clock.stop(&g.handOver)
	for _, s := range g.seats {
		l.clock.stop(&s.reaction)
	}
}

// stuckInPause reports whether the creator's phone has dropped out during a pause, which any player may then end.
func (g *game) stuckInPause() bool { return g.paused && g.hostAway() }

func (l *Lobby) pause(p *player, r protocol.Request) *refusal {
	g := p.game
	if !g.hosts(p) && (r.On || g.plain() && g.watching(p)) {
		return notCreator(g)
	}
	if g.paused != r.On {
		g.paused = r.On
		l.freezeTimers(g)
		g.policy().paused(l, g)
		l.publish(g, nil)
	}
	return nil
}
