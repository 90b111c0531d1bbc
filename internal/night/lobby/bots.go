package lobby

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"lcr/internal/night/protocol"
	"lcr/internal/play/bot"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/text/lang"
)

// botNames has one name to spare, in case the person has taken one.
const botNames lang.Text = "Pip Dot Bolt Fizz Gizmo Juno Kit Lumi Moss Nix " +
	"Otto Pixel Quill Rusty Sprocket Tik Uma Volt Widget Ziggy"

// spareBotNames are those of a language that are not in use.
func spareBotNames(giver lang.Language, inUse register) []string {
	return slices.DeleteFunc(strings.Fields(giver.Say(botNames)), inUse.has)
}

// ownBots are the bots that a lobby for one person provides. The zero value is none.
type ownBots struct {
	bots  int
	level rules.Level
	// game is the latest one set out for a person to enter.
	game *game
}

// NewWithBots makes a lobby for one person. A game with some bots (1 to 19) is
// always waiting for them, and as many join each game that they create.
func NewWithBots(settings Settings, dice *rand.Rand, bots int, level rules.Level) *Lobby {
	l := New(settings, dice)
	l.ownBots = ownBots{bots: min(max(bots, 1), lotto.MaxPlayers-1), level: cmp.Or(level, rules.Easy)}
	return l
}

// offerBotGame sets out a game of bots, if a free player finds none. It has no
// timers until somebody enters it.
func (l *Lobby) offerBotGame() {
	own := &l.ownBots
	if own.bots == 0 || len(l.lists.free) == 0 {
		return
	}
	if own.game == nil || own.game.creator != 0 || l.lists.find(own.game.id) == nil {
		reader := l.lists.free[0].language
		own.game = l.open(string(unnamedBots), must(l.termsOf(protocol.Request{})))
		own.game.unnamed = true
		l.sitBots(own.game, reader)
	}
}

func (l *Lobby) sitBots(g *game, giver lang.Language) {
	if l.ownBots.bots == 0 || !g.plain() {
		return
	}
	spare := spareBotNames(giver, l.playerNames)
	for _, name := range spare[:min(l.ownBots.bots, len(spare), g.info.MaxPlayers-len(g.seats))] {
		l.sit(g, l.newPlayer(name, l.ownBots.level), "")
	}
}

// alertBots times the bots' claims on a new piece. Those too slow for the last one give it up.
func (l *Lobby) alertBots(g *game, piece int, interval time.Duration) {
	state := g.state()
	for i, s := range g.seats {
		if !s.isBot() || s.left {
			continue
		}
		if s.reflex == nil {
			s.reflex = bot.NewReflex(s.level, s.grid)
			s.reaction.fire = func() { l.claim(s.player, state.Calls()) }
		}
		l.clock.stop(&s.reaction)
		at := rules.SeatAt(i)
		if after, claims := s.reflex.React(state.Needs(at, piece), state.Holds(at, piece)); claims {
			// A quick pace hurries a slow bot, as it does a person, but only so far.
			l.clock.set(&s.reaction, min(after, max(interval*9/10, bot.Hurried)))
		}
	}
}
