package lobby

import (
	"time"

	"lcr/internal/protocol"
)

// patience is how long a game may wait for its start, or stay paused.
const patience = 30 * time.Minute

// gather sets the timers of a game that has yet to start, after its players have changed.
func (l *Lobby) gather(g *game) {
	if g.screen {
		l.clock.stop(&g.patience)
	} else if !g.patience.running {
		l.clock.set(&g.patience, patience)
	}
	g.style().await(l, g)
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
		g.style().advance(l, g)
	}
}

// wake lets a stalled game go on, after a while for the returner to find their place.
func (l *Lobby) wake(g *game) {
	if g.stalled {
		g.stalled = false
		l.clock.set(&g.step, g.style().respite(l, g))
		l.halt(g)
	}
}

func (l *Lobby) losePatience(g *game) {
	switch {
	case g.paused:
		l.remove(g, "The game was paused for 30 minutes, so it was deleted.")
	case g.phase == protocol.Countdown && g.step.running:
		// It is about to start, and may finish its countdown.
		l.clock.set(&g.patience, l.clock.left(&g.step))
	default:
		l.remove(g, "The game waited for 30 minutes, so it was deleted.")
	}
}

func (l *Lobby) interval(g *game) time.Duration {
	switch g.pace {
	case protocol.Relaxed:
		return 2 * l.settings.PieceInterval
	case protocol.Quick:
		return l.settings.PieceInterval / 2
	default:
		return l.settings.PieceInterval
	}
}

// halt freezes or frees a game's timers, to match its hold and its pause. A
// hold is on the countdown alone: it does not keep a lone game from deletion.
func (l *Lobby) halt(g *game) {
	l.clock.freeze(&g.step, g.paused || g.held && g.phase == protocol.Countdown)
	for _, s := range g.seats {
		l.clock.freeze(&s.reaction, g.paused)
	}
}

func (l *Lobby) stopTimers(g *game) {
	l.clock.stop(&g.step)
	l.clock.stop(&g.patience)
	for _, s := range g.seats {
		l.clock.stop(&s.reaction)
	}
}

// direct carries out one of the creator's requests.
func (l *Lobby) direct(p *player, r protocol.Request) *refusal {
	g := p.game
	switch {
	case g.creator != p.id:
		return &refusal{protocol.NotCreator, "Only the game's creator can do that."}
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
		return l.arrange(p, r)
	}
}

// setPace takes effect from the next call.
func (l *Lobby) setPace(g *game, pace protocol.Pace) *refusal {
	if g.takesTurns() {
		return outOfPlace("A game of turns has no pace.")
	}
	if pace != protocol.Relaxed && pace != protocol.Normal && pace != protocol.Quick {
		return &refusal{protocol.Malformed, "The pace must be relaxed, normal or quick."}
	}
	if g.pace != pace {
		g.pace = pace
		l.publish(g, nil)
	}
	return nil
}

func (l *Lobby) hold(g *game, on bool) *refusal {
	if g.takesTurns() {
		return outOfPlace("A game of turns has no countdown.")
	}
	if g.held != on {
		g.held = on
		l.halt(g)
		l.publish(g, nil)
	}
	return nil
}

func (l *Lobby) pause(g *game, on bool) *refusal {
	if !g.started() {
		return outOfPlace("The game has not started yet.")
	}
	if g.paused == on {
		return nil
	}
	g.paused = on
	l.halt(g)
	if on {
		l.clock.set(&g.patience, patience)
	} else {
		l.clock.stop(&g.patience)
	}
	l.publish(g, nil)
	return nil
}
