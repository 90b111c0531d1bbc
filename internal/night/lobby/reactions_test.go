package lobby_test

import (
	"testing"
	"time"

	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
)

func (g *guest) react(emote protocol.Emote) *guest {
	return g.send(request{Type: protocol.React, Emote: emote})
}

func TestAReactionGoesToItsTableAloneAndChangesNothing(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	g[0].ask(protocol.StartNow)
	late := w.hello("Dan").byCode(g[0].table.LinkCode())
	onlooker := w.hello("Eve").send(request{Type: protocol.Watch, Code: g[0].table.LinkCode()})
	stranger := w.hello("Fay").react(protocol.Cheer)
	equal(t, stranger.last().Code, protocol.OutOfPlace)
	equal(t, g[0].react("shrug").last().Code, protocol.Malformed)

	w.drained = func(out lobby.Output) { equal(t, len(out.Deliveries), 1) }
	chairs := g[0].table.Chairs
	for sender, want := range map[*guest]protocol.Reaction{
		g[1]:     {Name: "Ben", Seat: 2, Character: chairs[1].Character},
		late:     {Name: "Dan", Seat: rules.Nobody, Character: chairs[3].Character},
		onlooker: {Name: "Eve"},
	} {
		want.Emote, want.Player = protocol.Gasp, sender.me.Player
		sender.react(protocol.Gasp)
		for _, hearer := range []*guest{g[0], g[1], g[2], late, onlooker} {
			equal(t, *hearer.last().Reaction, want)
		}
	}
	equal(t, len(stranger.inbox), 1)
}

func TestReactionsAreLimitedForEachPlayerAcrossConnections(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben")
	passes := func(who *guest) bool { return len(who.react(protocol.Laugh).inbox) > 0 }
	for i := range 6 {
		equal(t, passes(g[0]), i < 3)
	}
	equal(t, passes(g[1]), true)
	back := g[0].resume()
	w.after(2*time.Second, func() bool { return passes(back) })
	equal(t, passes(back), false)
}
