package lobby

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"slices"
	"time"

	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// An evening takes only so many people, as every message lists them.
// A server keeps only so many unsettled evenings of a party.
const maxScores, maxUnsettled = 200, 10

// checkStart says why a party's next game cannot start on some terms. It changes nothing.
func (h *liveParty) checkStart(now time.Time, t terms, everyone bool) *refusal {
	begun := h.ledger.Begin(now, "")
	// Somebody has left a cup's game in play. Its bots come as the next game starts.
	botsToCome := begun.Tonight.InCup() && h.botsLacking() > 0 && len(h.absent(t.info)) == 0
	if refused := h.lacking(t.info, h.setup(t, everyone)); refused != nil && !botsToCome {
		return refused
	}
	switch {
	case len(begun.Tonight.Scores()) > maxScores:
		return outOfPlace("This evening has too many games or names. End it to play on.")
	case h.home == nil && begun.Unsettled() >= maxUnsettled:
		return outOfPlace("Too many evenings are not settled. Tick their payments to play on.")
	default:
		return nil
	}
}

// lacking says why a set-up of the party's people is not enough for a game.
func (h *liveParty) lacking(info rules.Game, setup table.Setup) *refusal {
	present := func(p table.Player) bool { return h.playerOf(p.Person).present() }
	if byFamilyRule(info, setup.Options) && len(setup.Players) > 0 { // Somebody who is alone gets bots.
		return nil
	}
	return lacking(info, len(setup.Players), slices.ContainsFunc(setup.Players, present))
}

// beginGame makes sure of an evening for the party's game that is about to be played.
func (l *Lobby) beginGame(h *liveParty) {
	h.setLedger(h.ledger.Begin(l.clock.now, rand.Text()))
	h.noteCupGame()
	// A chair that was removed before it played tonight is no longer worth an Undo.
	h.removed = slices.DeleteFunc(h.removed, func(r Removal) bool { return r.Lineage == "" && !h.hereTonight(r.ID) })
	if h.home != nil {
		// The game takes the place of its save, and of any break.
		delete(h.home.saves, h.table.info.ID)
		h.home.fillers, h.home.onBreak = nil, nil
		l.dropUnplayableSaves(h)
	}
}

// startAtParty starts a waiting table that checkStart has passed.
func (l *Lobby) startAtParty(g *game, everyone bool) {
	h := g.party
	l.beginGame(h)
	l.addCupBots(h)
	if !everyone {
		for _, id := range h.absent(g.info) {
			g.tell("%s is away, and sits this game out.", h.Chairs[h.Chair(id)].Name)
		}
	}
	h.reseat(h.setup(g.terms, everyone))
	h.tellWhoWatches()
	if h.ledger.Tonight.Next().Final {
		g.tell("This is the final, for double points.")
	}
	for _, s := range g.seats {
		h.Party = h.Touch(s.person)
	}
	l.findRivals(g)
	h.Party = h.Remember(h.Chairs...) // Playing under a new name settles whose it is.
	g.outcome = outcome{ID: rand.Text(), Stake: h.ledger.Stake}
	l.start(g)
}

// tellWhoWatches says why some who are here have no seat in the game that is starting.
func (h *liveParty) tellWhoWatches() {
	g := h.table
	var resting, sharing []string
	for _, chair := range h.Chairs {
		switch {
		case g.seatOfPerson(chair.ID) != rules.Nobody:
		case h.Crowds(g.info):
			resting = append(resting, chair.Name)
		case g.playedBy(rules.Calls):
			sharing = append(sharing, chair.Name)
		}
	}
	if resting != nil {
		g.tell("Taking a break from this game: %s.", lang.Commas(resting))
	}
	if sharing != nil {
		g.tell("Only one can race at each device. Watching: %s.", lang.Commas(sharing))
	}
}

// next takes a party on to another table: of the same game with the same options, unless the request says otherwise.
// Between the games of a cup, the plan says otherwise.
func (l *Lobby) next(p *player, r protocol.Request) *refusal {
	old, h := p.game, p.game.party
	if old.phase == protocol.Playing && !r.On {
		return notBetweenGames()
	}
	asked := r
	if h.inCup() && old.phase != protocol.Playing && r.Game == "" && r.Options == nil {
		asked = h.plannedRequest()
	}
	chosen, refused := l.nextTerms(old, asked)
	if refused == nil && r.Start {
		refused = h.checkStart(l.clock.now, chosen, r.Everyone)
	}
	if refused != nil {
		return refused
	}
	if old.phase == protocol.Playing {
		l.stopGame(h)
	}
	l.callFinal(h, r.Final)
	g := l.replaceTable(old, chosen)
	if r.Start {
		l.startAtParty(g, r.Everyone)
		return nil
	}
	if chosen.info.ID != old.info.ID {
		l.setOutChairs(h)
	}
	l.gather(g)
	return nil
}

func (l *Lobby) nextTerms(old *game, r protocol.Request) (terms, *refusal) {
	r.Game = cmp.Or(r.Game, old.info.ID)
	asked, err := l.termsOf(r)
	if err != nil {
		return terms{}, cannotSetUp(err)
	}
	if r.Game == old.info.ID && r.Options == nil {
		return old.terms, nil
	}
	return old.party.termsFor(asked.info, asked.options), nil
}

// termsFor are the party's terms for another game. Its timer and its pace last through games that have none.
func (h *liveParty) termsFor(info rules.Game, options rules.Options) terms {
	chosen := h.table.terms
	chosen.info, chosen.options = info, options
	h.notePacing()
	chosen.style = newStyle(info, options, savedState{TurnSeconds: h.turnSeconds, Pace: h.pace}, true)
	return chosen
}

// notePacing puts by the current table's time for a turn, or its pace.
func (h *liveParty) notePacing() {
	switch style := h.table.style.(type) {
	case *turns:
		h.turnSeconds = style.seconds
	case *calls:
		h.pace = style.pace
	case *family:
		h.pace = style.pace
	}
}

// stopGame gives up the game in play. A window saves it instead, if it can be continued at the screen.
func (l *Lobby) stopGame(h *liveParty) {
	g := h.table
	if h.home == nil || g.isRace() || len(g.table.Moves()) == 0 {
		g.cutShort("The host has stopped the game.")
		l.callFinal(h, new(false))
		return
	}
	h.home.saves[g.info.ID] = h.recordSoFar()
	if h.home.inviting {
		g.tell("The host has put the game aside for later.")
	}
}

func (l *Lobby) restart(p *player, r protocol.Request) *refusal {
	old := p.game
	if refused := old.party.checkStart(l.clock.now, old.terms, r.Everyone); refused != nil {
		return refused
	}
	old.cutShort("The host has restarted the game.")
	crews := old.party.deal.After(old.setup())
	g := l.replaceTable(old, old.terms)
	g.party.deal = crews
	l.startAtParty(g, r.Everyone)
	return nil
}

// cutShort says why a game in play ends with no result. Round one screen everybody has seen that.
func (g *game) cutShort(why lang.Text) {
	if home := g.party.home; home != nil && !home.inviting {
		return
	}
	g.tell(why)
	g.missResult()
	if ledger.Counts(g.outcome.Stake, g.info, g.table.Setup()) {
		g.tell("An unfinished game is for nothing.")
	}
}

// replaceTable gives a party a waiting table, which has yet to be published. Everybody comes along.
func (l *Lobby) replaceTable(old *game, chosen terms) *game {
	people := old.people()
	l.stopTimers(old)
	old.seats, old.watchers = nil, nil // So that nobody is freed with it.
	l.closeTable(old, "")
	g := l.open(old.name, chosen)
	g.creator, g.news = old.creator, old.news
	g.party.deal = party.NewDeal()
	for _, p := range people {
		l.stand(g, p)
	}
	if g.isRace() {
		for _, chair := range g.party.Chairs {
			l.deal(g.party.playerOf(chair.ID))
		}
	}
	return g
}

func (l *Lobby) setSpeed(p *player, r protocol.Request) *refusal {
	if r.Speed < protocol.Slowest || r.Speed > protocol.Instant {
		return misuse(fmt.Sprintf("The speed must be from %g to %g.", protocol.Slowest, protocol.Instant))
	}
	if h := p.game.party; h.speed != r.Speed {
		h.speed = r.Speed
		l.publish(p.game, nil)
	}
	return nil
}
