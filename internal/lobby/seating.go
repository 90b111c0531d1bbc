package lobby

import (
	"fmt"
	"slices"

	"lcr/internal/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
)

func (l *Lobby) create(p *player, name string) *refusal {
	if len(l.lists.games) >= l.settings.MaxGames {
		return &refusal{protocol.TooManyGames, fmt.Sprintf(
			"The server has no room for another game: it takes %d. Enter one, or try again later.", l.settings.MaxGames)}
	}
	g := l.open(name)
	l.sit(g, p)
	l.sitBots(g)
	l.gather(g)
	return nil
}

// open lists a new, empty game.
func (l *Lobby) open(name string) *game {
	l.lastGame++
	g := &game{id: l.lastGame, name: l.gameNames.take(name), kind: lotto.ID, phase: protocol.Waiting, pace: protocol.Normal}
	g.step.fire = func() { l.step(g) }
	g.patience.fire = func() { l.losePatience(g) }
	l.listGame(g)
	return g
}

func (l *Lobby) enter(p *player, id protocol.TableID) *refusal {
	g := l.lists.find(id)
	switch {
	case g == nil:
		return &refusal{protocol.NoSuchGame, "That game is no longer there."}
	case g.phase == protocol.Finished:
		return &refusal{protocol.GameOver, "That game has finished."}
	case g.seatOf(p) != rules.Nobody:
		return &refusal{protocol.AlreadyLeft, "You have left that game, and cannot enter it again."}
	case len(g.seats) >= lotto.MaxPlayers:
		return &refusal{protocol.GameFull, fmt.Sprintf("That game is full: all its %d seats are used.", lotto.MaxPlayers)}
	}
	l.sit(g, p)
	l.wake(g)
	if g.started() {
		l.joinLate(g, p)
	} else {
		l.gather(g)
	}
	return nil
}

func (l *Lobby) sit(g *game, p *player) {
	g.seats, p.game = append(g.seats, &seat{player: p}), g
	l.file(p)
	if g.creator == 0 && !p.isBot() {
		g.creator = p.id
	}
}

func (l *Lobby) leave(p *player) {
	g := p.game
	at := g.seatOf(p)
	if g.started() {
		g.seats[at.Index()].left, g.seats[at.Index()].rematch = true, false
	} else {
		g.seats = slices.Delete(g.seats, at.Index(), at.Index()+1)
	}
	l.release(p, "")
	if g.creator == p.id {
		g.creator = g.firstPerson()
	}
	switch {
	case g.creator == 0:
		l.remove(g, "")
	case g.phase == protocol.Playing:
		l.quit(g, at)
	case g.phase == protocol.Finished:
		l.publish(g, nil)
		l.rematchIfAgreed(g)
	default:
		l.gather(g)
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
}

func (l *Lobby) askRematch(p *player) *refusal {
	g := p.game
	if g.phase != protocol.Finished {
		return outOfPlace("A rematch can be asked for once the game has finished.")
	}
	if s := g.seats[g.seatOf(p).Index()]; !s.rematch {
		s.rematch = true
		l.publish(g, nil)
		l.rematchIfAgreed(g)
	}
	return nil
}

// rematchIfAgreed spares people the rest of the wait once all who could ask have asked.
func (l *Lobby) rematchIfAgreed(g *game) {
	keen := func(s *seat) bool { return s.online && s.rematch }
	undecided := func(s *seat) bool { return s.online && !s.left && !s.rematch }
	if slices.ContainsFunc(g.seats, keen) && !slices.ContainsFunc(g.seats, undecided) {
		l.disband(g)
	}
}

// disband deletes a finished game. Those who asked go on into a new one, with its bots.
func (l *Lobby) disband(old *game) {
	var keen []*player
	if slices.ContainsFunc(old.seats, func(s *seat) bool { return s.rematch }) {
		for _, s := range old.seats {
			if s.rematch || s.isBot() {
				keen, s.game = append(keen, s.player), nil
			}
		}
	}
	l.remove(old, "")
	if len(keen) == 0 {
		return
	}
	g := l.open(old.name)
	g.pace = old.pace
	for _, p := range keen {
		l.sit(g, p)
	}
	l.gather(g)
	for _, p := range keen {
		l.deal(p)
	}
}
