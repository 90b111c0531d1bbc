package lobby

import (
	"cmp"
	"slices"

	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// maxRemoved is how many removals a party remembers.
const maxRemoved = 200

// Removal is somebody whom the host has removed.
type Removal struct {
	party.Person
	// Lineage is that of the tokens that are refused. It is empty for a chair that had no phone of its own.
	Lineage string `json:"lineage,omitempty"`
	// Place is the index that their chair had, or -1 for an onlooker.
	Place int `json:"place"`
}

func (h *liveParty) noteRemoval(r Removal) {
	h.removed = append(h.removed[max(0, len(h.removed)+1-maxRemoved):], r)
}

// bans reports whether the host has removed a device's browser.
func (h *liveParty) bans(p *player) bool {
	return slices.ContainsFunc(h.removed, func(r Removal) bool { return r.Lineage == p.lineage() })
}

// banned reports whether the host has removed a guest. No other browser can become them either.
func (h *liveParty) banned(id party.ID) bool {
	return h.Chair(id) < 0 && slices.ContainsFunc(h.removed, func(r Removal) bool { return r.ID == id && r.Lineage != "" })
}

func (h *liveParty) wasRemoved(id party.ID) bool {
	return slices.ContainsFunc(h.removed, func(r Removal) bool { return r.ID == id })
}

// expel removes a chair, or a guest with all theirs, at any time.
func (l *Lobby) expel(host *player, r protocol.Request) *refusal {
	g, h := host.game, host.game.party
	chair, p, refused := h.toRemove(r)
	if refused != nil {
		return refused
	}
	removal := Removal{Person: chair, Place: h.Chair(chair.ID)}
	byChair := r.Name != "" || r.Person != ""
	if g.staysAtParty(p) || byChair && len(h.chairsOf(p)) > 1 {
		h.noteRemoval(removal)
		l.takeChair(g, chair.ID)
		return nil
	}
	if chair.ID == "" {
		removal.Person = party.Person{ID: record.NewPersonID(), Name: p.name, Character: cast.Nth(len(h.removed))}
	}
	removal.Lineage = p.lineage()
	h.noteRemoval(removal)
	l.leaveBecause(p, lang.Later("The host has removed you from the party."), byRemoval())
	return nil
}

// staysAtParty reports whether removing a player's chair leaves the player where it is.
func (g *game) staysAtParty(p *player) bool { return p.isBot() || p.id == g.creator || g.isScreen(p) }

// toRemove finds whom a request names. The chair is zero for an onlooker.
func (h *liveParty) toRemove(r protocol.Request) (party.Person, *player, *refusal) {
	g := h.table
	if r.Name == "" && r.Person == "" && g.has(r.Seat) {
		crew := g.crewAt(r.Seat)
		if len(crew) > 1 {
			return party.Person{}, nil, nameTheSeat()
		}
		r.Person = crew[0].person
	}
	if chair, found := h.chairMeant(r); found {
		return chair, h.ownerOf(chair.ID), nil
	}
	p := g.find(r.Player)
	for _, bot := range h.bots {
		if bot.id == r.Player {
			p = bot
		}
	}
	if p == nil {
		return party.Person{}, nil, notHere()
	}
	chairs := h.chairsOf(p)
	switch {
	case g.staysAtParty(p) && len(chairs) != 1:
		return party.Person{}, nil, nameTheSeat()
	case len(chairs) == 0:
		return party.Person{}, p, nil
	default:
		return chairs[0], p, nil
	}
}

// takeChair removes one chair, and leaves its device at the party.
func (l *Lobby) takeChair(g *game, id party.ID) {
	at := g.seatOfPerson(id)
	g.party.removeChair(id)
	if !g.started() || at == rules.Nobody || g.seats[at.Index()].left {
		l.chairsChanged(g)
		return
	}
	s := g.seats[at.Index()]
	s.left = true
	l.clock.stop(&s.reaction)
	g.keepWatching(s.player)
	if g.phase != protocol.Playing {
		l.chairsChanged(g)
		return
	}
	g.tellLeft(s, g.firstPerson() != 0 && !g.fliesOn(s, func(mate *seat) bool { return mate == s }), byRemoval())
	g.style.quit(l, g, at)
}

// letBack undoes a removal. The person has their chair again, unless their phone has gone elsewhere.
func (l *Lobby) letBack(host *player, r protocol.Request) *refusal {
	g, h := host.game, host.game.party
	undone := func(removal Removal) bool { return removal.ID == r.Person }
	at := slices.IndexFunc(h.removed, undone)
	if at < 0 {
		return nil // A second tap.
	}
	screen := g.find(g.creator)
	removal, device := h.removed[at], screen
	if removal.Lineage != "" {
		device = l.freePlayerOf(removal.Lineage)
	}
	seats := device != nil && removal.Place >= 0 && h.Chair(removal.ID) < 0
	if seats && h.full() {
		return noChair()
	}
	h.removed = slices.DeleteFunc(h.removed, undone)
	if !seats {
		return l.chairsChanged(g)
	}
	chair := l.seatPerson(h, removal.Person, device)
	h.Party = h.Move(chair.ID, removal.Place)
	if device == screen {
		l.returnToSeat(g, chair.ID)
		return l.chairsChanged(g)
	}
	l.withdrawClaim(device)
	device.missed = nil
	h.recognise(device, chair.ID)
	l.stand(g, device)
	l.returnToSeat(g, chair.ID)
	g.tellArrival(device, lang.Later("%s is here.", chair.Name))
	l.welcome(g, device)
	return nil
}

// freePlayerOf finds the latest player of a lineage of tokens who is at no table. It may be nil.
func (l *Lobby) freePlayerOf(lineage string) (latest *player) {
	for _, p := range l.byToken {
		if p.game == nil && p.lineage() == lineage && p.id > cmp.Or(latest, new(player)).id {
			latest = p
		}
	}
	return latest
}
