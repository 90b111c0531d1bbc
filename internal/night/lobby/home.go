package lobby

import (
	"cmp"
	cryptorand "crypto/rand"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// home is what only a window's own party has.
type home struct {
	// screen is the window, which is always the host.
	screen *player
	// saves are the unfinished games, apart from the one in play.
	saves map[rules.GameID]record.Record
	// fillers are the spare chairs that were set out for the current game. They are stored only once they are used.
	fillers []party.ID
	// inviting is set while phones are let in, and codeShown once they have been under the party's code.
	inviting, codeShown bool
	// port is where phones were last let in, or 0.
	port int
	// onBreak has the guests from before the window stopped, until they are let in again or sent away.
	onBreak *Visit
}

// NewAtHome makes the lobby of a window, with its party waiting. The window says hello with the token.
func NewAtHome(now time.Time, dice *rand.Rand, stored Household, first Opening) (l *Lobby, token string) {
	l = New(Defaults(), dice)
	l.grids = table.NewDice(nil) // A seed gives the same games, however many phones have been dealt a grid.
	l.clock.advance(now)
	l.skipIDs(stored.Guests.Visit)
	reader := first.Language.OrEnglish()
	screen := l.newPerson(reader.Say("The big screen"), reader, "")
	h := l.newParty(screen.id, party.Party{})
	h.home, l.home = &home{screen: screen}, h

	chosen, err := l.termsOf(protocol.Request{Game: first.Game, Options: &first.Options, Party: true, Screen: true})
	if err != nil {
		chosen = must(l.termsOf(protocol.Request{Game: l.games[0].ID, Party: true, Screen: true}))
	}
	h.pace = first.Pace
	if chosen.info.Style == rules.Calls {
		chosen.style = newStyle(chosen.info, chosen.options, savedState{Pace: h.pace}, true)
	}
	chosen.party, chosen.private, chosen.unnamed = h, true, true
	g := l.open(string(unnamedParty), chosen)
	g.creator = screen.id
	l.stand(g, screen)
	l.load(h, stored)
	h.speak(reader)
	h.catchUp(l.clock.now)
	if h.inCup() {
		g = l.setOutPlanned(g)
	}
	l.gather(g)
	return l, screen.token
}

// Reload takes what others have made of the window's files. It does nothing unless the lobby is idle.
func (l *Lobby) Reload(now time.Time, stored Household) {
	l.Tick(now)
	if l.Idle() {
		l.skipIDs(stored.Guests.Visit)
		l.load(l.home, stored)
		l.changed(l.home.table)
	}
}

// Idle reports whether the window's party is neither playing nor letting phones in.
func (l *Lobby) Idle() bool { return l.home.table.phase != protocol.Playing && !l.home.home.inviting }

// InPlay is the game that the window's party is playing, or empty.
func (l *Lobby) InPlay() rules.GameID {
	if g := l.home.table; g.phase == protocol.Playing {
		return g.info.ID
	}
	return ""
}

// load puts a household in the place of an idle party's own, with every chair at the screen.
func (l *Lobby) load(h *liveParty, stored Household) {
	h.Party, h.ledger = stored.Party.Clone(), stored.Ledger
	clear(h.devices)
	clear(h.bots)
	clear(h.lent)
	for _, chair := range h.Chairs {
		l.connectChair(h, chair, h.home.screen)
	}
	h.home.saves, h.home.fillers = map[rules.GameID]record.Record{}, nil
	maps.Copy(h.home.saves, stored.Saves)
	l.loadGuests(h, stored.Guests)
	if h.home.onBreak == nil {
		l.dropUnplayableSaves(h)
	}
	if len(h.Chairs) == 0 {
		h.Party = h.Speak(h.home.screen.language)
	}
	l.setOutChairs(h)
}

// speak gives the chairs that nobody has named their names in the window's language.
func (h *liveParty) speak(language lang.Language) {
	if h.Language.OrEnglish() != language {
		h.Party = h.Speak(language)
		h.followChairs()
	}
}

// setOutChairs gives a window's party enough chairs for its game, unless phones or a cup's bots are expected to fill them.
func (l *Lobby) setOutChairs(h *liveParty) {
	if h.home == nil {
		return
	}
	for _, id := range h.home.fillers {
		h.removeChair(id)
	}
	h.home.fillers = nil
	info := h.table.info
	if h.home.inviting || (h.inCup() || info.Style != rules.Turns) && len(h.Chairs) > 0 {
		return
	}
	wanted := info.MinPlayers
	if len(h.Chairs) == 0 {
		wanted = cmp.Or(info.UsualPlayers, wanted)
	}
	for len(h.Chairs) < wanted {
		h.home.fillers = append(h.home.fillers, l.seatPerson(h, party.Person{Spare: true}, h.home.screen).ID)
	}
}

// Household is all that should be on disk now.
func (l *Lobby) Household() Household {
	h := l.home
	people := h.Clone()
	people.Chairs = slices.DeleteFunc(people.Chairs, func(c party.Person) bool { return slices.Contains(h.home.fillers, c.ID) })
	saves := maps.Clone(h.home.saves)
	if g := h.table; g.phase == protocol.Playing {
		saves[g.info.ID] = h.recordSoFar()
	}
	return Household{Party: people, Ledger: h.ledger, Saves: saves, Guests: h.guests()}
}

// Count adds a game that the window has won or lost in another lobby to tonight's score. Its record comes out in
// Results. Its players are matched by name.
func (l *Lobby) Count(now time.Time, r record.Record, played *table.Table) {
	l.Tick(now)
	h := l.home
	h.setLedger(h.ledger.Begin(l.clock.now, cryptorand.Text()))
	r.ID, r.Evening, r.Stake = cmp.Or(r.ID, cryptorand.Text()), h.ledger.Tonight.ID, record.Stake{}
	r.People = h.Identify(r.Players)
	l.count(h, r, played)
	l.changed(h.table)
}
