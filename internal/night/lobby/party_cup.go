package lobby

import (
	"crypto/rand"
	"fmt"
	"slices"

	"lcr/internal/night/cup"
	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

func (h *liveParty) inCup() bool { return h.ledger.Tonight.InCup() }

// planCup plans a cup, changes one of its games, or gives it up.
func (l *Lobby) planCup(p *player, r protocol.Request) *refusal {
	g, h := p.game, p.game.party
	switch {
	case r.At != 0:
		return l.changeCup(g, r)
	case r.Games == 0:
		l.giveUpCup(h)
		l.changed(g)
		return nil
	case !slices.Contains(cup.Lengths(), r.Games):
		return misuse("A cup has 3, 6 or 9 games.")
	}
	h.setLedger(h.ledger.PlanCup(l.clock.now, rand.Text(), r.Games))
	h.settleFillers()
	l.followPlan(g)
	return nil
}

func (l *Lobby) changeCup(g *game, r protocol.Request) *refusal {
	h := g.party
	next := h.ledger.Tonight.Next()
	switch {
	case !h.inCup():
		return outOfPlace("No cup is being played.")
	case r.At < next.Number || r.At > next.Of:
		return misuse(fmt.Sprintf("The games to come are those from %d to %d.", next.Number, next.Of))
	}
	var picked cup.Game
	if r.Game != "" {
		asked, err := l.termsOf(r)
		if err != nil {
			return cannotSetUp(err)
		}
		picked = cup.Game{Game: asked.info.ID, Options: asked.options}
	}
	h.setLedger(h.ledger.PlanGame(r.At, picked))
	if r.At == next.Number {
		l.followPlan(g)
	} else {
		l.changed(g)
	}
	return nil
}

// giveUpCup drops the plan, and the bots that came for it.
func (l *Lobby) giveUpCup(h *liveParty) {
	if !h.inCup() {
		return
	}
	for _, id := range h.cupBots() {
		h.removeChair(id)
	}
	h.setLedger(h.ledger.Unplanned())
	l.setOutChairs(h)
}

// followPlan publishes a change of the plan. A table that is waiting becomes one for the cup's next game.
func (l *Lobby) followPlan(g *game) {
	if !g.started() {
		g = l.setOutPlanned(g)
	}
	l.changed(g)
}

// setOutPlanned gives a party in a cup a waiting table for its next game, which has yet to be published.
func (l *Lobby) setOutPlanned(old *game) *game {
	chosen, refused := l.nextTerms(old, old.party.plannedRequest())
	if refused != nil { // This lobby lacks the game.
		return old
	}
	return l.replaceTable(old, chosen)
}

// upNext are the terms of the game that the host's next press would start.
func (l *Lobby) upNext(g *game) terms {
	if g.phase == protocol.Finished && g.party.inCup() {
		if planned, err := l.termsOf(g.party.plannedRequest()); err == nil {
			return planned
		}
	}
	return g.terms
}

// plannedRequest names the cup's next game.
func (h *liveParty) plannedRequest() protocol.Request {
	tonight := h.ledger.Tonight
	planned := cup.Fill(tonight.Plan.Games, len(h.Chairs))[tonight.Next().Number-1]
	return protocol.Request{Game: planned.Game, Options: &planned.Options}
}

// noteCupGame makes the game that is beginning the cup's next, whatever was planned.
func (h *liveParty) noteCupGame() {
	if h.inCup() {
		begun := cup.Game{Game: h.table.info.ID, Options: h.table.options}
		h.setLedger(h.ledger.PlanGame(h.ledger.Tonight.Next().Number, begun))
	}
}

// callFinal makes the next game the final, or calls off one that is not a cup's. Nil leaves things as they are.
func (l *Lobby) callFinal(h *liveParty, final *bool) {
	switch {
	case final == nil:
	case *final:
		h.setLedger(h.ledger.CallFinal(l.clock.now))
	case h.ledger.Tonight.Plan.Final:
		h.setLedger(h.ledger.Unplanned())
	}
}

// settleFillers takes away the spare chairs beside a window's people, as bots make up a cup's numbers.
// Where there are no others, the spare chairs are the people.
func (h *liveParty) settleFillers() {
	if h.home == nil {
		return
	}
	if len(h.home.fillers) < len(h.Chairs) {
		for _, id := range h.home.fillers {
			h.removeChair(id)
		}
	}
	h.home.fillers = nil
}

// cupBots are the bots that came for the cup, and still have their chairs.
func (h *liveParty) cupBots() []party.ID {
	return slices.DeleteFunc(slices.Clone(h.ledger.Tonight.Plan.Bots), func(id party.ID) bool { return h.bots[id] == nil })
}

// botsLacking is how many more bots a cup needs. It is negative if there are too many.
func (h *liveParty) botsLacking() int {
	if !h.inCup() {
		return 0
	}
	bots := len(h.cupBots())
	return cup.Bots(len(h.Chairs)-bots) - bots
}

// makeUpNumbers gives a cup the bots that it needs, and no more. It is for between games.
func (l *Lobby) makeUpNumbers(h *liveParty) {
	for h.botsLacking() < 0 {
		h.removeChair(h.cupBots()[len(h.cupBots())-1])
	}
	l.addCupBots(h)
}

func (l *Lobby) addCupBots(h *liveParty) {
	for range h.botsLacking() {
		bot := l.seatPerson(h, party.Person{Bot: rules.Easy}, h.table.find(h.table.creator))
		changed := h.ledger
		changed.Tonight.Plan.Bots = append(h.cupBots(), bot.ID)
		h.setLedger(changed)
	}
}

// round is the part that the table's game has in the evening.
func (g *game) round() ledger.Round {
	if g.won() {
		return g.outcome.Round
	}
	return g.party.ledger.Tonight.Next()
}

func (g *game) won() bool {
	return g.phase == protocol.Finished && g.table.Status().Winner != rules.Nobody
}

// earned has what each person's place in a won game has added to the points on show.
func (g *game) earned() map[party.ID]int {
	tonight := g.party.ledger.Tonight
	if !g.won() || tonight.Games() == 0 || tonight.InCup() && tonight.Played() == 0 {
		return nil
	}
	earned, view := map[party.ID]int{}, g.table.View().Common()
	for i, s := range g.seats {
		earned[s.person] = ledger.Points(view.RankOf(g.seatInRules(rules.SeatAt(i))), g.outcome.Round.Final)
	}
	return earned
}

// offerCups lists what the host may plan.
func (h *liveParty) offerCups(reader lang.Language) *protocol.CupOffer {
	if h.table.phase == protocol.Playing {
		return nil
	}
	offer, players := new(protocol.CupOffer), len(h.Chairs)
	for _, games := range cup.Lengths() {
		plan := cup.Fill(make([]cup.Game, games), players)
		offer.Lengths = append(offer.Lengths, protocol.CupLength{Games: games, Minutes: cup.Minutes(plan, players)})
	}
	if h.inCup() {
		offer.Choices = ledger.Titled(cup.Choices(), reader)
	}
	return offer
}
