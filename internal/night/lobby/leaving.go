package lobby

import (
	"slices"

	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

func (l *Lobby) leave(p *player) { l.leaveBecause(p, "") }

// leaveBecause takes a person from their table, and tells them why if they did not ask.
func (l *Lobby) leaveBecause(p *player, why lang.Text) {
	g := p.game
	watched, created := g.watching(p), g.creator == p.id
	g.sayGoodbye(p)
	g.vacate(p)
	l.release(p, why)
	g.replace(p)
	switch {
	case g.phase == protocol.Playing && !watched:
		g.style.quit(l, g, p)
	case g.creator == 0:
	case g.started() || g.party == nil && watched && !created:
		l.publish(g, nil)
	default:
		l.gather(g)
	}
	if g.creator == 0 {
		l.remove(g, "All the players have left the game.")
	} else {
		l.rematchIfAgreed(g)
	}
}

// sayGoodbye tells a table who is about to go. Nobody misses a mere watcher.
func (g *game) sayGoodbye(p *player) {
	switch {
	case g.phase == protocol.Playing && !g.watching(p):
		goesOn := slices.ContainsFunc(g.seats, func(s *seat) bool { return s.person() && s.player != p })
		for _, s := range g.seats {
			if s.player == p && !s.left {
				g.tellLeft(s, goesOn)
			}
		}
	case !g.watching(p) || g.creator == p.id || g.party != nil && len(g.party.chairsOf(p)) > 0:
		g.tell("%s has left.", g.nameOf(p))
	}
}

// tellLeft says that a seat has been left in play, and what becomes of it if the game goes on.
func (g *game) tellLeft(s *seat, goesOn bool) {
	if goesOn && g.playedBy(rules.Turns) {
		g.tell("%s has left. Their seat plays itself until the game ends.", s.label())
	} else {
		g.tell("%s has left.", s.label())
	}
}

// replace finds another creator, and another founder, for one who has left.
func (g *game) replace(p *player) {
	if g.creator == p.id {
		g.creator, g.screen = 0, g.screen && g.party != nil
		if next := g.successor(); next != nil {
			g.appoint(next)
		}
	}
	if g.party != nil && g.party.founder == p.id {
		g.party.founder, g.screen = g.creator, false
	}
}

// vacate takes a person from their seats, or from the watchers. After the start a seat keeps its place.
func (g *game) vacate(p *player) {
	g.dropWatcher(p)
	if g.party != nil {
		for _, chair := range g.party.chairsOf(p) {
			g.party.removeChair(chair.Name)
		}
	}
	if !g.started() {
		g.seats = slices.DeleteFunc(g.seats, func(s *seat) bool { return s.player == p })
	}
	for _, s := range g.seats {
		if s.player == p {
			s.left, s.rematch = true, false
		}
	}
}

// remove deletes a game, and frees whoever is still in it.
func (l *Lobby) remove(g *game, why lang.Text) {
	l.stopTimers(g)
	l.unlistGame(g)
	l.gameNames.release(g.name)
	for _, s := range g.seats {
		if s.game == g {
			l.release(s.player, why)
		}
	}
	for _, p := range g.watchers {
		if p.game == g {
			l.release(p, why)
		}
	}
}
