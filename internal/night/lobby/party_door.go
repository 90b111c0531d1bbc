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

// door says why a party does not let a newcomer in.
func (h *liveParty) door(p *player) *refusal {
	switch {
	case h.bans(p):
		return refuse(protocol.Removed, "The host has removed you from this party.")
	case h.locked:
		return refuse(protocol.Locked, "The host has locked this party against newcomers.")
	default:
		return nil
	}
}

func (l *Lobby) lock(p *player, r protocol.Request) *refusal {
	h := p.game.party
	h.locked = r.On
	l.publish(p.game, nil)
	l.reviewClaims(h)
	return nil
}

// admit lets somebody into a party, at any time.
func (h *liveParty) admit(l *Lobby, g *game, p *player, r protocol.Request) *refusal {
	claimed := r.Type == protocol.Enter && r.Person != "" && r.Person != protocol.NewPerson
	if refused := h.door(p); refused != nil && (h.bans(p) || !claimed) {
		return refused
	}
	switch {
	case r.Type == protocol.Watch:
		return l.watch(p, g)
	case claimed:
		return l.claimPerson(h, p, r.Person)
	}
	if id := h.personOfNewcomer(p); id != "" && r.Person == "" {
		return l.claimPerson(h, p, id)
	}
	return l.arrive(h, p, party.Person{Name: p.wish, Character: r.Character})
}

// personOfNewcomer is the token's own person, or else tonight's person of that name who has no chair.
func (h *liveParty) personOfNewcomer(p *player) party.ID {
	if own := h.ownPerson(p); h.claimable(own) {
		return own
	}
	for _, person := range h.departed() {
		if names.Same(person.Name, p.wish) {
			return person.ID
		}
	}
	return ""
}

// departed lists the people who have played tonight, or were dealt into this game, and have no chair now.
func (h *liveParty) departed() (people []party.Person) {
	var ids []party.ID
	for _, score := range h.ledger.Tonight.Scores() {
		ids = append(ids, score.Person)
	}
	for _, s := range h.table.seats {
		if !slices.Contains(ids, s.person) {
			ids = append(ids, s.person)
		}
	}
	for _, id := range ids {
		if person, found := h.recall(id); found && h.Chair(id) < 0 && person.Bot == rules.Person && !h.banned(id) {
			people = append(people, person)
		}
	}
	return people
}

// arrive gives a device a new chair, for somebody new or somebody who is back.
func (l *Lobby) arrive(h *liveParty, p *player, person party.Person) *refusal {
	g := h.table
	spare := h.spareChair(person.Character)
	if spare < 0 && h.full() {
		if len(g.watchers) < maxWatchers {
			g.tell("All %d chairs are taken, so %s watches.", party.MaxChairs, p.name)
		}
		return l.watch(p, g)
	}
	person.Bot, person.Typed = rules.Person, person.Typed || party.DefaultName(person.Name, person.Character)
	chair := l.seatGuest(h, p, person, spare)
	h.recognise(p, chair.ID)
	l.stand(g, p)
	seated := l.returnToSeat(g, chair.ID)
	switch {
	case !g.started() || seated:
		g.tellArrival(p, lang.Later("%s is here.", chair.Name))
	case g.takesLatecomer(p, chair):
		g.dropWatcher(p)
		g.addSeatFor(chair.Player(g.info), p)
		l.unstall(g)
		l.joinLate(g)
		return nil
	default:
		g.greetLatecomer()
		g.tellArrival(p, lang.Later("%s is here, and has a chair in the next game.", chair.Name))
	}
	l.welcome(g, p)
	return nil
}

// welcome publishes a party that a device has just entered.
func (l *Lobby) welcome(g *game, p *player) {
	l.unstall(g)
	g.style.retime(l, g, p)
	if g.started() {
		l.publishRecord(g, nil, p)
	} else {
		l.gather(g)
	}
}

// spareChair is the index of the chair that gives way to a guest, or -1. A spare chair with their character goes first.
func (h *liveParty) spareChair(wish cast.Character) int {
	if h.table.phase == protocol.Playing {
		return -1
	}
	if at := slices.IndexFunc(h.Chairs, func(c party.Person) bool { return c.Spare && c.Character == wish }); at >= 0 {
		return at
	}
	return slices.IndexFunc(h.Chairs, func(c party.Person) bool { return c.Spare })
}

// seatGuest gives a guest the spare chair at an index, or with -1 a new one.
func (l *Lobby) seatGuest(h *liveParty, p *player, person party.Person, spare int) party.Person {
	hadFirst := spare >= 0 && h.ChairNamed(h.First) == spare
	if spare >= 0 {
		h.removeChair(h.Chairs[spare].ID)
	}
	id := l.seatPerson(h, person, p).ID
	if spare >= 0 {
		h.Party = h.Move(id, spare)
	}
	if hadFirst {
		h.Party = h.SetFirst(id)
	}
	h.tellApart(id)
	return h.Chairs[h.Chair(id)]
}

// tellApart gives a newcomer's chair another character, if a leaver has theirs, at the table or in the score, and one is free.
func (h *liveParty) tellApart(id party.ID) {
	var taken []cast.Character
	for _, score := range h.ledger.Tonight.Scores() {
		if score.Person == id { // They are known by their face tonight.
			taken = nil
			break
		}
		if h.Chair(score.Person) < 0 {
			taken = append(taken, score.Character)
		}
	}
	for _, s := range h.table.seats {
		if h.table.started() && s.person != id {
			taken = append(taken, s.character)
		}
	}
	twin := slices.Contains(taken, h.Chairs[h.Chair(id)].Character)
	for _, chair := range h.Chairs {
		taken = append(taken, chair.Character)
	}
	if free := cast.Free(taken); twin && !slices.Contains(taken, free) {
		h.Party = h.SetCharacter(id, free)
	}
}

// takenCharacters are the characters that a guest cannot have.
func (h *liveParty) takenCharacters() (taken []cast.Character) {
	for _, chair := range h.Chairs {
		if !chair.Spare || h.table.phase == protocol.Playing {
			taken = append(taken, chair.Character)
		}
	}
	return taken
}

// takesLatecomer reports whether a game in play has a seat for somebody. Nobody has two, under any name.
func (g *game) takesLatecomer(p *player, chair party.Person) bool {
	stranger := !slices.ContainsFunc(g.seats, func(s *seat) bool {
		return s.player == p || s.person == chair.ID || s.character == chair.Character || names.Same(s.label(), chair.Name)
	})
	return stranger && g.isRace() && g.phase == protocol.Playing && g.hasRoom()
}

// introduce tells somebody who has the party's code whom they could be. The asker is nil before a hello.
func (h *liveParty) introduce(asker *player, name string, found *protocol.Preview) {
	for _, chair := range h.Chairs {
		switch {
		case chair.Bot != rules.Person, chair.Spare:
		case h.inUse(chair.ID):
			found.Present = append(found.Present, somebody(chair))
		default:
			found.Vacant = append(found.Vacant, somebody(chair))
		}
	}
	for _, person := range h.departed() {
		if !h.wasRemoved(person.ID) {
			found.Vacant = append(found.Vacant, somebody(person))
		}
	}
	for _, person := range slices.Concat(h.Chairs, h.departed(), h.Remembered) {
		if name != "" && names.Same(person.Name, name) && person.Bot == rules.Person && h.claimable(person.ID) {
			found.Namesake = cmp.Or(found.Namesake, new(somebody(person)))
		}
	}
	if asker != nil && h.claimable(h.ownPerson(asker)) {
		own, _ := h.recall(h.ownPerson(asker))
		found.You = new(somebody(own))
	}
}

func somebody(person party.Person) protocol.Somebody {
	return protocol.Somebody{Person: person.ID, Name: person.Name, Character: person.Character}
}

// looksOn reports whether a device at a party is an onlooker's. One that is away, as a phone whose chair has moved, is not.
func (g *game) looksOn(p *player) bool {
	return p.online && len(g.party.chairsOf(p)) == 0 && !g.isScreen(p)
}

// hasChairForOnlooker reports whether somebody looks on who could sit down. A lock keeps the chairs as they are.
func (g *game) hasChairForOnlooker() bool {
	h := g.party
	return !h.locked && slices.ContainsFunc(g.people(), g.looksOn) && (!h.full() || h.spareChair("") >= 0)
}

// seatOnlooker gives an onlooker a free chair.
func (l *Lobby) seatOnlooker(p *player, r protocol.Request) *refusal {
	g, h := p.game, p.game.party
	switch {
	case !g.looksOn(p):
		return nil // A second tap.
	case !g.hasChairForOnlooker():
		return cmp.Or(h.door(p), noChair())
	}
	person, refused := h.unseated(h.ownPerson(p))
	if refused != nil || h.banned(person.ID) {
		person = party.Person{Name: p.wish, Character: r.Character}
	}
	g.dropWatcher(p)
	return l.arrive(h, p, person)
}
