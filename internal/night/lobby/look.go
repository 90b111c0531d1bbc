package lobby

import (
	"slices"

	"lcr/internal/night/protocol"
	"lcr/internal/text/names"
)

// look says what a code leads to, so that nobody gives up their seat for a wrong one.
func (l *Lobby) look(p *player, r protocol.Request) *refusal {
	g, refused := l.seek(p, r)
	if refused != nil {
		return refused
	}
	answer := protocol.Message{Type: protocol.Found}
	if !g.plain() && g != p.game {
		refused = g.party.door(p)
	}
	switch {
	case refused == nil:
	case refused.code == protocol.Locked: // Somebody of the party may still say who they are.
		answer = refused.message(p.language)
	default:
		return refused
	}
	answer.Found = g.preview(p, r)
	l.tell(p, answer)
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
	l.send(protocol.Message{Type: protocol.Found, Found: g.preview(nil, r)}, conn)
}

// preview describes a table to somebody who looks at it. The asker is nil before a hello.
func (g *game) preview(asker *player, r protocol.Request) *protocol.Preview {
	found := &protocol.Preview{Summary: g.summary()}
	if host := g.find(g.creator); host != nil {
		found.Host = g.hostName(host)
	}
	if !g.plain() {
		found.Locked, found.Taken = g.party.locked, g.party.takenCharacters()
		if r.Code != "" {
			g.party.introduce(asker, names.Clean(r.Name), found)
		}
	}
	for _, s := range g.seats {
		if (g.plain() || g.started()) && !slices.Contains(found.Taken, s.character) {
			found.Taken = append(found.Taken, s.character)
		}
	}
	return found
}

// hostName is whose a table is, to a guest. A party's screen stands for the first person at it, if there is one.
func (g *game) hostName(host *player) string {
	if g.plain() || !g.isScreen(host) {
		return g.nameOf(host)
	}
	for _, chair := range g.party.chairsOf(host) {
		if !chair.Spare {
			return chair.Name
		}
	}
	return ""
}
