package lobby

import (
	"slices"

	"lcr/internal/night/protocol"
	"lcr/internal/rules"
)

// policy is how a party differs from a plain table: who gets in, who starts, what follows a result, and absence.
type policy interface {
	// admit answers an enter or a watch.
	admit(l *Lobby, g *game, p *player, r protocol.Request) *refusal
	// gather sets the seats and the timers of a game that has yet to start.
	gather(l *Lobby, g *game)
	// start answers the creator's start.
	start(l *Lobby, g *game, r protocol.Request) *refusal
	// paused follows a pause, or its end.
	paused(l *Lobby, g *game)
	// showResult sets how long a result stays.
	showResult(l *Lobby, g *game)
	// expire ends a wait that has been too long.
	expire(l *Lobby, g *game)
	// keeps reports whether somebody who has been away for longer than the grace keeps their place.
	keeps(g *game, p *player) bool
	// connected follows a person's coming back, before the table is published.
	connected(g *game, p *player)
	// disconnected follows a person's going away, after the table is published.
	disconnected(l *Lobby, g *game)
	// becameAbsent follows the end of the grace of somebody who is kept.
	becameAbsent(l *Lobby, g *game)
}

func (g *game) plain() bool { return g.party == nil }

func (g *game) policy() policy {
	if g.plain() {
		return plainPolicy{}
	}
	return g.party
}

// plainPolicy runs a table of one game, by timers, among strangers.
type plainPolicy struct{}

func (plainPolicy) admit(l *Lobby, g *game, p *player, r protocol.Request) *refusal {
	switch {
	case r.Type == protocol.Watch, g.playedBy(rules.Turns) && g.started(), r.Code != "" && !g.hasRoom():
		return l.watch(p, g)
	case g.phase == protocol.Finished:
		return refuse(protocol.GameOver, "That game has finished.")
	case g.seatOf(p) != rules.Nobody:
		return refuse(protocol.AlreadyLeft, "You have left that game, and cannot enter it again.")
	case g.byFamilyRule() && g.started():
		return l.waitForNext(g, p)
	case !g.hasRoom():
		return g.noRoom()
	}
	l.sit(g, p, r.Character)
	l.unstall(g)
	if g.started() {
		l.joinLate(g)
	} else {
		l.gather(g)
	}
	return nil
}

func (plainPolicy) gather(l *Lobby, g *game) {
	l.clock.runWhile(&g.expiry, !g.screen, longestWait)
	g.style.await(l, g)
}

func (plainPolicy) start(l *Lobby, g *game, _ protocol.Request) *refusal {
	if refused := g.lacking(); refused != nil {
		return refused
	}
	l.start(g)
	return nil
}

func (plainPolicy) paused(l *Lobby, g *game) { l.clock.runWhile(&g.expiry, g.paused, longestWait) }

func (plainPolicy) showResult(l *Lobby, g *game) { l.clock.set(&g.step, l.settings.EndDelay) }

func (plainPolicy) expire(l *Lobby, g *game) {
	switch {
	case g.paused:
		l.remove(g, "The game was paused for 30 minutes, so it was deleted.")
	case g.phase == protocol.Countdown && g.step.running:
		// It is about to start, and may finish its countdown.
		l.clock.set(&g.expiry, l.clock.left(&g.step))
	default:
		l.remove(g, "The game waited for 30 minutes, so it was deleted.")
	}
}

func (plainPolicy) keeps(g *game, p *player) bool {
	switch {
	case g.phase == protocol.Finished:
		return p.awaitsNews()
	case !g.started(): // They may well be sending the link.
		return p.recentlyHere() && p.id == g.creator
	case g.watching(p):
		return false
	case len(g.people()) == 1 && slices.ContainsFunc(g.seats, (*seat).isBot):
		return p.recentlyHere()
	default:
		// Only a race needs them there. During a break, all the phones may well be asleep.
		return !g.isRace() && (g.anyConnected() || g.paused)
	}
}

func (plainPolicy) connected(*game, *player) {}

func (plainPolicy) disconnected(l *Lobby, g *game) { l.rematchIfAgreed(g) }

func (plainPolicy) becameAbsent(*Lobby, *game) {}
