package lobby

import (
	"slices"

	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// claim is a free player's wish to be a person, while it waits for somebody to agree.
type claim struct {
	by     *player
	person party.ID
}

// claimable reports whether a device could become a person.
func (h *liveParty) claimable(id party.ID) bool {
	_, found := h.recall(id)
	return found && !h.banned(id)
}

// inUse reports whether a person is connected through a browser of their own.
func (h *liveParty) inUse(id party.ID) bool {
	device := h.devices[id]
	return device != nil && device.online && h.known[id] == device.lineage()
}

// hasClaimed reports whether a device has its chair by a claim.
func (h *liveParty) hasClaimed(p *player) bool {
	_, moved := h.moved[h.ownPerson(p)]
	return moved
}

func (h *liveParty) needsAgreement(c claim) bool {
	return h.locked || h.inUse(c.person) && h.known[c.person] != c.by.lineage()
}

// claimPerson gives a free player a person's chair, seat and score, or asks whether it may.
func (l *Lobby) claimPerson(h *liveParty, p *player, id party.ID) *refusal {
	person, _ := h.recall(id)
	switch {
	case !h.claimable(id), person.Bot != rules.Person && h.ownPerson(p) != id:
		return notHere()
	case !h.needsAgreement(claim{p, id}):
		return l.grant(h, claim{p, id})
	case len(h.claims) >= party.MaxChairs:
		return refuse(protocol.Declined, "Too many phones are waiting for an answer. Try again later.")
	}
	h.claims, p.asking = append(h.claims, claim{p, id}), h
	l.tell(p, protocol.Message{Type: protocol.Asked, Text: p.language.Say("Waiting for a yes from the host, or from the old phone.")})
	l.publish(h.table, nil)
	return nil
}

// grant makes a free player the device of a person. It carries none of the old device's powers.
func (l *Lobby) grant(h *liveParty, c claim) *refusal {
	g, p := h.table, c.by
	person, _ := h.recall(c.person)
	own, before := h.ownPerson(p) == c.person, h.devices[c.person]
	if h.Chair(c.person) < 0 {
		if !own && (!h.full() || h.spareChair("") >= 0) {
			h.moved[c.person] = nil
		}
		return l.arrive(h, p, person)
	}
	l.stand(g, p)
	l.moveChair(h, c.person, p)
	h.recognise(p, c.person)
	h.Party = h.Touch(c.person)
	if own {
		g.tellArrival(p, lang.Later("%s is here.", person.Name))
	} else {
		h.moved[c.person] = before
		g.tell("%s is on another phone now.", person.Name)
	}
	l.welcome(g, p)
	return nil
}

// moveChair gives a chair to a device that is at the party, with its seat in a game that has started.
func (l *Lobby) moveChair(h *liveParty, id party.ID, to *player) {
	h.devices[id] = to
	delete(h.lent, id)
	g := h.table
	if at := g.seatOfPerson(id); g.started() && at != rules.Nobody && g.seats[at.Index()].isPerson() {
		l.moveSeat(g, at, to)
	}
}

// moveSeat gives a seat to another device, and leaves the old device at the table.
func (l *Lobby) moveSeat(g *game, at rules.Seat, to *player) {
	if from := g.seats[at.Index()].player; from != to {
		l.handSeat(g, at, to)
		g.keepWatching(from)
		g.style.retime(l, g, to)
	}
}

// handSeat gives a seat to a device. In a race a device has one grid, so a second seat is left unattended.
func (l *Lobby) handSeat(g *game, at rules.Seat, to *player) {
	s := g.seats[at.Index()]
	if g.isRace() {
		if g.seated(to) {
			to = l.newPlayer(s.label(), rules.Person)
		}
		to.grid = g.table.Setup().Options.Grids[at.Index()]
		l.offer(to)
	}
	s.player = to
	g.dropWatcher(to)
}

// returnToSeat gives somebody who is back the seat that they left in this game, unless it is a race. It reports whether there was one.
func (l *Lobby) returnToSeat(g *game, id party.ID) bool {
	at := g.seatOfPerson(id)
	if g.phase != protocol.Playing || g.isRace() || at == rules.Nobody {
		return false
	}
	s, p := g.seats[at.Index()], g.party.playerOf(id)
	if s.isBot() != p.isBot() {
		return false
	}
	if s.isPerson() { // A continued game seats somebody with no chair at the screen.
		l.moveSeat(g, at, p)
		return true
	}
	s.player, s.left = p, false
	p.game = g
	g.dropWatcher(p)
	g.party.followChairs()
	g.style.retime(l, g, p)
	return true
}

// answerClaim lets the host, or the person's own phone, agree to a claim or decline it.
func (l *Lobby) answerClaim(p *player, r protocol.Request) *refusal {
	g, h := p.game, p.game.party
	at := slices.IndexFunc(h.claims, func(c claim) bool { return c.by.id == r.Player })
	if at < 0 {
		return nil // Somebody else has answered, or the phone has given up.
	}
	c := h.claims[at]
	if !g.hosts(p) && h.devices[c.person] != p && h.lent[c.person] != p {
		return notCreator(g)
	}
	l.settleClaim(h, c, r.On)
	return nil
}

func (l *Lobby) settleClaim(h *liveParty, c claim, agreed bool) {
	l.withdrawClaim(c.by)
	refused := refuse(protocol.Declined, "The answer was no.")
	if agreed && h.claimable(c.person) && !h.bans(c.by) {
		refused = l.grant(h, c)
	}
	if refused != nil {
		l.tell(c.by, refused.message(c.by.language))
	}
}

// withdrawClaim ends a player's wait for an answer, if they are waiting.
func (l *Lobby) withdrawClaim(p *player) {
	h := p.asking
	if h == nil {
		return
	}
	h.claims, p.asking = slices.DeleteFunc(h.claims, func(c claim) bool { return c.by == p }), nil
	if l.isOpen(h.table) {
		l.publish(h.table, nil)
	}
}

// reviewClaims grants the claims that need no agreement any more, as when the old phone turns out to be dead.
func (l *Lobby) reviewClaims(h *liveParty) {
	for _, c := range slices.Clone(h.claims) {
		if !h.needsAgreement(c) {
			l.settleClaim(h, c, true)
		}
	}
}

// takeBack mends a mistaken claim: the chair returns to where it was, and the phone that claimed it is freed.
func (l *Lobby) takeBack(p *player, r protocol.Request) *refusal {
	g, h := p.game, p.game.party
	before, moved := h.moved[r.Person]
	switch {
	case !moved:
		return nil // A second tap.
	case !g.hosts(p) && p != before:
		return notCreator(g)
	case before == nil && p.id != g.creator && h.devices[r.Person].id == g.creator: // A cohost would send the host away.
		return notCreator(g)
	}
	claimant, name := h.devices[r.Person], h.Chairs[h.Chair(r.Person)].Name
	delete(h.moved, r.Person)
	delete(h.known, r.Person)
	if before == nil {
		l.leaveBecause(claimant, lang.Later("That chair has been taken back."), byChoice())
		return nil
	}
	l.moveChair(h, r.Person, before)
	if !g.isScreen(before) && h.ownPerson(before) == "" {
		h.recognise(before, r.Person)
	}
	g.tell("%s is back where they were.", name)
	if !g.started() {
		h.reseat(h.setup(g.terms, false))
	}
	if len(h.chairsOf(claimant)) == 0 && claimant.id != g.creator {
		l.leaveBecause(claimant, lang.Later("That chair has been taken back."), byChoice())
	}
	l.changed(g)
	return nil
}

// guestAway reports whether a chair is played on a guest's phone that is not connected.
func (g *game) guestAway(chair party.Person) bool {
	phone := g.party.devices[chair.ID]
	return chair.Bot == rules.Person && phone != nil && !phone.online && !g.staysAtParty(phone)
}

func (g *game) hasGuestAway() bool { return slices.ContainsFunc(g.party.Chairs, g.guestAway) }

// bringToScreen moves the chair of a guest who is away to the host's screen.
// Their phone is freed, so that it comes back by the door, where it can claim the chair again.
func (l *Lobby) bringToScreen(p *player, r protocol.Request) *refusal {
	g, h := p.game, p.game.party
	chair, found := h.chairMeant(r)
	switch {
	case !found:
		return notHere()
	case !g.guestAway(chair):
		return outOfPlace("Only a guest who is away can be moved to the host's screen.")
	}
	phone := h.devices[chair.ID]
	delete(h.moved, chair.ID)
	l.moveChair(h, chair.ID, g.find(g.creator))
	news := lang.Later("%s plays at the host's screen now.", chair.Name)
	g.tell("%s", news)
	if !g.started() {
		h.reseat(h.setup(g.terms, false))
	}
	if len(h.chairsOf(phone)) == 0 {
		l.leaveBecause(phone, news, byChoice())
	}
	l.changed(g)
	return nil
}
