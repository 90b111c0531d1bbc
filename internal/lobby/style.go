package lobby

import (
	"time"

	"lcr/internal/games"
	"lcr/internal/protocol"
	"lcr/internal/rules"
	"lcr/internal/table"
)

// style is what differs between a game of calls, as Lotto is, and a game of turns.
type style interface {
	// await sets the timer of a game that has yet to start.
	await(l *Lobby, g *game)
	// begin makes the game's table, and publishes its first state.
	begin(l *Lobby, g *game, setup table.Setup)
	// advance is what the timer does in play.
	advance(l *Lobby, g *game)
	// respite is how long a stalled game gives whoever has returned to it.
	respite(l *Lobby, g *game) time.Duration
	// quit goes on without a person who has left in play.
	quit(l *Lobby, g *game, p *player)
	// ending says how the events of a last move ended the game.
	ending(events []rules.Event) protocol.Ending
}

func (g *game) takesTurns() bool { return g.turnSeconds > 0 }

func (g *game) style() style {
	if g.takesTurns() {
		return turns{}
	}
	return calls{}
}

func (g *game) info() rules.Game { return must(games.Find(g.kind)) }

// terms are what a creator has chosen. A rematch keeps them.
type terms struct {
	kind    rules.GameID
	options rules.Options
	pace    protocol.Pace
	// turnSeconds is zero in a game without turns.
	turnSeconds int
	code        string
	private     bool
	// screen is set while the creator is there to show the table, which then lives as long as they stay.
	screen bool
}

// termsOf checks the game and the options of a request to create one.
func termsOf(r protocol.Request) (terms, error) {
	t := defaultTerms()
	t.private, t.screen = r.Private, r.Screen
	if r.Game != "" {
		t.kind = r.Game
	}
	info, err := games.Find(t.kind)
	if err != nil || info.Defaults.Grids != nil { // Grids are dealt by the lobby, and played by calls.
		return t, err
	}
	t.turnSeconds, t.options = protocol.DefaultTurnSeconds, info.Defaults
	if o := r.Options; o != nil {
		// A game has no use for an option to which it gives no default.
		if o.Rules != "" && t.options.Rules != "" {
			t.options.Rules = o.Rules
		}
		if o.Chips != 0 && t.options.Chips != 0 {
			t.options.Chips = o.Chips
		}
	}
	_, err = info.New(info.MinPlayers, t.options)
	return t, err
}
