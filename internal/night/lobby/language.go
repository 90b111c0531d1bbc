package lobby

import (
	"encoding/json"
	"time"

	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// A player's changes of language are stored at once, up to languageBurst of them and then one in
// every languageEvery. Any more are stored with their table's next change.
const languageBurst, languageEvery = 3, 10 * time.Second

// Language is the one that a connection reads.
func (l *Lobby) Language(conn Conn) lang.Language {
	if p := l.byConn[conn]; p != nil {
		return p.language
	}
	return lang.English
}

// speak changes a player's language, and sends their state again in it. Nobody else hears of it,
// unless they are a window: the chairs that nobody has named take its language.
func (l *Lobby) speak(p *player, wish lang.Language) {
	if wish.OrEnglish() == p.language {
		return
	}
	p.language = wish.OrEnglish()
	g := p.game
	if g == nil {
		l.showLists(p)
		return
	}
	if l.isWindow(p) {
		g.party.speak(p.language)
		l.changed(g)
		return
	}
	if p.languageChanges.AllowN(l.clock.now, 1) {
		l.archive.touch(g)
	}
	l.tell(p, l.stateFor(p, g, l.describeInside(g), nil))
}

// viewIn is the encoded view in a language. It is made once for each move.
func (g *game) viewIn(reader lang.Language) json.RawMessage {
	if reader == lang.English || !g.started() {
		return g.view
	}
	if g.translated[reader] != nil {
		return g.translated[reader]
	}
	view := g.table.ViewIn(reader)
	if g.phase == protocol.Finished && !view.Common().Over {
		g.markAbandoned(view, reader)
	}
	if g.translated == nil {
		g.translated = map[lang.Language]json.RawMessage{}
	}
	g.translated[reader] = must(json.Marshal(view))
	return g.translated[reader]
}

// eventsIn is the events of one move in a language. The table has told them in English.
func (g *game) eventsIn(reader lang.Language, events []rules.Event) []rules.Event {
	if reader == lang.English || len(events) == 0 {
		return events
	}
	return g.table.EventsIn(reader, events)
}
