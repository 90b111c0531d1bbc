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
	if !g.started() {
		l.gather(g)
		return
	}
	if g.attended() { // A seat may have come to somebody who is connected.
		l.unstall(g)
	}
	if !g.plain() && g.phase == protocol.Finished {
		g.party.catchUp(l.clock.now)
		l.makeUpNumbers(g.party)
	}
	l.publish(g, nil)
}

// publish sends a game's state to everyone in it.
func (l *Lobby) publish(g *game, events []rules.Event) { l.publishRecord(g, events, nil) }

// publishRecord also gives the record, which is long, to those who cannot have
// it yet: everyone with the last events, and later a player who has just resumed.
func (l *Lobby) publishRecord(g *game, events []rules.Event, resumed *player) {
	l.passOver(g) // Whoever comes or goes is published, so no other place has to think of it.
	g.revision++
	l.archive.touch(g)
	if !g.private {
		l.listsChanged()
	}
	newcomer := cmp.Or(resumed, g.news.newcomer)
	if !g.plain() {
		l.timeParty(g)
		l.dealFamilyGrids(g)
	}
	t := l.describeInside(g)
	apart := g.appendHosts(append(make([]*player, 0, 4), newcomer))
	var room [8]lang.Language // It saves an allocation for each call and claim.
	for _, reader := range g.appendLanguages(room[:0], apart) {
		l.send(g.withNews(l.stateIn(reader, g, t, events), reader), g.readersOf(reader, apart)...)
	}
	for _, host := range apart[1:] {
		if host == newcomer {
			continue
		}
		message := g.withNews(l.stateFor(host, g, t, events), host.language)
		if g.news.soFar != nil && host.id == g.creator {
			message.Record = g.news.soFar
		}
		l.tell(host, message)
	}
	if newcomer != nil {
		message := l.stateFor(newcomer, g, t, events)
		message.Record, message.Text = g.record, g.news.forOne(newcomer)
		l.tell(newcomer, message)
	}
	g.news = news{}
}

// withNews completes a table's message for those who have been there all along.
func (g *game) withNews(message protocol.Message, reader lang.Language) protocol.Message {
	message.Text = g.news.forOthers(reader)
	if len(message.Events) > 0 {
		message.Record = g.record
	}
	return message
}

// describeInside is describe for those who are at the table.
func (l *Lobby) describeInside(g *game) *protocol.Table {
	t := l.describe(g)
	t.Code, t.Secret = g.code, g.secret
	if !g.plain() {
		l.describeParty(g.party, t)
		t.Asked = g.askBorrower()
	}
	l.offerPowers(g, t)
	return t
}

// stateIn words a table and its events. All languages share the parts that have no sentences.
func (l *Lobby) stateIn(reader lang.Language, g *game, t *protocol.Table, events []rules.Event) protocol.Message {
	if reader != lang.English || !g.plain() {
		t = new(*t)
		t.Name, t.View = g.nameIn(reader), g.viewIn(reader)
	}
	if !g.plain() {
		l.describePartyIn(g.party, reader, t)
	}
	events = g.news.withStandIn(reader, g.eventsIn(reader, events))
	return protocol.Message{Type: protocol.Seated, Table: t, Events: events}
}

// stateFor is stateIn for one player, who may be a party's host.
func (l *Lobby) stateFor(p *player, g *game, t *protocol.Table, events []rules.Event) protocol.Message {
	message := l.stateIn(p.language, g, t, events)
	if !g.plain() && g.hosts(p) {
		l.describeToHost(g.party, p.language, message.Table)
	}
	return message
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

// appendLanguages lists the languages of a table's people, leaving some players out.
func (g *game) appendLanguages(read []lang.Language, but []*player) []lang.Language {
	for p := range g.connected {
		if !slices.Contains(but, p) && !slices.Contains(read, p.language) {
			read = append(read, p.language)
		}
	}
	return read
}

// readersOf are the connections at a table that read a language, each once, leaving some players out.
func (g *game) readersOf(language lang.Language, but []*player) []Conn {
	to := make([]Conn, 0, len(g.seats)+len(g.watchers))
	for p := range g.connected {
		if !slices.Contains(but, p) && p.language == language && !slices.Contains(to, p.conn) {
			to = append(to, p.conn)
		}
	}
	return to
}
