package lobby

import (
	"cmp"
	"slices"

	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// changed publishes a change of a table's people.
func (l *Lobby) changed(g *game) {
	if g.started() {
		l.publish(g, nil)
	} else {
		l.gather(g)
	}
}

// publish sends a game's state to everyone in it.
func (l *Lobby) publish(g *game, events []rules.Event) { l.publishRecord(g, events, nil) }

// publishRecord also gives the record, which is long, to those who cannot have
// it yet: everyone with the last events, and later a player who has just resumed.
func (l *Lobby) publishRecord(g *game, events []rules.Event, resumed *player) {
	g.revision++
	l.archive.touch(g)
	if !g.private {
		l.listsChanged()
	}
	if g.party != nil {
		l.timeParty(g)
	}
	t := l.describeInside(g)
	apart := cmp.Or(resumed, g.news.newcomer)
	var room [8]lang.Language // It saves an allocation for each call and claim.
	for _, reader := range g.appendLanguages(room[:0], apart) {
		message := l.stateIn(reader, g, t, events)
		message.Text = g.news.forOthers(reader)
		if len(events) > 0 {
			message.Record = g.record
		}
		l.send(message, g.readersOf(reader, apart)...)
	}
	if apart != nil {
		message := l.stateIn(apart.language, g, t, events)
		message.Record, message.Text = g.record, g.news.forOne(apart)
		l.tell(apart, message)
	}
	g.news = news{}
}

// describeInside is describe for those who are at the table.
func (l *Lobby) describeInside(g *game) *protocol.Table {
	t := l.describe(g)
	t.Code, t.Secret = g.code, g.secret
	if g.party != nil {
		g.describeParty(t)
	}
	return t
}

// stateIn words a table and its events. All languages share the parts that have no sentences.
func (l *Lobby) stateIn(reader lang.Language, g *game, t *protocol.Table, events []rules.Event) protocol.Message {
	if reader != lang.English || g.party != nil {
		t = new(*t)
		t.View = g.viewIn(reader)
	}
	if g.party != nil {
		l.describeEvening(reader, g, t)
	}
	events = g.news.withStandIn(reader, g.eventsIn(reader, events))
	return protocol.Message{Type: protocol.Seated, Table: t, Events: events}
}

// connected yields the people who hear a table's messages. One with several seats comes once for each.
func (g *game) connected(yield func(*player) bool) {
	for _, s := range g.seats {
		if !s.left && s.online && !yield(s.player) {
			return
		}
	}
	for _, p := range g.watchers {
		if p.online && !yield(p) {
			return
		}
	}
}

func (g *game) anyConnected() bool {
	for range g.connected {
		return true
	}
	return false
}

// appendLanguages lists the languages of a table's people, leaving one player out.
func (g *game) appendLanguages(read []lang.Language, but *player) []lang.Language {
	for p := range g.connected {
		if p != but && !slices.Contains(read, p.language) {
			read = append(read, p.language)
		}
	}
	return read
}

// readersOf are the connections at a table that read a language, each once, leaving one player out.
func (g *game) readersOf(language lang.Language, but *player) []Conn {
	to := make([]Conn, 0, len(g.seats)+len(g.watchers))
	for p := range g.connected {
		if p != but && p.language == language && !slices.Contains(to, p.conn) {
			to = append(to, p.conn)
		}
	}
	return to
}
