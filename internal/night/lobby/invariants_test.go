package lobby

import (
	"fmt"
	"maps"
	"slices"

	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
)

// Faults lists the ways in which a lobby contradicts itself.
func (l *Lobby) Faults() (faults []string) {
	want := func(holds bool, fault string, values ...any) {
		if !holds {
			faults = append(faults, fmt.Sprintf(fault, values...))
		}
	}
	places := 0
	for _, p := range l.byToken {
		if g := p.game; g != nil {
			want(l.isOpen(g), "player %d is at a closed table", p.id)
			want(g.seated(p) != g.watching(p), "player %d is both seated and watching, or neither", p.id)
		}
		want(p.asking == nil || p.free(), "player %d asks, and is not free", p.id)
		if p.online || p.game != nil {
			places++
		}
	}
	want(places == l.places, "%d places are counted as %d", places, l.places)
	for _, g := range l.byCode {
		people := g.people()
		for i, p := range people {
			want(p.game == g && l.byToken[p.token] == p && slices.Index(people, p) == i, "player %d is astray", p.id)
		}
		want(g.find(g.creator) != nil, "the creator is not at the table")
		want(!g.stuck(), "the game waits for nobody")
		if !g.plain() {
			g.party.check(want)
		}
	}
	return faults
}

// stuck reports whether a game that should go on by itself has no timer to move it.
func (g *game) stuck() bool {
	if g.phase != protocol.Playing || g.paused || !g.attended() || g.step.running {
		return false
	}
	if f, ok := g.style.(*family); ok {
		return f.pace != protocol.ByPress
	}
	return g.playedBy(rules.Calls) || !g.toMove().here() && !g.waitsForWindow() || g.toMove().playsItself() && (g.shown || !g.waitsForWindow())
}

func (h *liveParty) check(want func(holds bool, fault string, values ...any)) {
	g := h.table
	for i, chair := range h.Chairs {
		p := h.playerOf(chair.ID)
		want(h.Chair(chair.ID) == i, "%s has another's id", chair.Name)
		want(p != nil && p.level == chair.Bot && (p.isBot() || p.game == g), "%s has no device at the table", chair.Name)
	}
	for _, byChair := range []map[party.ID]*player{h.devices, h.bots, h.moved, h.lent} {
		for id, p := range byChair {
			want(h.Chair(id) >= 0 && (p == nil || p.isBot() || p.game == g), "something is left of chair %s", id)
		}
	}
	for i, s := range g.seats {
		want(g.seatOfPerson(s.person).Index() == i, "%s has two seats", s.label())
		if g.phase != protocol.Finished && s.isPerson() && s.isDevice() && h.Chair(s.person) >= 0 {
			// A chair that is added for a bot during a game leaves the seat to its person.
			p := h.playerOf(s.person)
			want(p == s.player || p.isBot(), "the seat and the chair of %s have two devices", s.label())
		}
	}
	for id, phone := range h.lent {
		want(h.bots[id] == nil && phone != h.devices[id], "chair %s is a bot's, or lent to its owner", id)
	}
	for i, p := range h.cohosts {
		want(p.game == g && slices.Index(h.cohosts, p) == i, "cohost %d is astray", p.id)
	}
	lineages := slices.Sorted(maps.Values(h.known))
	want(len(slices.Compact(lineages)) == len(h.known), "a browser is two people's")
	want(g.find(h.founder) != nil, "the founder is not at the table")
	want(h.home == nil || g.creator == h.home.screen.id, "the window is not the host")
}
