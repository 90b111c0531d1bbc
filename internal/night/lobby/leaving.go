package lobby

import (
	"slices"

	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// going is how a table is told that somebody has gone: with their seat playing on, with their grid doing so, and without.
type going struct{ fromPlay, fromFamily, plain lang.Text }

func byChoice() going {
	return going{"%s has left. Their seat plays itself until the game ends.", "%s has left. Their card plays on.", "%s has left."}
}

func byRemoval() going {
	return going{
		"%s was removed. Their seat plays itself until the game ends.", "%s was removed. Their card plays on.", "%s was removed.",
	}
}

func (l *Lobby) leave(p *player) { l.leaveBecause(p, lang.Phrase{}, byChoice()) }

// leaveBecause takes a person from their table. It tells them why if they did not ask, and what they have yet to settle.
func (l *Lobby) leaveBecause(p *player, why lang.Phrase, how going) {
	g := p.game
	if !g.plain() {
		l.endLoansOf(g.party, p)
	}
	watched, created := g.watching(p), g.creator == p.id
	at, debts := g.seatOf(p), g.leftToSettle(p)
	g.sayGoodbye(p, how)
	l.noteLeft(p)
	if !debts.Empty() {
		g.tell("%s", debts)
	}
	g.vacate(p)
	l.release(p, why, debts)
	g.replace(p)
	switch {
	case g.phase == protocol.Playing && !watched:
		g.style.quit(l, g, at)
	case g.creator == 0:
	case g.plain() && watched && !created:
		l.publish(g, nil)
	default:
		l.changed(g)
	}
	if g.creator == 0 {
		l.remove(g, "All the players have left the game.")
	} else {
		g.policy().disconnected(l, g)
	}
}

// noteLeft remembers a table that a player is leaving and cannot enter again, and forgets those that have closed.
func (l *Lobby) noteLeft(p *player) {
	if g := p.game; g.plain() && g.phase == protocol.Playing && g.seated(p) {
		closed := func(id protocol.TableID) bool { return l.lists.find(id) == nil }
		p.left = slices.DeleteFunc(append(slices.Clone(p.left), g.id), closed)
	}
}

// sayGoodbye tells a table who is about to go. Nobody misses a mere watcher.
func (g *game) sayGoodbye(p *player, how going) {
	switch {
	case g.phase == protocol.Playing && !g.watching(p):
		goesOn := slices.ContainsFunc(g.seats, func(s *seat) bool { return s.isPerson() && s.player != p })
		for _, s := range g.seats {
			if s.player == p && !s.left {
				g.tellLeft(s, goesOn && !g.fliesOn(s, func(mate *seat) bool { return mate.player == p }), how)
			}
		}
	case !g.watching(p) || g.creator == p.id || !g.plain() && len(g.party.chairsOf(p)) > 0:
		g.tell(how.plain, g.nameOf(p))
	}
}

// tellLeft says that a seat has been left in play, and whether it then plays itself.
func (g *game) tellLeft(s *seat, goesOn bool, how going) {
	switch {
	case g.byFamilyRule():
		g.tell(how.fromFamily, s.label())
	case goesOn && g.playedBy(rules.Turns):
		g.tell(how.fromPlay, s.label())
	default:
		g.tell(how.plain, s.label())
	}
}

// replace finds another creator, and another founder, for one who has left.
func (g *game) replace(p *player) {
	if g.creator == p.id {
		g.creator, g.screen = 0, g.screen && !g.plain()
		if next := g.successor(); next != nil {
			g.appoint(next)
		}
	}
	if !g.plain() && g.party.founder == p.id {
		g.party.founder, g.screen = g.creator, false
	}
}

// vacate takes a person from their seats, or from the watchers. After the start a seat keeps its place.
func (g *game) vacate(p *player) {
	g.dropWatcher(p)
	if !g.plain() {
		g.party.vacate(p)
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

// vacate removes a device's chairs. One that a bot plays stays, with no device.
func (h *liveParty) vacate(p *player) {
	h.dropCohost(p)
	for _, chair := range h.chairsOf(p) {
		h.removeChair(chair.ID)
	}
	for id, device := range h.devices {
		if device == p {
			delete(h.devices, id)
			delete(h.moved, id)
		}
	}
	for id, before := range h.moved {
		if before == p {
			h.moved[id] = nil
		}
	}
}

// remove deletes a game, with its party if it has one.
func (l *Lobby) remove(g *game, why lang.Text) {
	l.closeTable(g, why)
	if h := g.party; h != nil {
		l.clock.stop(&h.lapse)
		for _, c := range slices.Clone(h.claims) {
			l.settleClaim(h, c, false)
		}
	}
}

// closeTable takes a table out of the lobby, and frees whoever is still at it.
func (l *Lobby) closeTable(g *game, why lang.Text) {
	l.stopTimers(g)
	l.unlistGame(g)
	l.gameNames.release(g.name)
	for _, s := range g.seats {
		if s.game == g {
			l.release(s.player, lang.Later(why))
		}
	}
	for _, p := range g.watchers {
		if p.game == g {
			l.release(p, lang.Later(why))
		}
	}
}

func (l *Lobby) isOpen(g *game) bool { return l.byCode[g.code] == g }
