package lobby

import (
	"fmt"
	"slices"

	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Under crews a game's list of seats has one for each member, crew by crew, so that a member is lent, claimed,
// renamed and left as any other seat is. This file leads from those to the seats that the rules know.

func (g *game) hasCrews() bool { return len(g.seats) > 0 && g.seats[0].crew != rules.Nobody }

// seatCount is how many seats the rules know.
func (g *game) seatCount() int {
	if g.hasCrews() {
		return int(g.seats[len(g.seats)-1].crew)
	}
	return len(g.seats)
}

// seatInRules is the seat that one of the list plays.
func (g *game) seatInRules(listed rules.Seat) rules.Seat {
	if listed == rules.Nobody || !g.hasCrews() {
		return listed
	}
	return g.seats[listed.Index()].crew
}

// crewAt lists those who play one of the rules' seats.
func (g *game) crewAt(at rules.Seat) []*seat {
	if !g.hasCrews() {
		return g.seats[at.Index():at]
	}
	return slices.DeleteFunc(slices.Clone(g.seats), func(s *seat) bool { return s.crew != at })
}

// actor is whoever makes the next move of one of the rules' seats.
func (g *game) actor(at rules.Seat) *seat {
	if !g.hasCrews() || !g.started() {
		return g.crewAt(at)[0]
	}
	if g.phase == protocol.Finished { // Who was passed over is not stored, and a restart must change nothing.
		return g.nearest(at)
	}
	return g.crewAt(at)[g.table.Acting(at)-1]
}

// fliesOn reports whether somebody stays in a seat's crew when some seats are left.
func (g *game) fliesOn(s *seat, leaves func(*seat) bool) bool {
	stays := func(mate *seat) bool { return !mate.left && !leaves(mate) }
	return g.hasCrews() && slices.ContainsFunc(g.crewAt(s.crew), stays)
}

// remoteness ranks the members who could make a move. The lowest does.
func (s *seat) remoteness() int {
	switch {
	case s.left:
		return 3
	case s.absent():
		return 2
	case !s.present():
		return 1
	default:
		return 0
	}
}

// nearest is a crew's first member who is there, counting from the one who is due.
func (g *game) nearest(at rules.Seat) *seat {
	crew, due := g.crewAt(at), g.table.Due(at)-1
	return slices.MinFunc(slices.Concat(crew[due:], crew[:due]), func(a, b *seat) int { return a.remoteness() - b.remoteness() })
}

// passOver hands each crew's next move to its nearest member.
func (l *Lobby) passOver(g *game) {
	if !g.hasCrews() || g.phase != protocol.Playing {
		return
	}
	before := g.toMove()
	for i := range g.seatCount() {
		at := rules.SeatAt(i)
		g.table.Hand(at, slices.Index(g.crewAt(at), g.nearest(at))+1)
	}
	if g.toMove() != before {
		g.keep(g.table.View())
		g.style.(*turns).timeTurn(l, g)
	}
}

// passedOver is the sentence for a move that is about to be made in the place of a member who is away, or else empty.
func (g *game) passedOver() lang.Phrase {
	turn := g.table.Status().Turn
	if !g.hasCrews() || !g.toMove().here() {
		return lang.Phrase{}
	}
	if due := g.crewAt(turn)[g.table.Due(turn)-1]; !due.left && !due.present() {
		return lang.Later("Played for %s, who is away.", due.label())
	}
	return lang.Phrase{}
}

// gather makes crews of what the list of seats has for each member.
func (g *game) gather(members []table.Player) []table.Player {
	seats := make([]rules.Seat, len(g.seats))
	for i, s := range g.seats {
		seats[i] = s.crew
	}
	return table.Gather(members, seats)
}

// describeCrews makes a player of each crew. It is named after its first member, and is there as its acting one is.
func (g *game) describeCrews(members []protocol.Player) (crews []protocol.Player) {
	for i := range g.seatCount() {
		at := rules.SeatAt(i)
		seats := g.crewAt(at)
		own := members[:len(seats):len(seats)]
		members = members[len(seats):]
		crew := own[slices.Index(seats, g.actor(at))]
		crew.Acting, crew.Members = crew.Person, own
		crew.Person, crew.Name, crew.Character = own[0].Person, own[0].Name, own[0].Character
		for _, member := range own {
			crew.Crew = append(crew.Crew, member.Person)
		}
		crews = append(crews, crew)
	}
	return crews
}

// markCrews tells the seats, which are those of everyone in a set-up, their crews.
func (g *game) markCrews(setup table.Setup) {
	if !setup.HasCrews() {
		return
	}
	_, seats := setup.Everyone()
	for i, s := range g.seats {
		s.crew = seats[i]
	}
}

func noCrews() *refusal { return outOfPlace("This game has no crews.") }

// checkCrewPick says why the host cannot pick a crew by some number.
func (h *liveParty) checkCrewPick(crew int) *refusal {
	switch planes := h.placesIn(h.table.info); {
	case crew == 0:
		return nil
	case !h.Crowds(h.table.info):
		return noCrews()
	case crew < 0 || crew > planes:
		return misuse(fmt.Sprintf("A crew must be from 1 to %d, or 0.", planes))
	default:
		return nil
	}
}

// dealCrews forgets the host's picks, and deals the crews anew.
func (l *Lobby) dealCrews(p *player, _ protocol.Request) *refusal {
	h := p.game.party
	if !p.game.hasCrews() {
		return noCrews()
	}
	for _, chair := range h.Chairs {
		h.Party = h.SetCrew(chair.ID, 0)
	}
	h.deal = party.NewDeal()
	return l.chairsChanged(p.game)
}

// arrangeCrews puts the crews in a new order, each with the members that it has.
func (h *liveParty) arrangeCrews(order []rules.Seat) {
	g := h.table
	for i, from := range order {
		for _, s := range g.crewAt(from) {
			h.deal.Crews[s.person] = i + 1
			if h.Chairs[h.Chair(s.person)].Crew != 0 {
				h.Party = h.SetCrew(s.person, i+1)
			}
		}
	}
	h.Party = h.SetFirst(g.crewAt(order[0])[0].person)
}

// hasNoChairInCrew reports whether a member of a continued game has gone home, and left others of the crew here.
func (h *liveParty) hasNoChairInCrew(member, crew table.Player) bool {
	seated := func(p table.Player) bool { return h.Chair(p.Person) >= 0 }
	return !seated(member) && slices.ContainsFunc(crew.Crew, seated)
}
