package lobby_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"lcr/internal/night/ledger"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
)

func (g *guest) cup(games int) *guest { return g.send(request{Type: protocol.PlanCup, Games: games}) }

func (g *guest) playOn() *guest { return g.send(request{Type: protocol.Next, Start: true}) }

func (g *guest) plan() (titles []string) {
	for _, planned := range g.table.Evening.Cup.Games {
		titles = append(titles, planned.Title)
	}
	return titles
}

func (g *guest) points() (sum int) {
	for _, person := range g.table.Evening.People {
		sum += person.Points
	}
	return sum
}

func (g *guest) earned() (sum int) {
	for _, points := range g.table.Earned {
		sum += points
	}
	return sum
}

// finish plays the game in play to its end, whoever is in it.
func (w *world) finish(guests ...*guest) {
	for host := guests[0]; host.table.Phase == protocol.Playing; w.wait(10 * time.Second) {
		for _, g := range guests {
			if host.table.Phase == protocol.Playing && host.table.Game != lotto.ID {
				g.move()
			}
		}
		if host.table.AtHome && host.table.Phase == protocol.Playing {
			host.shown()
		}
	}
}

func TestACupGoesFromGameToGameThroughRestartsOfItsServer(t *testing.T) {
	w, d := storingWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	w.finish(g[0].playOn(), g[1], g[2])
	equal(t, g[0].points(), g[0].earned())
	equal(t, g[1].cup(3).last().Code, protocol.NotCreator)
	equal(t, g[0].cup(4).last().Text, "A cup has 3, 6 or 9 games.")
	equal(t, g[0].cup(3).points(), 0)
	prints(t, g[1].plan(), "[Classic Flying Chess Knockout]")

	sum := 0
	for _, title := range []string{"Game 1 of 3", "Game 2 of 3", "Game 3 of 3: the final"} {
		equal(t, g[0].playOn().table.Round.Title, title)
		equal(t, g[0].ask(protocol.Restart).table.Round.Title, title)
		d.compareAcrossRestart(w, g)
		w.finish(g...)
		d.compareAcrossRestart(w, g)
		sum += g[1].earned()
		equal(t, g[1].table.Round.Title, title)
		equal(t, g[1].points(), sum)
	}
	tonight := g[1].table.Evening
	equal(t, tonight.Ended && tonight.Games == 4 && tonight.Cup.Played == 3, true)
	equal(t, g[1].table.Earned[g[1].table.Players[g[1].overview().Winner.Index()].Person], 10)
	equal(t, g[0].playOn().table.Round, protocol.Round{})
	equal(t, g[0].table.Evening.Cup, nil)
}

func TestTheHostChangesACupAndGivesItUp(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	equal(t, g[0].send(request{Type: protocol.PlanCup, At: 1}).last().Code, protocol.OutOfPlace)
	g[0].cup(6).send(request{Type: protocol.PlanCup, At: 1, Game: flying.ID})
	equal(t, g[1].table.Game, flying.ID)
	equal(t, g[0].send(request{Type: protocol.PlanCup, At: 7}).last().Code, protocol.Malformed)
	equal(t, g[0].send(request{Type: protocol.PlanCup, At: 2, Game: "chess"}).last().Code, protocol.Malformed)

	w.finish(g[0].send(request{Type: protocol.Next, Game: lcr.ID, Start: true}), g[1], g[2])
	prints(t, g[1].plan(), "[Knockout Flying Chess Wild One-line Lotto Dots to win Knockout]")
	equal(t, g[0].send(request{Type: protocol.PlanCup, At: 1}).last().Code, protocol.Malformed)
	equal(t, g[0].send(request{Type: protocol.Next, Final: new(true)}).table.Round.Title, "Game 2 of 2: the final")

	before := g[0].points()
	equal(t, g[0].cup(0).table.Round, protocol.Round{})
	equal(t, g[1].points(), before)
}

func TestAnAbandonedGameOfACupIsPlayedAgain(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	g[0].cup(3).playOn().remove("Ana").remove("Ben").remove("Cleo")
	equal(t, g[0].table.Phase, protocol.Finished)
	equal(t, g[0].table.Round.Title, "Game 1 of 3")
	equal(t, g[0].table.Evening.Cup.Played+g[0].earned(), 0)
}

func TestACalledFinalIsForDoubleAndEndsTheEvening(t *testing.T) {
	h := newHouse(t, "Ada", "Ben", "Cleo")
	h.screen.stake("$1").send(request{Type: protocol.Next, Final: new(true)})
	equal(t, h.screen.send(request{Type: protocol.Next, Final: new(false)}).table.Round.Final, false)
	h.screen.send(request{Type: protocol.Next, Final: new(true), Start: true}).move()
	h.reopen()
	equal(t, h.screen.goOn(lcr.ID).table.Round.Title, "The final")
	h.finish(h.screen)
	tonight := h.screen.table.Evening
	equal(t, tonight.Ended && h.history[0].Final && h.history[0].Cup == "", true)
	equal(t, tonight.People[0].Points, 10)
	equal(t, h.screen.ask(protocol.Next).table.PlayedFor, "For $1 a chip.")
}

func TestBotsMakeUpACupsNumbersUntilPeopleCome(t *testing.T) {
	h := newHouse(t, "Ada")
	bots := func() int {
		return len(slices.DeleteFunc(slices.Clone(h.screen.table.Chairs), func(c protocol.Chair) bool { return c.Bot == rules.Person }))
	}
	h.screen.cup(3)
	equal(t, fmt.Sprint(len(h.screen.table.Chairs), bots()), "4 3")
	h.finish(h.screen.playOn())
	h.reopen()
	equal(t, h.screen.table.Game, flying.ID)
	h.invite("Ben")
	equal(t, bots(), 1)
	h.hello("Cleo").byCode(h.screen.table.LinkCode())
	equal(t, h.screen.chairs(), "Ada Ben Cleo")
	h.screen.playOn().remove("Cleo").ask(protocol.Restart)
	equal(t, fmt.Sprint(h.screen.table.Round.Number, len(h.screen.table.Players), bots()), "2 3 1")
	equal(t, h.screen.on(protocol.Next).cup(0).chairs(), "Ada Ben")
}

func TestAPlanThatIsNeverPlayedLapses(t *testing.T) {
	h := newHouse(t, "Ada", "Ben", "Cleo")
	h.screen.cup(9)
	h.wait(ledger.LongestBreak)
	h.reopen()
	equal(t, h.screen.table.Evening.Cup, nil)
}
