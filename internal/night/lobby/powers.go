package lobby

import (
	"slices"

	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// power is a request about a table: where and when it fits, who may send it, and what it does.
// The same declaration refuses a request that does not fit, and tells the clients what they may send.
type power struct {
	ask  protocol.Ask
	at   venue
	when moment
	// style is empty if any game will do. Otherwise unsuited refuses the request in another game.
	style    rules.Style
	unsuited lang.Text
	// guests reports whether others than the host may send it. Nil is never.
	guests func(g *game) bool
	// unshared keeps it from the cohosts.
	unshared bool
	// useful narrows when it is offered. Nil is whenever it fits.
	useful func(g *game) bool
	do     func(l *Lobby, p *player, r protocol.Request) *refusal
}

// venue is a kind of table.
type venue int

const (
	anyTable venue = iota
	atPlainTable
	atParty
	atHome
)

// moment is a part of a table's life.
type moment int

const (
	anyTime moment = iota
	beforeStart
	betweenGames
	inPlay
	untilEnd
	afterEnd
)

const noTurns lang.Text = "This game has no turns."

func always(*game) bool { return true }

func allPowers() []power { return slices.Concat(tablePowers(), partyPowers()) }

func tablePowers() []power {
	return []power{
		{ask: protocol.StartNow, when: beforeStart, useful: (*game).startable, do: (*Lobby).startNow},
		{ask: protocol.Pause, when: inPlay, guests: (*game).stuckInPause, do: (*Lobby).pause},
		{ask: protocol.SetTurnTime, style: rules.Turns, unsuited: noTurns, do: (*Lobby).setTurnTime},
		{ask: protocol.SetPace, when: untilEnd, style: rules.Calls, unsuited: "A game of turns has no pace.", do: (*Lobby).setPace},
		{
			ask: protocol.CallNext, when: inPlay, style: rules.Calls, unsuited: noPresses,
			useful: (*game).takesPresses, do: (*Lobby).callNext,
		},
		{
			ask: protocol.Hold, when: beforeStart, style: rules.Calls, unsuited: "A game of turns has no countdown.",
			useful: (*game).plain, do: (*Lobby).hold,
		},
		{ask: protocol.Rematch, when: afterEnd, guests: always, do: (*Lobby).askRematch},
		{ask: protocol.AddBot, at: atPlainTable, when: beforeStart, useful: (*game).hasRoom, do: (*Lobby).addBot},
		{
			ask: protocol.AddSeat, at: atPlainTable, when: beforeStart, style: rules.Turns,
			unsuited: "In this game everyone needs a screen of their own.", useful: (*game).hasRoom, do: (*Lobby).addSeat,
		},
		{ask: protocol.Remove, at: atPlainTable, when: beforeStart, do: (*Lobby).unseat},
	}
}

func partyPowers() []power {
	hasChair := func(g *game) bool { return !g.party.full() }
	hasScore := func(g *game) bool { return g.party.ledger.Tonight.Games() > 0 && !g.party.ledger.Tonight.Ended }
	return []power{
		{ask: protocol.AddBot, at: atParty, useful: hasChair, do: (*Lobby).addChair},
		{ask: protocol.AddSeat, at: atParty, useful: hasChair, do: (*Lobby).addChair},
		{ask: protocol.SetChair, at: atParty, guests: always, do: (*Lobby).setChair},
		{ask: protocol.Arrange, at: atParty, when: beforeStart, do: (*Lobby).arrange},
		{ask: protocol.Shuffle, at: atParty, when: betweenGames, do: (*Lobby).shuffle},
		{ask: protocol.DealCrews, at: atParty, when: beforeStart, useful: (*game).hasCrews, do: (*Lobby).dealCrews},
		{ask: protocol.SetPlaces, at: atParty, when: betweenGames, do: (*Lobby).setPlaces},
		{ask: protocol.NewGrid, at: atParty, when: betweenGames, guests: always, useful: (*game).byFamilyRule, do: (*Lobby).changeGrid},
		{ask: protocol.SetPrinted, at: atParty, useful: (*game).byFamilyRule, do: (*Lobby).notePrinted},
		{ask: protocol.Forget, at: atParty, do: (*Lobby).forgetPerson},
		{ask: protocol.Remove, at: atParty, do: (*Lobby).expel},
		{ask: protocol.LetBack, at: atParty, do: (*Lobby).letBack},
		{ask: protocol.Lock, at: atParty, do: (*Lobby).lock},
		{ask: protocol.HandOver, at: atParty, guests: always, do: (*Lobby).answerClaim},
		{ask: protocol.TakeBack, at: atParty, guests: always, do: (*Lobby).takeBack},
		{ask: protocol.Sit, at: atParty, guests: always, useful: (*game).hasChairForOnlooker, do: (*Lobby).seatOnlooker},
		{ask: protocol.Lend, at: atParty, do: (*Lobby).lend},
		{ask: protocol.ToScreen, at: atParty, useful: (*game).hasGuestAway, do: (*Lobby).bringToScreen},
		{ask: protocol.Share, at: atParty, unshared: true, do: (*Lobby).share},
		{ask: protocol.Next, at: atParty, do: (*Lobby).next},
		{ask: protocol.PlanCup, at: atParty, when: betweenGames, do: (*Lobby).planCup},
		{ask: protocol.Restart, at: atParty, when: inPlay, do: (*Lobby).restart},
		{ask: protocol.SetSpeed, at: atParty, unshared: true, do: (*Lobby).setSpeed},
		{ask: protocol.SetStake, at: atParty, when: betweenGames, do: (*Lobby).setStake},
		{ask: protocol.EndEvening, at: atParty, when: betweenGames, useful: hasScore, do: (*Lobby).endEvening},
		{ask: protocol.Paid, at: atParty, do: (*Lobby).tick},
		{ask: protocol.SetPurse, at: atParty, do: (*Lobby).setPurse},
		{ask: protocol.Continue, at: atHome, when: betweenGames, do: (*Lobby).continueGame},
		{ask: protocol.Shown, at: atHome, unshared: true, do: (*Lobby).shown},
		{
			ask: protocol.Skip, at: atHome, when: inPlay, style: rules.Turns, unsuited: noTurns,
			useful: (*game).onlyBotsLeft, do: (*Lobby).skip,
		},
	}
}

// usePower carries out a request about the player's table.
func (l *Lobby) usePower(p *player, r protocol.Request) *refusal {
	g := p.game
	at := slices.IndexFunc(l.powers, func(w power) bool { return w.ask == r.Type && (g == nil || w.at.has(g)) })
	switch {
	case !slices.ContainsFunc(l.powers, func(w power) bool { return w.ask == r.Type }):
		return misuse("The server does not know that type of request.")
	case g == nil:
		return outOfPlace("You are not in a game.")
	case at < 0 && g.plain():
		return outOfPlace("This table is not a party.")
	case at < 0:
		return outOfPlace("%s", "Only a window's own party takes that request.")
	}
	w := &l.powers[at]
	switch {
	case !w.openTo(g, p):
		return notCreator(g)
	case !w.when.has(g):
		return w.when.missed(g)
	case !w.suits(g):
		return outOfPlace(w.unsuited)
	}
	return w.do(l, p, r)
}

// powerSet has a bit for each of a lobby's powers, by its index.
type powerSet uint64

// offerPowers lists what a table's host, its cohosts and its guests may send now.
func (l *Lobby) offerPowers(g *game, t *protocol.Table) {
	var host, cohosts, guests powerSet
	for i := range l.powers {
		w := &l.powers[i]
		if !w.at.has(g) || !w.when.has(g) || !w.suits(g) || w.useful != nil && !w.useful(g) {
			continue
		}
		host |= 1 << i
		if !w.unshared && len(t.Cohosts) > 0 {
			cohosts |= 1 << i
		}
		if w.openToGuests(g) {
			guests |= 1 << i
		}
	}
	t.HostMay, t.CohostsMay, t.GuestsMay = l.asksOf(host), l.asksOf(cohosts), l.asksOf(guests)
}

// asksOf lists a set's requests. Only a few sets occur, so all messages share their lists.
func (l *Lobby) asksOf(set powerSet) []protocol.Ask {
	asks, listed := l.offers[set]
	if listed {
		return asks
	}
	for i, w := range l.powers {
		if set&(1<<i) != 0 {
			asks = append(asks, w.ask)
		}
	}
	l.offers[set] = slices.Clip(asks)
	return l.offers[set]
}

func (w *power) openTo(g *game, p *player) bool {
	return p.id == g.creator || g.hosts(p) && !w.unshared || w.openToGuests(g)
}

func (w *power) openToGuests(g *game) bool { return w.guests != nil && w.guests(g) }

func (w *power) suits(g *game) bool { return w.style == "" || g.playedBy(w.style) }

func (v venue) has(g *game) bool {
	switch v {
	case atPlainTable:
		return g.plain()
	case atParty:
		return !g.plain()
	case atHome:
		return !g.plain() && g.party.home != nil
	default:
		return true
	}
}

func (m moment) has(g *game) bool {
	switch m {
	case beforeStart:
		return !g.started()
	case betweenGames:
		return g.phase != protocol.Playing
	case inPlay:
		return g.phase == protocol.Playing
	case untilEnd:
		return g.phase != protocol.Finished
	case afterEnd:
		return g.phase == protocol.Finished
	default:
		return true
	}
}

// missed says why it is not the moment.
func (m moment) missed(g *game) *refusal {
	switch {
	case m == betweenGames:
		return notBetweenGames()
	case m == afterEnd:
		return outOfPlace("A rematch can be asked for once the game has finished.")
	case g.phase == protocol.Finished:
		return outOfPlace("The game has finished.")
	case g.started():
		return outOfPlace("The game has started already.")
	default:
		return outOfPlace("The game has not started yet.")
	}
}

func notBetweenGames() *refusal { return outOfPlace("That can be done between games.") }

func notCreator(g *game) *refusal {
	if g.plain() {
		return refuse(protocol.NotCreator, "Only the game's creator can do that.")
	}
	return refuse(protocol.NotCreator, "Only the party's host can do that.")
}
