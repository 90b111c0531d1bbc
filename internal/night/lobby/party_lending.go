package lobby

import (
	"slices"

	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// deviceOf is the device that plays a chair whenever no bot does.
// A loan rests while its phone is away, and in a race, where a device has one grid.
func (h *liveParty) deviceOf(id party.ID) *player {
	if phone := h.lent[id]; phone != nil && phone.online && !h.table.isRace() {
		return phone
	}
	return h.devices[id]
}

// borrowedBy lists the chairs that are lent to a phone.
func (h *liveParty) borrowedBy(p *player) []party.Person {
	return slices.DeleteFunc(slices.Clone(h.Chairs), func(chair party.Person) bool { return h.lent[chair.ID] != p })
}

// lend lets a phone play a chair of the host's screen, or takes the chair back.
func (l *Lobby) lend(p *player, r protocol.Request) *refusal {
	g, h := p.game, p.game.party
	chair, found := h.chairMeant(r)
	owner, phone := h.ownerOf(chair.ID), g.find(r.Player)
	switch {
	case !found, r.Player != 0 && phone == nil:
		return notHere()
	case h.lent[chair.ID] == nil && owner.id != g.creator && !g.isScreen(owner):
		return outOfPlace("Only a person at the host's screen can be lent to a phone.")
	case phone == nil, phone == owner:
		l.endLoan(h, chair.ID)
	default:
		h.lent[chair.ID], h.Party = phone, h.Touch(chair.ID)
		l.seatFollowsChair(h, chair.ID)
		g.tell("%s plays on the phone of %s.", chair.Name, g.nameOf(phone))
	}
	return l.chairsChanged(g)
}

func (l *Lobby) endLoan(h *liveParty, id party.ID) {
	if h.lent[id] != nil {
		delete(h.lent, id)
		l.seatFollowsChair(h, id)
	}
}

// endLoansOf ends the loans to a device, and those of its own chairs.
func (l *Lobby) endLoansOf(h *liveParty, p *player) {
	for _, chair := range slices.Concat(h.borrowedBy(p), h.chairsOf(p)) {
		l.endLoan(h, chair.ID)
	}
}

// followLoans moves the seats of the lent chairs, after a phone has gone away or come back.
func (l *Lobby) followLoans(g *game) {
	h := g.party
	if g.plain() || len(h.lent) == 0 {
		return
	}
	for _, chair := range h.Chairs {
		if h.lent[chair.ID] != nil {
			l.seatFollowsChair(h, chair.ID)
		}
	}
	if !g.started() {
		h.reseat(h.setup(g.terms, false))
	}
}

// seatFollowsChair gives a chair's seat to the device that now plays the chair, except in a race.
func (l *Lobby) seatFollowsChair(h *liveParty, id party.ID) {
	g := h.table
	at := g.seatOfPerson(id)
	if g.started() && !g.isRace() && at != rules.Nobody && g.seats[at.Index()].isPerson() {
		l.moveSeat(g, at, h.deviceOf(id))
	}
}

// goesWith reports whether a seat is left when a device leaves. A lent seat belongs to its lender.
func (g *game) goesWith(s *seat, p *player) bool {
	if !g.plain() && g.party.lent[s.person] != nil {
		return !s.left && g.party.devices[s.person] == p
	}
	return !s.left && s.player == p
}

// ifLoansEnded says what becomes of the chairs that a phone has borrowed, if it goes.
func (h *liveParty) ifLoansEnded(p *player) (sentences []lang.Phrase) {
	for _, chair := range h.borrowedBy(p) {
		sentences = append(sentences, lang.Later("%s stays, and plays at the host's screen again.", chair.Name))
	}
	return sentences
}

// askBorrower words the prompt for somebody who is to move on another's phone, and has a language of their own.
func (g *game) askBorrower() string {
	if g.phase != protocol.Playing || !g.playedBy(rules.Turns) || g.table.Status().Over {
		return ""
	}
	h, person := g.party, g.toMove().person
	at := h.Chair(person)
	if at < 0 || h.lent[person] == nil || h.Chairs[at].Language == "" {
		return ""
	}
	return g.table.ViewIn(h.Chairs[at].Language).Common().Prompt
}
