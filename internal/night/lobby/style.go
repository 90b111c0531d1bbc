package lobby

import (
	"slices"
	"time"

	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/rules"
)

// style is how a table is run: by turns, as a race for calls, or by the family rule. Each holds its own settings.
type style interface {
	// await sets the timer of a plain table that has yet to start.
	await(l *Lobby, g *game)
	// begin makes the game's table, and publishes its first state.
	begin(l *Lobby, g *game, setup table.Setup)
	// advance is what the timer does in play.
	advance(l *Lobby, g *game)
	// quit goes on without the person of a seat, who has left in play.
	quit(l *Lobby, g *game, at rules.Seat)
	// retime follows a person's going away or coming back.
	retime(l *Lobby, g *game, p *player)
	// ending says how the events of a last move ended the game.
	ending(events []rules.Event) protocol.Ending

	// attended reports whether enough are connected for the game to go on.
	attended(g *game) bool
	// timeToReturn is how long a stalled game gives whoever has come back to it.
	timeToReturn(l *Lobby, g *game) time.Duration
	// holdsCountdown reports whether the creator has stopped the countdown.
	holdsCountdown() bool

	// describe and save add the style's settings to a message, and to what is stored.
	describe(t *protocol.Table)
	save(t *savedState)
}

// newStyle makes a game's style with the settings that were stored for it, or else the defaults.
func newStyle(info rules.Game, options rules.Options, saved savedState, forParty bool) style {
	switch {
	case byFamilyRule(info, options):
		return newFamily(options, saved)
	case info.Style == rules.Calls:
		return newCalls(saved)
	default:
		return newTurns(saved, forParty)
	}
}

// attended reports whether the game may go on. Bots make no moves while all their people are away.
func (g *game) attended() bool {
	connected := func(s *seat) bool { return s.isPerson() && s.online }
	return g.style.attended(g) && (g.byFamilyRule() || g.firstPerson() == 0 || slices.ContainsFunc(g.seats, connected))
}

func (g *game) playedBy(s rules.Style) bool { return g.info.Style == s }
