package lobby

import (
	"cmp"
	"time"

	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// next takes a party on to another table: of the same game with the same options, unless the request says otherwise.
func (l *Lobby) next(old *game, r protocol.Request) *refusal {
	r.Game = cmp.Or(r.Game, old.info.ID)
	asked, err := l.termsOf(r)
	if err != nil {
		return cannotSetUp(err)
	}
	chosen := old.terms
	if r.Game != old.info.ID || r.Options != nil {
		chosen.info, chosen.options = asked.info, asked.options
	}
	if t, ok := old.style.(*turns); ok {
		old.party.turnSeconds = t.seconds
	}
	if chosen.info.Style != old.info.Style {
		chosen.style = newStyle(chosen.info, savedState{TurnSeconds: old.party.turnSeconds}, true)
	}
	if old.phase == protocol.Playing {
		old.cutShort("The host has stopped the game.")
	}
	l.moveOn(old, chosen)
	return nil
}

func (l *Lobby) restart(old *game) *refusal {
	if old.phase != protocol.Playing {
		return outOfPlace("Only a game in play can be restarted.")
	}
	old.cutShort("The host has restarted the game.")
	return l.startNow(l.moveOn(old, old.terms))
}

// cutShort says why a game in play ends with no result.
func (g *game) cutShort(why lang.Text) {
	g.tell(why)
	g.missResult(rules.Nobody)
	if party.Counts(g.party.evening.Stake, g.info, g.table.Setup()) {
		g.tell("An unfinished game is for nothing.")
	}
}

// moveOn replaces a party's table with a waiting one. Everybody comes along.
func (l *Lobby) moveOn(old *game, chosen terms) *game {
	people := old.people()
	l.stopTimers(old)
	old.seats, old.watchers = nil, nil // So that nobody is freed with it.
	l.remove(old, "")

	g := l.open(old.name, chosen)
	g.creator, g.news = old.creator, old.news
	for _, p := range people {
		l.stand(g, p)
	}
	l.gather(g)
	if g.playedBy(rules.Calls) {
		for _, chair := range g.party.Chairs {
			l.deal(g.party.playerOf(chair.Name))
		}
	}
	return g
}

// Invitation is a party that has been playing round the host's screen, and now takes guests.
type Invitation struct {
	// Name is the party's.
	Name    string
	Party   party.Party
	Evening party.Evening
	Game    rules.GameID
	Options rules.Options
	// Code and Secret are those of earlier this evening, or empty.
	Code, Secret string
}

// Host opens a party, and returns the token of its host, who is its screen and has yet to connect.
// If a restored party has the invitation's code and secret, it returns that one's.
func (l *Lobby) Host(now time.Time, in Invitation) (token string, err error) {
	l.Tick(now)
	defer l.Tick(now)
	if g := l.byCode[in.Code]; g != nil && g.party != nil && g.secret == in.Secret && g.screen {
		if in.Evening.Last.After(g.party.evening.Last) {
			g.party.evening = in.Evening
		}
		return g.find(g.party.founder).token, nil
	}
	chosen, err := l.termsOf(protocol.Request{Game: in.Game, Options: &in.Options, Party: true, Screen: true})
	if err != nil {
		return "", lang.Errorf("that game cannot be set up: %v", err)
	}
	if l.byCode[in.Code] == nil && wellFormed(in.Code, in.Secret) {
		chosen.code, chosen.secret = in.Code, in.Secret
	}
	reader := in.Party.Language.OrEnglish()
	host := l.newPerson(reader.Say("The big screen"), reader)
	l.clock.set(&host.grace, grace)
	h := newParty(host)
	h.Language, h.Remembered, h.evening = in.Party.Language, in.Party.Remembered, in.Evening
	for _, person := range in.Party.Chairs {
		h.addChair(l.playerFor(person, host), person)
	}
	h.Party = h.SetFirst(in.Party.First)
	chosen.party = h
	g := l.open(nameOr(in.Name, unnamedGame, reader), chosen)
	g.creator = host.id
	l.stand(g, host)
	l.gather(g)
	return host.token, nil
}
