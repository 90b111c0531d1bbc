package lobby

import (
	"slices"

	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
)

// dealFamilyGrids gives a grid to each chair that lacks one, at a party whose game is by the family rule.
func (l *Lobby) dealFamilyGrids(g *game) {
	if g.plain() || !g.byFamilyRule() {
		return
	}
	for _, chair := range g.party.Chairs {
		if lotto.CheckGrid(chair.Grid) != nil {
			g.party.Party = g.party.SetGrid(chair.ID, l.newGrid())
		}
	}
}

// familyGridOf is the person's own grid at a party, and otherwise the one that the player was offered.
func (g *game) familyGridOf(s *seat) rules.Grid {
	if !g.plain() {
		if at := g.party.Chair(s.person); at >= 0 {
			return g.party.Chairs[at].Grid
		}
	}
	return s.grid
}

// changeGrid deals a person another family grid. A guest may ask only for those who play on their device.
func (l *Lobby) changeGrid(p *player, r protocol.Request) *refusal {
	g, h := p.game, p.game.party
	switch {
	case h.Chair(r.Person) < 0:
		return notHere()
	case !g.hosts(p) && h.playerOf(r.Person) != p:
		return notCreator(g)
	}
	h.Party = h.Touch(r.Person).SetGrid(r.Person, l.newGrid())
	return l.chairsChanged(g)
}

func (l *Lobby) notePrinted(p *player, r protocol.Request) *refusal {
	g, h := p.game, p.game.party
	if slices.ContainsFunc(r.People, func(id party.ID) bool { return h.Chair(id) < 0 }) {
		return notHere()
	}
	for _, id := range r.People {
		h.Party = h.Touch(id).SetPrinted(id)
	}
	return l.chairsChanged(g)
}
