package lobby

import (
	"slices"
	"time"

	"lcr/internal/night/protocol"
	"lcr/internal/rules"
)

// grace is how long a dropped connection may resume, unless its table keeps it longer.
const grace = 3 * time.Minute

// lose keeps the player of a dropped connection for a while.
func (l *Lobby) lose(p *player) {
	delete(l.byConn, p.conn)
	p.online = false
	l.recount(p)
	l.clock.set(&p.grace, grace)
	if g := p.game; g != nil {
		g.style.retime(l, g, p)
		l.publish(g, nil)
		l.rematchIfAgreed(g)
	} else if len(l.byToken)-l.places > l.settings.MaxPlayers {
		// Free players who are away hold no place, so this is all that bounds them.
		l.forget(p)
	}
}

// lapse ends a player's grace, unless they are kept. Then their game no longer waits for them.
func (l *Lobby) lapse(p *player) {
	p.lapses++
	if !p.kept() {
		l.forget(p)
		return
	}
	l.clock.set(&p.grace, grace)
	if g := p.game; g != nil && g.creator == p.id {
		l.handOver(g)
	}
}

// kept reports whether a player who is away for longer than the grace keeps their token and their place.
func (p *player) kept() bool {
	g, recent := p.game, time.Duration(p.lapses)*grace <= longestWait
	switch {
	case g == nil || g.party == nil && g.phase == protocol.Finished:
		return recent && len(p.missed) > 0
	case g.party != nil:
		return true
	case !g.started(): // They may well be sending the link.
		return recent && p.id == g.creator
	case g.watching(p):
		return false
	case len(g.people()) == 1 && slices.ContainsFunc(g.seats, (*seat).isBot):
		return recent
	default:
		// Turns can be played for them. During a break, all the phones may well be asleep.
		return g.playedBy(rules.Turns) && (g.anyConnected() || g.paused)
	}
}

// handOver makes somebody who is connected the creator, in the place of one who is not.
func (l *Lobby) handOver(g *game) {
	next := g.successor()
	if next == nil || !next.online {
		return
	}
	g.screen = g.screen && g.party != nil // A party's screen is host again when it is back.
	g.appoint(next)
	l.publish(g, nil)
}

// successor is the first person who could be the creator, one who is connected if there is one. It may be nil.
func (g *game) successor() *player {
	able := slices.DeleteFunc(g.people(), func(p *player) bool { return g.party == nil && g.watching(p) })
	if len(able) == 0 {
		return nil
	}
	return able[max(0, slices.IndexFunc(able, func(p *player) bool { return p.online }))]
}

func (g *game) appoint(p *player) {
	g.creator = p.id
	g.tell("%s is the host now.", g.nameOf(p))
}

func (g *game) hostAway() bool {
	host := g.find(g.creator)
	return host != nil && !host.online
}

// forget removes a player who is not connected, for good.
func (l *Lobby) forget(p *player) {
	if p.game != nil {
		l.leave(p)
	}
	l.recount(p)
	l.clock.stop(&p.grace)
	l.playerNames.release(p.name)
	delete(l.byToken, p.token)
}
