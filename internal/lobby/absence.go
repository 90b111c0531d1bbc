package lobby

import (
	"slices"
	"time"

	"lcr/internal/protocol"
	"lcr/internal/rules"
)

// grace is how long a dropped connection may resume.
const grace = 3 * time.Minute

// lose keeps the player of a dropped connection for a while.
func (l *Lobby) lose(p *player) {
	delete(l.byConn, p.conn)
	p.online = false
	l.recount(p)
	l.clock.set(&p.grace, grace)
	if g := p.game; g != nil {
		l.publish(g, nil)
		l.rematchIfAgreed(g)
	} else if len(l.byToken)-l.places > l.settings.MaxPlayers {
		// Free players who are away hold no place, so this is all that bounds them.
		l.forget(p)
	}
}

// lapse ends a player's grace, unless their game keeps the seat. Then it no longer waits for them.
func (l *Lobby) lapse(p *player) {
	g := p.game
	if g == nil || g.watching(p) || !g.keepsSeats() {
		l.forget(p)
		return
	}
	p.lapsed = true
	l.clock.set(&p.grace, grace)
	next := slices.IndexFunc(g.seats, func(s *seat) bool { return s.person() && s.online })
	if g.creator == p.id && next >= 0 {
		g.creator, g.screen = g.seats[next].id, false
		l.publish(g, nil)
	}
}

// keepsSeats is true while turns can be played for those who are away, and
// during a break, when all the phones may well be asleep.
func (g *game) keepsSeats() bool {
	return g.playedBy(rules.Turns) && g.phase == protocol.Playing && (g.attended() || g.paused)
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
