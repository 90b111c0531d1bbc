package lobby

import (
	"encoding/json"
	"slices"

	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// news goes out with a table's next message.
type news struct {
	// sentences are about the people.
	sentences []lang.Phrase
	// arrival is told to all but its newcomer.
	arrival  lang.Phrase
	newcomer *player
	// greeting is for the newcomer alone.
	greeting lang.Phrase
	// standIn says that the move was not made by its seat's person.
	standIn lang.Phrase
	// soFar is the record of a game that has just been continued, for the window that lists its moves.
	soFar json.RawMessage
}

// tell adds a sentence about the people to a table's next message.
func (g *game) tell(text lang.Text, values ...any) {
	g.news.sentences = append(g.news.sentences, lang.Later(text, values...))
}

// tellArrival is tell for all but the one who has arrived.
func (g *game) tellArrival(p *player, arrival lang.Phrase) {
	g.news.newcomer, g.news.arrival = p, arrival
}

// forOthers is the news for those who have been there all along.
func (n news) forOthers(reader lang.Language) string {
	if n.newcomer == nil {
		return prose(reader, n.sentences)
	}
	return reader.Sentences(prose(reader, n.sentences), n.arrival.In(reader))
}

// forOne is the news for one who has just come, or come back.
func (n news) forOne(p *player) string {
	return prose(p.language, slices.Concat(p.missed, n.sentences, []lang.Phrase{n.greeting}))
}

func prose(reader lang.Language, sentences []lang.Phrase) (text string) {
	for _, sentence := range sentences {
		text = reader.Sentences(text, sentence.In(reader))
	}
	return text
}

// miss keeps a sentence for a person who is away, and keeps them a while longer to hear it.
func (p *player) miss(sentence lang.Phrase) {
	if !p.online && !sentence.Empty() {
		p.missed = append(p.missed, sentence)
		if p.game == nil || p.game.plain() { // A party keeps them anyway, and must know how long they have been away.
			p.awayPeriods = 0
		}
	}
}

// missResult tells those who are away how a game has ended. It takes the place of an earlier result.
func (g *game) missResult(winners ...rules.Seat) {
	result := lang.Later("While you were away, the game was abandoned.")
	var names []string
	everyone, seats := g.table.Setup().Everyone()
	for i, name := range everyone.Names().All() {
		if slices.Contains(winners, seats[i]) {
			names = append(names, name)
		}
	}
	switch {
	case len(names) == 1:
		result = lang.Later("While you were away, %s won %s.", names[0], g.info.Title)
	case len(names) > 1:
		result = lang.Later("While you were away, %s shared the win in %s.", lang.And(names), g.info.Title)
	}
	for _, p := range g.people() {
		p.missed = nil
		p.miss(result)
	}
}

// tellStandIn says of the move just made that its person did not make it.
func (g *game) tellStandIn(s *seat) {
	switch {
	case s.left:
		g.news.standIn = lang.Later("Played for %s, who has left.", s.label())
	case s.online:
		g.news.standIn = lang.Later("Played for %s, whose time ran out.", s.label())
	default:
		g.news.standIn = lang.Later("Played for %s, who is away.", s.label())
	}
}

// withStandIn adds what tellStandIn said to the sentence of a move.
func (n news) withStandIn(reader lang.Language, events []rules.Event) []rules.Event {
	if n.standIn.Empty() {
		return events
	}
	// Screens hold a roll's own sentence back.
	shown := func(e rules.Event) bool { return e.Text != "" && e.Kind != rules.Rolled }
	at := max(0, slices.IndexFunc(events, shown))
	events = slices.Clone(events)
	events[at].Text = reader.Sentences(events[at].Text, n.standIn.In(reader))
	if events[at].Caption != "" {
		events[at].Caption = reader.Sentences(events[at].Caption, n.standIn.In(reader))
	}
	return events
}

// nameOf is what a table calls one of its people.
func (g *game) nameOf(p *player) string {
	var own []string
	for _, s := range g.seats {
		if s.player == p && !s.left {
			own = append(own, s.label())
		}
	}
	if !g.plain() {
		own = nil
		for _, chair := range g.party.chairsOf(p) {
			if chair.ID == g.party.ownPerson(p) && !g.isScreen(p) {
				return chair.Name
			}
			own = append(own, chair.Name)
		}
	}
	if len(own) == 1 && !g.isScreen(p) {
		return own[0]
	}
	return p.name
}
