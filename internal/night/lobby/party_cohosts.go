package lobby

import (
	"slices"

	"lcr/internal/night/protocol"
)

// hosts reports whether a player has the host's controls.
func (g *game) hosts(p *player) bool {
	return p.id == g.creator || !g.plain() && slices.Contains(g.party.cohosts, p)
}

// share gives the host's controls to a phone too, or ends that.
func (l *Lobby) share(host *player, r protocol.Request) *refusal {
	g, h := host.game, host.game.party
	phone := g.find(r.Player)
	switch {
	case phone == nil:
		return notHere()
	case phone == host, g.hosts(phone) == r.On:
		return nil
	case r.On:
		h.cohosts = append(h.cohosts, phone)
		g.tell("%s has the host's controls too.", g.nameOf(phone))
	default:
		h.dropCohost(phone)
		g.tell("%s no longer has the host's controls.", g.nameOf(phone))
	}
	l.publish(g, nil)
	return nil
}

func (h *liveParty) dropCohost(p *player) {
	h.cohosts = slices.DeleteFunc(h.cohosts, func(other *player) bool { return other == p })
}

func (h *liveParty) cohostIDs() (ids []protocol.PlayerID) {
	for _, p := range h.cohosts {
		ids = append(ids, p.id)
	}
	return ids
}

// entrusted reports whether the host has given a phone a chair to play, or the controls.
func (h *liveParty) entrusted(p *player) bool {
	return slices.Contains(h.cohosts, p) || len(h.borrowedBy(p)) > 0
}

// appendHosts lists those who are told more than the guests. Only a party has any.
func (g *game) appendHosts(hosts []*player) []*player {
	if g.plain() {
		return hosts
	}
	for _, p := range g.people() {
		if g.hosts(p) {
			hosts = append(hosts, p)
		}
	}
	return hosts
}
