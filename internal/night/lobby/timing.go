package lobby

import (
	"time"

	"lcr/internal/night/protocol"
)

// longestWait is how long a game may wait for its start, or stay paused.
const longestWait = 30 * time.Minute

// gather sets the timers of a game that has yet to start, after its players have changed.
func (l *Lobby) gather(g *game) {
	if g.party != nil {
		l.reseat(g)
	} else {
		l.clock.runWhile(&g.expiry, !g.screen, longestWait)
	}
	if g.firstChair >= len(g.seats) {
		g.firstChair = 0
	}
	g.style.await(l, g)
	l.publish(g, nil)
}

// timeResult starts the time for which a result is shown. A party's stays until its host goes on.
func (l *Lobby) timeResult(g *game) {
	if g.party != nil {
		l.clock.allow(&g.step, 0)
		l.timeParty(g)
		return
	}
	l.clock.set(&g.step, l.settings.EndDelay)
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

func (l *Lobby) expire(g *game) {
	switch {
	case g.party != nil:
		l.remove(g, "Nobody was at the party for 30 minutes, so it has ended.")
	case g.paused:
		l.remove(g, "The game was paused for 30 minutes, so it was deleted.")
	case g.phase == protocol.Countdown && g.step.running:
		// It is about to start, and may finish its countdown.
		l.clock.set(&g.expiry, l.clock.left(&g.step))
	default:
		l.remove(g, "The game waited for 30 minutes, so it was deleted.")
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

func notCreator(g *game) *refusal {
	if g.party != nil {
		return refuse(protocol.NotCreator, "Only the party's host can do that.")
	}
	return refuse(protocol.NotCreator, "Only the game's creator can do that.")
}

// doCreator carries out one of the creator's requests.
func (l *Lobby) doCreator(p *player, r protocol.Request) *refusal {
	g := p.game
	switch {
	case r.Type == protocol.Pause && !r.On && g.paused && g.hostAway() && (g.party != nil || !g.watching(p)):
		return l.pause(g, false) // Nobody is stuck because the creator's phone has dropped out.
	case g.creator != p.id:
		return notCreator(g)
	case g.party != nil && (r.Type == protocol.AddBot || r.Type == protocol.AddSeat || r.Type == protocol.Remove):
		return l.prepare(p, r)
	case r.Type == protocol.SetTurnTime:
		return l.setTurnTime(g, r.Seconds)
	case g.phase == protocol.Finished:
		return outOfPlace("The game has finished.")
	case r.Type == protocol.SetPace:
		return l.setPace(g, r.Pace)
	case r.Type == protocol.Pause:
		return l.pause(g, r.On)
	case g.started():
		return outOfPlace("The game has started already.")
	default:
		return l.prepare(p, r)
	}
}

func (l *Lobby) pause(g *game, on bool) *refusal {
	if !g.started() {
		return outOfPlace("The game has not started yet.")
	}
	if g.paused == on {
		return nil
	}
	g.paused = on
	l.freezeTimers(g)
	if g.party == nil {
		l.clock.runWhile(&g.expiry, on, longestWait)
	}
	l.publish(g, nil)
	return nil
}
