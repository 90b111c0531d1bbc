package lobby

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
)

// OnBreak reports whether the guests from before the window stopped are waiting to be let in again.
func (l *Lobby) OnBreak() bool { return l.home.home.onBreak != nil }

// Port is where phones will look for the party, or 0.
func (l *Lobby) Port() int { return l.home.home.port }

// SetPort notes where phones are let in.
func (l *Lobby) SetPort(port int) { l.home.home.port = port }

// Invite lets phones into the window's party. The guests of a break are expected back in their chairs.
func (l *Lobby) Invite(now time.Time) {
	l.Tick(now)
	l.invite(l.home)
	l.dropUnplayableSaves(l.home)
	l.changed(l.home.table)
}

// Resume is Invite, and goes on with the game that a break interrupted.
func (l *Lobby) Resume(now time.Time) {
	l.Tick(now)
	h := l.home
	visit := cmp.Or(h.home.onBreak, new(Visit))
	l.invite(h)
	saved, found := h.home.saves[visit.Game]
	if visit.Playing && found && l.playOn(h, saved, visit.Left) == nil {
		return
	}
	l.dropUnplayableSaves(h)
	next := protocol.Request{Game: visit.Game, Options: &visit.Options}
	if h.inCup() {
		next = h.plannedRequest()
	}
	if chosen, refused := l.nextTerms(h.table, next); refused == nil && next.Game != "" {
		l.replaceTable(h.table, chosen)
	}
	l.changed(h.table)
}

func (l *Lobby) invite(h *liveParty) {
	visit := h.home.onBreak
	h.home.inviting, h.home.codeShown, h.home.onBreak = true, true, nil
	if visit == nil {
		h.home.fillers = nil // They are the places that the guests will take.
		return
	}
	l.setOutChairs(h)
	h.locked, h.turnSeconds, h.pace = visit.Locked, visit.TurnSeconds, visit.Pace
	h.table.style = newStyle(h.table.info, h.table.options, savedState{TurnSeconds: h.turnSeconds, Pace: h.pace}, true)
	for _, phone := range visit.Phones {
		if len(phone.Token) >= lineageLength && l.byToken[phone.Token] == nil {
			l.expectPhone(h, phone)
		}
	}
}

// expectPhone keeps a guest's place, as if their connection had just dropped.
func (l *Lobby) expectPhone(h *liveParty, phone Phone) {
	p := l.newPlayer(phone.Name, rules.Person)
	p.language = phone.Language.OrEnglish()
	if phone.ID > 0 && phone.ID < h.founder && h.table.find(phone.ID) == nil { // Later ids may be in use.
		p.id = phone.ID
	}
	l.stand(h.table, p)
	l.expect(p, phone.Token, phone.Absent)
	for _, id := range phone.People {
		if h.Chair(id) >= 0 {
			h.devices[id] = p
		}
	}
	for _, id := range phone.Borrowed {
		if h.ownerOf(id) == h.home.screen {
			h.lent[id] = p
		}
	}
	if phone.Cohost {
		h.cohosts = append(h.cohosts, p)
	}
}

// StopInviting sends the phones away, and those of a break too. Their chairs come to the screen, and the game goes on.
func (l *Lobby) StopInviting(now time.Time) {
	l.Tick(now)
	h := l.home
	g, screen := h.table, h.home.screen
	for _, c := range slices.Clone(h.claims) {
		l.withdrawClaim(c.by)
	}
	for _, chair := range h.Chairs {
		l.moveChair(h, chair.ID, screen)
	}
	if !g.started() {
		h.reseat(h.setup(g.terms, false))
	}
	for i, s := range g.seats { // A finished game may have seats whose chairs have changed hands.
		if s.isPerson() && s.isDevice() {
			l.moveSeat(g, rules.SeatAt(i), screen)
		}
	}
	l.sendAwayAllBut(screen)
	clear(h.moved)
	h.cohosts = nil
	h.locked, h.turnSeconds, h.home.inviting = false, 0, false
	h.home.onBreak = nil
	l.dropUnplayableSaves(h)
	if t, ok := g.style.(*turns); ok {
		t.seconds = 0
		if g.phase == protocol.Playing {
			t.timeTurn(l, g)
		}
	}
	l.unstall(g)
	l.changed(g)
}

// sendAwayAllBut forgets every other player of the lobby. Nobody at the window's table has a seat left.
func (l *Lobby) sendAwayAllBut(screen *player) {
	guests := slices.SortedFunc(maps.Values(l.byToken), func(a, b *player) int { return cmp.Compare(a.id, b.id) })
	guests = slices.DeleteFunc(guests, func(p *player) bool { return p == screen })
	for _, p := range guests {
		if p.online {
			l.hangUp(p.conn, protocol.Dismissed, p.language.Say("The host has stopped inviting phones. The party goes on at the big screen."))
			p.online = false
		}
	}
	for _, p := range guests {
		if p.game == screen.game {
			p.game.dropWatcher(p)
			p.game = nil
		}
		l.forget(p)
	}
}

// dropUnplayableSaves forgets the saves that only a break has a use for.
func (l *Lobby) dropUnplayableSaves(h *liveParty) {
	maps.DeleteFunc(h.home.saves, func(_ rules.GameID, saved record.Record) bool { return !l.playable(saved) })
}

// skipIDs keeps the ids that the phones of a break know from being given out again.
func (l *Lobby) skipIDs(visit *Visit) {
	if visit == nil {
		return
	}
	l.lastGame = max(l.lastGame, visit.Table)
	for _, phone := range visit.Phones {
		l.lastPlayer = max(l.lastPlayer, phone.ID)
	}
}

func (l *Lobby) loadGuests(h *liveParty, stored Guests) {
	g := h.table
	h.known, h.removed, h.home.onBreak = map[party.ID]string{}, slices.Clone(stored.Removed), stored.Visit
	maps.Copy(h.known, stored.Known)
	h.home.port = stored.Port
	h.home.codeShown = wellFormed(stored.Code, stored.Secret)
	if h.home.codeShown {
		delete(l.byCode, g.code)
		g.code, g.secret = stored.Code, stored.Secret
		l.byCode[g.code] = g
	}
}

// guests is what a window stores of its phones.
func (h *liveParty) guests() Guests {
	guests := Guests{Port: h.home.port, Visit: h.home.onBreak}
	if h.home.codeShown {
		guests.Code, guests.Secret = h.table.code, h.table.secret
	}
	if len(h.known) > 0 {
		guests.Known = maps.Clone(h.known)
	}
	if len(h.removed) > 0 {
		guests.Removed = slices.Clone(h.removed)
	}
	if h.home.inviting {
		guests.Visit = h.visit()
	}
	return guests
}

func (h *liveParty) visit() *Visit {
	g := h.table
	h.notePacing()
	visit := &Visit{
		Table: g.id, Game: g.info.ID, Options: g.options, Playing: g.phase == protocol.Playing,
		Locked: h.locked, TurnSeconds: h.turnSeconds, Pace: h.pace,
	}
	for _, s := range g.seats {
		if s.left && visit.Playing {
			visit.Left = append(visit.Left, s.person)
		}
	}
	for _, p := range g.people() {
		if p != h.home.screen {
			visit.Phones = append(visit.Phones, h.phone(p))
		}
	}
	slices.SortFunc(visit.Phones, func(a, b Phone) int { return cmp.Compare(a.ID, b.ID) })
	return visit
}

func (h *liveParty) phone(p *player) Phone {
	phone := Phone{ID: p.id, Name: p.wish, Token: p.token, Language: p.language, Absent: p.absent(), Cohost: h.table.hosts(p)}
	for _, chair := range h.borrowedBy(p) {
		phone.Borrowed = append(phone.Borrowed, chair.ID)
	}
	for _, chair := range h.Chairs {
		if h.devices[chair.ID] == p {
			phone.People = append(phone.People, chair.ID)
		}
	}
	return phone
}

// Adopt reads the party that a window once kept among a server's tables, if there is one with that code and secret.
// The household has no ledger, as the window's history has the evening.
func Adopt(now time.Time, saved Saved, code, secret string) (adopted Household, found bool) {
	l := New(Defaults(), table.NewDice(nil))
	l.Restore(now, saved)
	g := l.byCode[code]
	if g == nil || g.plain() || g.secret != secret || !g.screen {
		return Household{}, false
	}
	l.home = g.party
	l.home.home = &home{screen: g.find(g.party.founder), saves: map[rules.GameID]record.Record{}, inviting: true, codeShown: true}
	adopted = l.Household()
	adopted.Ledger = ledger.Ledger{}
	return adopted, true
}
