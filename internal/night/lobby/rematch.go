package lobby

import (
	"slices"

	"lcr/internal/night/protocol"
	"lcr/internal/rules"
)

func (l *Lobby) askRematch(p *player, _ protocol.Request) *refusal {
	g := p.game
	watching := g.watching(p)
	switch {
	case !g.plain() && g.hosts(p):
		return l.next(p, protocol.Request{})
	case watching && p.waits && g.creator != p.id:
		return nil // They have a seat in any rematch.
	case watching && g.creator != p.id:
		return onlyWatching()
	case watching: // The table's screen asks for everyone.
		l.reopen(g, func(s *seat) bool { return !s.left })
		return nil
	case g.seats[g.seatOf(p).Index()].rematch:
		return nil
	}
	for _, s := range g.seats {
		s.rematch = s.rematch || s.player == p
	}
	l.publish(g, nil)
	l.rematchIfAgreed(g)
	return nil
}

// rematchIfAgreed spares people the rest of the wait once all who could ask have asked.
func (l *Lobby) rematchIfAgreed(g *game) {
	keen := func(s *seat) bool { return s.online && s.rematch }
	undecided := func(s *seat) bool { return s.online && !s.left && !s.rematch }
	if g.plain() && slices.ContainsFunc(g.seats, keen) && !slices.ContainsFunc(g.seats, undecided) {
		l.disband(g)
	}
}

// disband ends a finished game. Those who asked go on into a new one, with its
// bots. A game of turns takes the undecided too, as it will not start by itself.
func (l *Lobby) disband(g *game) {
	switch {
	case slices.ContainsFunc(g.seats, func(s *seat) bool { return s.rematch }):
		l.reopen(g, func(s *seat) bool { return s.rematch || s.isBot() || g.playedBy(rules.Turns) && !s.left })
	case g.screen:
		l.reopen(g, func(*seat) bool { return false })
	default:
		l.remove(g, "")
	}
}

// reopen replaces a game with a new one on the same terms, for its watchers and the seats that stay.
func (l *Lobby) reopen(old *game, stays func(*seat) bool) {
	seats, watchers := slices.Clone(old.seats), old.watchers
	if old.playedBy(rules.Turns) { // So that another seat moves first.
		seats = slices.Concat(seats[1:], seats[:1])
	}
	for _, s := range seats {
		if old.screen && s.id == old.creator && !stays(s) && !slices.Contains(watchers, s.player) {
			watchers = append(watchers, s.player)
		}
	}
	seats = slices.DeleteFunc(seats, func(s *seat) bool { return !stays(s) })
	// Those who are at no table are not freed with the old one.
	for _, s := range seats {
		s.game = nil
	}
	for _, p := range watchers {
		p.game = nil
	}
	l.remove(old, "")

	g := l.open(old.name, old.terms)
	for _, s := range seats {
		g.seats = append(g.seats, &seat{player: s.player, alias: s.alias, character: s.character})
		s.game = g
	}
	if g.playedBy(rules.Turns) && len(seats) > 0 {
		g.firstChair = (old.firstChair + 1) % len(seats)
	}
	g.creator = g.firstPerson()
	for _, p := range watchers {
		l.stand(g, p)
	}
	if old.screen || slices.ContainsFunc(seats, func(s *seat) bool { return s.id == old.creator }) {
		g.creator = old.creator
	}
	l.seatLatecomers(g)
	l.gather(g)
	if g.playedBy(rules.Calls) {
		for _, s := range g.seats {
			l.deal(s.player)
		}
	}
}
