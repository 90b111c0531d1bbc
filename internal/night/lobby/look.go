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

// lookUnnamed answers a look that comes before the hello.
func (l *Lobby) lookUnnamed(conn Conn, r protocol.Request) {
	g, refused := l.seekUnnamed(r.Code)
	if refused != nil {
		answer := refused.message(r.Language.OrEnglish())
		answer.AtHome = l.home != nil
		l.send(answer, conn)
		return
	}
	l.send(protocol.Message{Type: protocol.Found, Found: g.preview(nil, r)}, conn)
}

// seekUnnamed has no player to count wrong codes against. An open lobby therefore finds only what needs no guessing.
// A window's party asks for its code before a name, and counts against the lobby's limit alone.
func (l *Lobby) seekUnnamed(code string) (*game, *refusal) {
	switch g, open := l.withCode(code); {
	case l.home != nil:
		return l.tryCode(code, l.guesses)
	case open:
		return g, nil
	case isLink(code):
		return nil, oldLink()
	default:
		return nil, refuse(protocol.NoSuchGame, "Say hello first, or give the whole of the link.")
	}
}

// preview describes a table to somebody who looks at it. The asker is nil before a hello.
func (g *game) preview(asker *player, r protocol.Request) *protocol.Preview {
	found := &protocol.Preview{Summary: g.summary()}
	found.Name = g.nameIn(r.Language.OrEnglish())
	if asker != nil {
		found.Name = g.nameIn(asker.language)
	}
	if host := g.find(g.creator); host != nil && (g.plain() || !g.isScreen(host)) {
		found.Host = g.nameOf(host)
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
