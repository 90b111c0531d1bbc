package lobby

import (
	"crypto/rand"

	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

func (l *Lobby) create(p *player, r protocol.Request) *refusal {
	if len(l.byCode) >= l.settings.MaxGames {
		return refuse(protocol.TooManyGames,
			"The server has no room for another game: it takes %d. Enter one, or try again later.", l.settings.MaxGames)
	}
	chosen, err := l.termsOf(r)
	if err != nil {
		return cannotSetUp(err)
	}
	if r.Party {
		chosen.party = l.newParty(p.id, party.Party{Language: p.language})
	}
	chosen.unnamed = names.Clean(r.Name) == ""
	g := l.open(nameOr(r.Name, unnamedGame, lang.English), chosen)
	g.creator = p.id
	switch {
	case g.screen:
		l.stand(g, p)
	case r.Party:
		g.party.recognise(p, l.seatPerson(g.party, party.Person{Name: p.wish, Character: r.Character}, p).ID)
		l.stand(g, p)
	default:
		l.sit(g, p, r.Character)
	}
	l.sitBots(g, p.language)
	l.gather(g)
	return nil
}

func cannotSetUp(err error) *refusal {
	return refuse(protocol.Malformed, "That game cannot be set up: %v.", err)
}

// open lists a new, empty game.
func (l *Lobby) open(name string, chosen terms) *game {
	if chosen.code == "" {
		chosen.code, chosen.secret = l.newCode(), rand.Text()
	}
	l.lastGame++
	g := &game{id: l.lastGame, name: l.gameNames.take(name), phase: protocol.Waiting, terms: chosen}
	if !g.plain() {
		g.party.table = g
	}
	l.install(g)
	return g
}

// install lists a game, and says what its timers do.
func (l *Lobby) install(g *game) {
	g.step.fire = func() { l.step(g) }
	g.expiry.fire = func() { g.policy().expire(l, g) }
	g.handOver.fire = func() { l.handOver(g) }
	l.listGame(g)
}

func (l *Lobby) enter(p *player, r protocol.Request) *refusal {
	g, refused := l.seek(p, r)
	if refused != nil {
		return refused
	}
	return g.policy().admit(l, g, p, r)
}

func (l *Lobby) sit(g *game, p *player, wish cast.Character) {
	g.seats = append(g.seats, &seat{player: p, character: g.freeCharacter(wish)})
	p.game = g
	g.numberTwin(g.seats[len(g.seats)-1])
	l.recount(p)
	if g.creator == 0 && !p.isBot() {
		g.creator = p.id
	}
}
