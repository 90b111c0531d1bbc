package lobby

import (
	"cmp"
	"slices"

	"lcr/internal/night/cast"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

func (l *Lobby) startNow(p *player, r protocol.Request) *refusal {
	return p.game.policy().start(l, p.game, r)
}

// startable reports whether there are enough players, if need be with a party's absent ones.
func (g *game) startable() bool {
	if g.plain() {
		return g.lacking() == nil
	}
	return g.party.lacking(g.info, g.party.setup(g.terms, true)) == nil
}

// lacking says why a plain table's seats are not enough to start.
func (g *game) lacking() *refusal {
	return lacking(g.info, len(g.seats), g.byFamilyRule() || slices.ContainsFunc(g.seats, (*seat).here))
}

// lacking says why a game cannot start with so many players. A race's pieces are drawn for those who are present.
func lacking(info rules.Game, players int, anyPresent bool) *refusal {
	switch {
	case players < info.MinPlayers:
		return outOfPlace("This game needs %d players before it can start.", info.MinPlayers)
	case info.Style == rules.Calls && !anyPresent:
		return outOfPlace("All the players are away.")
	default:
		return nil
	}
}

func (g *game) hasRoom() bool { return len(g.seats) < g.info.MaxPlayers }

func (g *game) noRoom() *refusal {
	return refuse(protocol.GameFull, "That game is full: all its %d seats are used.", len(g.seats))
}

// labels are the names in use at a table.
func (g *game) labels() register {
	labels := newRegister()
	for _, s := range g.seats {
		if !labels.has(s.label()) { // A newcomer may have brought one twice.
			labels.take(s.label())
		}
	}
	return labels
}

func unknownLevel() *refusal {
	return misuse("A bot's level must be easy, normal, sharp or expert.")
}

func (l *Lobby) addBot(p *player, r protocol.Request) *refusal {
	g := p.game
	level, ok := record.ParseLevel(string(r.Level))
	level = cmp.Or(level, rules.Easy)
	switch {
	case !ok:
		return unknownLevel()
	case !g.hasRoom():
		return g.noRoom()
	}
	spare := spareBotNames(p.language, g.labels())
	l.sit(g, l.newPlayer(spare[0], level), r.Character)
	l.gather(g)
	return nil
}

// addSeat seats another person at the creator's own screen.
func (l *Lobby) addSeat(p *player, r protocol.Request) *refusal {
	g := p.game
	if !g.hasRoom() {
		return g.noRoom()
	}
	g.dropWatcher(p)
	alias := g.labels().take(nameOr(r.Name, unnamedPlayer, p.language))
	g.seats = append(g.seats, &seat{player: p, alias: alias, character: g.freeCharacter(r.Character)})
	l.gather(g)
	return nil
}

// freeCharacter is the wish, unless a seat has it.
func (g *game) freeCharacter(wish cast.Character) cast.Character {
	var wishes []cast.Character
	for _, s := range g.seats {
		wishes = append(wishes, s.character)
	}
	return cast.Lineup(append(wishes, wish))[len(wishes)]
}

// numberTwin numbers the bot or the extra seat that has a newcomer's name. Once a game has
// started its names are fixed, so then it numbers the newcomer.
func (g *game) numberTwin(newcomer *seat) {
	for _, s := range g.seats {
		switch {
		case s == newcomer || !names.Same(s.label(), newcomer.label()):
		case g.started():
			newcomer.alias = g.labels().take(newcomer.label())
		case s.isBot() || s.alias != "":
			s.alias = g.labels().take(s.label())
		}
	}
}

func notHere() *refusal { return refuse(protocol.Malformed, "They are not here.") }

// nameTheSeat refuses an id that does not tell one seat from another, as a second tap would remove a second seat.
func nameTheSeat() *refusal { return misuse("Say by name who is to be removed.") }

// unseat removes a seat. A creator who has no other stays, as the table's screen.
func (l *Lobby) unseat(host *player, r protocol.Request) *refusal {
	g, at := host.game, r.Seat
	if r.Name != "" || r.Player != 0 {
		meant := func(s *seat) bool { return names.Same(s.label(), r.Name) || r.Name == "" && s.id == r.Player }
		at = rules.SeatAt(slices.IndexFunc(g.seats, meant))
		switch {
		case at == rules.Nobody:
			return notHere()
		case slices.ContainsFunc(g.seats[at.Index()+1:], meant):
			return nameTheSeat()
		}
	}
	if !g.has(at) {
		return misuse("There is no such seat.")
	}
	p := g.seats[at.Index()].player
	g.seats = slices.Delete(g.seats, at.Index(), at.Index()+1)
	switch {
	case g.seatOf(p) != rules.Nobody:
	case p.id == g.creator:
		g.screen = true
		l.stand(g, p)
	default:
		l.release(p, lang.Later("The game's creator has removed you from it."))
	}
	l.gather(g)
	return nil
}
