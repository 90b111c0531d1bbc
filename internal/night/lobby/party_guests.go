package lobby

import (
	"cmp"
	"slices"

	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

// maxRemoved is how many removed guests a party remembers.
const maxRemoved = 200

// door says why a party does not let somebody in.
func (h *hostedParty) door(p *player) *refusal {
	switch {
	case slices.Contains(h.removed, p.token):
	case slices.Contains(h.removed, p.lostToken):
		h.refuse(p) // Their device keeps only the newer token.
	case h.locked:
		return refuse(protocol.Locked, "The host has locked this party against newcomers.")
	default:
		return nil
	}
	return refuse(protocol.Removed, "The host has removed you from this party.")
}

func (h *hostedParty) refuse(p *player) {
	h.removed = append(h.removed[max(0, len(h.removed)+1-maxRemoved):], p.token)
}

// addChair gives a chair to a player, under a numbered name if theirs is in use. There must be room.
func (h *hostedParty) addChair(p *player, person party.Person) {
	if person.Name != "" {
		taken := newRegister()
		for _, chair := range h.Chairs {
			taken.take(chair.Name)
		}
		person.Name = taken.take(person.Name)
	}
	if before := (party.Party{Chairs: h.Remembered}).Chair(person.Name); before >= 0 {
		person.Character = cmp.Or(person.Character, h.Remembered[before].Character)
	}
	h.Party = h.AddAnyway(person)
	h.players[names.Key(h.Chairs[len(h.Chairs)-1].Name)] = p
}

func (h *hostedParty) removeChair(name string) {
	h.Party = h.Remove(name)
	delete(h.players, names.Key(name))
}

func (h *hostedParty) full() bool { return len(h.Chairs) >= party.MaxChairs }

func noChair() *refusal {
	return refuse(protocol.GameFull, "All %d chairs are taken.", party.MaxChairs)
}

// arrive lets somebody into a party, at any time.
func (l *Lobby) arrive(p *player, g *game, r protocol.Request) *refusal {
	h := g.party
	if refused := h.door(p); refused != nil {
		return refused
	}
	if r.Type == protocol.Watch || h.full() {
		if r.Type == protocol.Enter && len(g.watchers) < maxWatchers {
			g.tell("All %d chairs are taken, so %s watches.", party.MaxChairs, p.name)
		}
		return l.watch(p, g)
	}
	h.addChair(p, party.Person{Name: p.wish, Character: r.Character})
	chair := g.tellApart(len(h.Chairs) - 1)
	l.stand(g, p)
	l.unstall(g)
	switch {
	case !g.started():
		g.tellArrival(p, lang.Later("%s is here.", chair.Name))
		l.gather(g)
	case g.takesLatecomer(p, chair):
		g.dropWatcher(p)
		g.seats = append(g.seats, &seat{player: p, alias: chair.Name, character: chair.Character})
		l.unstall(g)
		l.joinLate(g)
	default:
		g.tellArrival(p, lang.Later("%s is here, and has a chair in the next game.", chair.Name))
		l.publishRecord(g, nil, p)
	}
	return nil
}

// tellApart gives a newcomer's chair another character, if a leaver's seat has theirs and one is free.
func (g *game) tellApart(at int) party.Person {
	h := g.party
	var taken []cast.Character
	for _, s := range g.seats {
		if !names.Same(s.label(), h.Chairs[at].Name) {
			taken = append(taken, s.character)
		}
	}
	twin := slices.Contains(taken, h.Chairs[at].Character)
	for _, chair := range h.Chairs {
		taken = append(taken, chair.Character)
	}
	if free := cast.Free(taken); twin && !slices.Contains(taken, free) {
		h.recast(h.SetCharacter(h.Chairs[at].Name, free))
	}
	return h.Chairs[at]
}

// takesLatecomer reports whether a game in play has a seat for somebody. Nobody has two, under any name.
func (g *game) takesLatecomer(p *player, chair party.Person) bool {
	stranger := !slices.ContainsFunc(g.seats, func(s *seat) bool {
		return s.player == p || s.character == chair.Character || names.Same(s.label(), chair.Name)
	})
	return stranger && g.playedBy(rules.Calls) && g.phase == protocol.Playing && !g.full()
}

// invite adds a chair for a bot, or for a person at the host's screen.
func (l *Lobby) invite(g *game, host *player, r protocol.Request, level rules.Level) *refusal {
	if g.party.full() {
		return noChair()
	}
	person := party.Person{Name: fit(names.Clean(r.Name), names.Max), Character: r.Character, Bot: level}
	g.party.addChair(l.playerFor(person, host), person)
	l.changed(g)
	return nil
}

// playerFor is the host for a person at their screen, or else a new bot.
func (l *Lobby) playerFor(person party.Person, host *player) *player {
	if person.Bot == rules.Person {
		return host
	}
	return l.newPlayer(person.Name, person.Bot)
}

// expel removes a chair, or a guest with all theirs, at any time.
func (l *Lobby) expel(g *game, r protocol.Request) *refusal {
	h, name := g.party, r.Name
	if name == "" && g.has(r.Seat) {
		name = g.seats[r.Seat.Index()].label()
	}
	p := cmp.Or(h.playerOf(name), h.playerWith(r.Player), g.find(r.Player))
	if p == nil {
		return nobodyToRemove()
	}
	chairs := h.chairsOf(p)
	if len(chairs) == 1 {
		name = chairs[0].Name
	}
	stays := p.isBot() || p.id == g.creator || g.isScreen(p)
	switch {
	case stays && h.playerOf(name) == nil:
		return nameTheSeat()
	case stays || r.Name != "" && len(chairs) > 1:
		l.takeChair(g, p, name)
		return nil
	}
	h.refuse(p)
	l.leaveBecause(p, "The host has removed you from the party.")
	if !p.online {
		l.forget(p) // So that their name is free for their next phone.
	}
	return nil
}

// takeChair removes one chair, and leaves its device at the party.
func (l *Lobby) takeChair(g *game, p *player, name string) {
	at := g.seatNamed(name)
	g.party.removeChair(name)
	if !g.started() || at == rules.Nobody {
		l.changed(g)
		return
	}
	s := g.seats[at.Index()]
	s.left = true
	l.clock.stop(&s.reaction)
	if !p.isBot() && g.find(p.id) == nil {
		g.watchers = append(g.watchers, p)
	}
	if g.phase != protocol.Playing {
		l.publish(g, nil)
		return
	}
	g.tellLeft(s, g.firstPerson() != 0)
	g.style.quit(l, g, p)
}
