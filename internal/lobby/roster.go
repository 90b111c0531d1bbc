package lobby

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lcr/internal/names"
	"lcr/internal/protocol"
	"lcr/internal/record"
	"lcr/internal/rules"
)

// prepare carries out the creator's requests that come before the start.
func (l *Lobby) prepare(p *player, r protocol.Request) *refusal {
	g := p.game
	switch r.Type {
	case protocol.AddBot:
		return l.addBot(g, r.Level)
	case protocol.AddSeat:
		return l.addSeat(g, p, r.Name)
	case protocol.Remove:
		return l.unseat(g, r.Seat)
	case protocol.Hold:
		return l.hold(g, r.On)
	}
	if least := g.info.MinPlayers; len(g.seats) < least {
		return outOfPlace(fmt.Sprintf("This game needs %d players before it can start.", least))
	}
	l.start(g)
	return nil
}

func (g *game) full() bool { return len(g.seats) >= g.info.MaxPlayers }

func (g *game) noRoom() *refusal {
	return &refusal{protocol.GameFull, fmt.Sprintf("That game is full: all its %d seats are used.", len(g.seats))}
}

// labels are the names in use at a table.
func (g *game) labels() register {
	labels := newRegister("Player")
	for _, s := range g.seats {
		if !labels.has(s.label()) { // A newcomer may have brought one twice.
			labels.take(s.label())
		}
	}
	return labels
}

func (l *Lobby) addBot(g *game, wish rules.Level) *refusal {
	level, ok := record.ParseLevel(string(wish))
	switch {
	case !ok:
		return &refusal{protocol.Malformed, "A bot's level must be easy, normal, sharp or expert."}
	case g.full():
		return g.noRoom()
	}
	spare := slices.DeleteFunc(strings.Fields(botNames), g.labels().has)
	l.sit(g, l.newPlayer(spare[0], cmp.Or(level, rules.Easy)))
	l.gather(g)
	return nil
}

// addSeat seats another person at the creator's own screen.
func (l *Lobby) addSeat(g *game, p *player, name string) *refusal {
	switch {
	case !g.playedBy(rules.Turns):
		return outOfPlace("In this game everyone needs a screen of their own.")
	case g.full():
		return g.noRoom()
	}
	g.dropWatcher(p)
	g.seats = append(g.seats, &seat{player: p, alias: g.labels().take(name)})
	l.gather(g)
	return nil
}

// yieldName renames the bot or the extra seat that has a newcomer's name.
func (g *game) yieldName(newcomer *seat) {
	for _, s := range g.seats {
		if s != newcomer && (s.isBot() || s.alias != "") && names.Same(s.label(), newcomer.label()) && !g.started() {
			s.alias = g.labels().take(s.label())
		}
	}
}

// unseat removes a seat. A creator who has no other stays, as the table's screen.
func (l *Lobby) unseat(g *game, at rules.Seat) *refusal {
	if !g.has(at) {
		return &refusal{protocol.Malformed, "There is no such seat."}
	}
	p := g.seats[at.Index()].player
	g.seats = slices.Delete(g.seats, at.Index(), at.Index()+1)
	switch {
	case g.seatOf(p) != rules.Nobody:
	case p.id == g.creator:
		g.screen = true
		l.stand(g, p)
	default:
		l.release(p, "The game's creator has removed you from it.")
	}
	l.gather(g)
	return nil
}
