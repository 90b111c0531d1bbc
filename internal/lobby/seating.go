package lobby

import (
	"fmt"
	"slices"

	"lcr/internal/protocol"
	"lcr/internal/rules"
)

func (l *Lobby) create(p *player, r protocol.Request) *refusal {
	if len(l.byCode) >= l.settings.MaxGames {
		return &refusal{protocol.TooManyGames, fmt.Sprintf(
			"The server has no room for another game: it takes %d. Enter one, or try again later.", l.settings.MaxGames)}
	}
	chosen, err := l.termsOf(r)
	if err != nil {
		return &refusal{protocol.Malformed, fmt.Sprintf("That game cannot be set up: %v.", err)}
	}
	g := l.open(r.Name, chosen)
	g.creator = p.id
	if g.screen {
		l.stand(g, p)
	} else {
		l.sit(g, p)
	}
	l.sitBots(g)
	l.gather(g)
	return nil
}

// open lists a new, empty game.
func (l *Lobby) open(name string, chosen terms) *game {
	if chosen.code == "" {
		chosen.code = l.newCode()
	}
	l.lastGame++
	g := &game{id: l.lastGame, name: l.gameNames.take(name), phase: protocol.Waiting, terms: chosen}
	g.step.fire = func() { l.step(g) }
	g.expiry.fire = func() { l.expire(g) }
	l.listGame(g)
	return g
}

func (l *Lobby) enter(p *player, r protocol.Request) *refusal {
	g, refused := l.seek(p, r)
	switch {
	case refused != nil:
		return refused
	case r.Type == protocol.Watch, g.playedBy(rules.Turns) && g.started(), r.Code != "" && g.full():
		return l.watch(p, g)
	case g.phase == protocol.Finished:
		return &refusal{protocol.GameOver, "That game has finished."}
	case g.seatOf(p) != rules.Nobody:
		return &refusal{protocol.AlreadyLeft, "You have left that game, and cannot enter it again."}
	case g.full():
		return g.noRoom()
	}
	l.sit(g, p)
	l.unstall(g)
	if g.started() {
		l.joinLate(g, p)
	} else {
		l.gather(g)
	}
	return nil
}

func (l *Lobby) sit(g *game, p *player) {
	g.seats = append(g.seats, &seat{player: p})
	p.game = g
	g.yieldName(g.seats[len(g.seats)-1])
	l.recount(p)
	if g.creator == 0 && !p.isBot() {
		g.creator = p.id
	}
}

func (l *Lobby) leave(p *player) {
	g := p.game
	watched, created := g.watching(p), g.creator == p.id
	g.vacate(p)
	l.release(p, "")
	if created {
		g.creator, g.screen = g.firstPerson(), false
	}
	switch {
	case g.phase == protocol.Playing && !watched:
		g.style.quit(l, g, p)
	case g.creator == 0:
	case g.started() || watched && !created:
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

// vacate takes a person from their seats, or from the watchers. After the start a seat keeps its place.
func (g *game) vacate(p *player) {
	g.dropWatcher(p)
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
func (l *Lobby) remove(g *game, why string) {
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
