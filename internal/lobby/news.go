package lobby

import (
	"strings"

	"lcr/internal/rules"
)

// tell adds a sentence about the people to a table's next message.
func (g *game) tell(sentence string) { g.news = joined(g.news, sentence) }

func joined(text, sentence string) string { return strings.TrimSpace(text + " " + sentence) }

// miss keeps a sentence for a person who is away, and keeps them a while longer to hear it.
func (p *player) miss(sentence string) {
	if !p.online && sentence != "" {
		p.missed, p.lapses = joined(p.missed, sentence), 0
	}
}

// missResult tells those who are away how a game has ended. It takes the place of an earlier result.
func (g *game) missResult(winner rules.Seat) {
	result := "While you were away, the game was abandoned."
	if winner != rules.Nobody {
		result = "While you were away, " + g.table.Setup().Names().Of(winner) + " won " + string(g.info.Title) + "."
	}
	for _, p := range g.people() {
		p.missed = ""
		p.miss(result)
	}
}

// sayPlayedFor adds to the sentence of a move that its person did not make it.
func sayPlayedFor(s *seat, events []rules.Event) {
	why := "who is away"
	if s.left {
		why = "who has left"
	} else if s.online {
		why = "whose time ran out"
	}
	told := 0
	for i, e := range events {
		if e.Text != "" && e.Kind != rules.Rolled { // Screens hold a roll's own sentence back.
			told = i
			break
		}
	}
	events[told].Text = joined(events[told].Text, "Played for "+s.label()+", "+why+".")
}

// nameOf is what a table calls one of its people.
func (g *game) nameOf(p *player) string {
	var own []string
	for _, s := range g.seats {
		if s.player == p && !s.left {
			own = append(own, s.label())
		}
	}
	if g.party != nil {
		own = nil
		for _, chair := range g.party.chairsOf(p) {
			own = append(own, chair.Name)
		}
	}
	if len(own) == 1 && !g.isScreen(p) {
		return own[0]
	}
	return p.name
}
