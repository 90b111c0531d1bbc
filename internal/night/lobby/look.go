package lobby

import (
	"slices"

	"lcr/internal/night/protocol"
	"lcr/internal/rules"
)

// look says what a code leads to, so that nobody gives up their seat for a wrong one.
func (l *Lobby) look(p *player, r protocol.Request) *refusal {
	g, refused := l.seek(p, r)
	if refused == nil && g.party != nil && g != p.game {
		refused = g.party.door(p)
	}
	if refused != nil {
		return refused
	}
	l.tell(p, protocol.Message{Type: protocol.Found, Found: g.sighting()})
	return nil
}

// lookUnnamed answers a look that comes before the hello. Nobody is there to count wrong codes against,
// so it finds only what needs no guessing: a private table's code without its secret is as good as a wrong one.
func (l *Lobby) lookUnnamed(conn Conn, r protocol.Request) {
	g, open := l.withCode(r.Code)
	if !open {
		refused := refuse(protocol.NoSuchGame, "Say hello first, or give the whole of the link.")
		l.send(refused.message(r.Language.OrEnglish()), conn)
		return
	}
	l.send(protocol.Message{Type: protocol.Found, Found: g.sighting()}, conn)
}

func (g *game) sighting() *protocol.Sighting {
	found := &protocol.Sighting{Summary: g.summary()}
	if host := g.find(g.creator); host != nil {
		found.Host = g.hostName(host)
	}
	for _, s := range g.seats {
		found.Taken = append(found.Taken, s.character)
	}
	if g.party != nil {
		for _, chair := range g.party.Chairs {
			if !slices.Contains(found.Taken, chair.Character) {
				found.Taken = append(found.Taken, chair.Character)
			}
		}
	}
	return found
}

// hostName is whose a table is, to a guest. A party's screen stands for the first person at it, if there is one.
func (g *game) hostName(host *player) string {
	if g.party == nil || !g.isScreen(host) {
		return g.nameOf(host)
	}
	for _, chair := range g.party.chairsOf(host) {
		if chair.Bot == rules.Person {
			return chair.Name
		}
	}
	return ""
}
