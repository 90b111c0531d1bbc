package lobby

import (
	"cmp"
	"slices"
	"time"
)

// grace is how long a dropped connection may resume, unless its table keeps it longer.
const grace = 3 * time.Minute

// lose keeps the player of a dropped connection for a while.
func (l *Lobby) lose(p *player) {
	delete(l.byConn, p.conn)
	p.online = false
	l.withdrawClaim(p)
	l.recount(p)
	l.clock.set(&p.grace, grace)
	if g := p.game; g != nil {
		l.followLoans(g)
		g.style.retime(l, g, p)
		l.publish(g, nil)
		g.policy().disconnected(l, g)
	} else if len(l.byToken)-l.places > l.settings.MaxPlayers {
		// Free players who are away hold no place, so this is all that bounds them.
		l.forget(p)
	}
}

// lapse ends a player's grace, unless they are kept. Then their game no longer waits for them.
func (l *Lobby) lapse(p *player) {
	p.awayPeriods++
	if !p.kept() {
		l.forget(p)
		return
	}
	l.clock.set(&p.grace, grace)
	g := p.game
	if g == nil {
		return
	}
	if g.creator == p.id {
		l.handOver(g)
	}
	if p.awayPeriods == 1 {
		g.policy().becameAbsent(l, g)
	}
}

// kept reports whether a player who is away for longer than the grace keeps their token and their place.
func (p *player) kept() bool {
	if p.game == nil {
		return p.awaitsNews()
	}
	return p.game.policy().keeps(p.game, p)
}

// absent reports whether a player has been away for longer than the grace.
func (p *player) absent() bool { return p.awayPeriods > 0 }

func (p *player) recentlyHere() bool { return time.Duration(p.awayPeriods)*grace <= longestWait }

// awaitsNews reports whether a player may yet come back to hear what they have missed.
func (p *player) awaitsNews() bool { return p.recentlyHere() && len(p.missed) > 0 }

// handOver makes somebody who is connected the creator, in the place of one who is not.
func (l *Lobby) handOver(g *game) {
	next := g.successor()
	if next == nil || !next.online {
		return
	}
	g.screen = g.screen && !g.plain() // A party's screen is host again when it is back.
	g.appoint(next)
	l.publish(g, nil)
}

// successor is the first person who could be the creator, one who is connected if there is one. It may be nil.
// A cohost comes first. A phone that has claimed somebody's chair comes last, so that claiming is no way to become the host.
func (g *game) successor() *player {
	able := slices.DeleteFunc(g.people(), func(p *player) bool { return g.plain() && g.watching(p) })
	if len(able) == 0 {
		return nil
	}
	rank := func(p *player) int {
		switch {
		case !p.online:
			return 3
		case g.hosts(p):
			return 0
		case !g.plain() && g.party.hasClaimed(p):
			return 2
		default:
			return 1
		}
	}
	return slices.MinFunc(able, func(a, b *player) int { return cmp.Compare(rank(a), rank(b)) })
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
	l.withdrawClaim(p)
	if p.game != nil {
		l.leave(p)
	}
	l.recount(p)
	l.clock.stop(&p.grace)
	l.playerNames.release(p.name)
	delete(l.byToken, p.token)
}
