package lobby_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/text/lang"
)

// crews names the members seat by seat.
func (g *guest) crews() string {
	var crews []string
	for _, player := range g.table.Players {
		crew := ""
		for _, member := range player.Everyone() {
			crew += member.Name
		}
		crews = append(crews, crew)
	}
	return strings.Join(crews, " ")
}

// pickCrews picks the crews of people whose names are single letters.
func (g *guest) pickCrews(crews string) *guest {
	for i, crew := range strings.Fields(crews) {
		for _, name := range crew {
			g.chair(request{Name: string(name), Crew: new(i + 1)})
		}
	}
	equal(g.w.t, g.crews(), crews)
	return g
}

func (g *guest) actor() protocol.Player { return g.table.Players[g.overview().Turn.Index()].Actor() }

// step has the device of whoever is to act make their move.
func step(guests []*guest) {
	guests[slices.IndexFunc(guests, func(g *guest) bool { return g.me.Player == guests[0].actor().ID })].move()
}

// rollers plays on until seat 1 has rolled so often, and is to roll again. It says who rolled.
func rollers(guests []*guest, rolls int) (names string) {
	for host := guests[0]; ; step(guests) {
		if view := host.overview(); view.Turn == 1 && len(view.Choices) == 0 {
			if len(names) == rolls {
				return names
			}
			equal(host.w.t, view.Prompt, host.actor().Name+" to roll the die.")
			names += host.actor().Name
		}
	}
}

// crewed starts a game in which A, B and C share seat 1.
func (w *world) crewed() []*guest {
	g := w.party(flying.ID, "A", "B", "C", "D", "E", "F")
	g[0].pickCrews("ABC D E F").ask(protocol.StartNow)
	return g
}

func TestEverybodyFliesAndCrewsAreDealtAnewUnlessPicked(t *testing.T) {
	w := newWorld(t)
	g := w.party(flying.ID, strings.Split("ABCDEFGHIJK", "")...)
	g[10].drop()
	w.wait(4 * time.Minute)
	equal(t, g[0].chairs(), "A B C D E F G H I J K")
	equal(t, len(g[0].table.UpNext.Absent), 0)

	seen := map[string]bool{}
	for range 10 {
		seen[g[0].ask(protocol.Next).crews()] = true
	}
	equal(t, len(seen) > 1, true)
	g[0].chair(request{Name: "B", Crew: new(2)}).chair(request{Name: "C", Crew: new(2)})
	for range 10 {
		equal(t, g[0].ask(protocol.Next).chairOf("B").Seat, g[0].chairOf("C").Seat)
	}
	equal(t, g[0].ask(protocol.DealCrews).chairOf("B").Crew, 0)
	equal(t, g[0].chair(request{Name: "B", Crew: new(5)}).last().Code, protocol.Malformed)
	equal(t, g[1].chair(request{Name: "B", Crew: new(1)}).last().Code, protocol.NotCreator)
}

func TestAMoveChangesNobodyElsesCrewAndNoCrewsName(t *testing.T) {
	host := newWorld(t).party(flying.ID, strings.Split("ABCDEFGHIJK", "")...)[0]
	crews := strings.Fields(host.crews())
	moved := crews[1][1:2]
	crews[1], crews[3] = strings.Replace(crews[1], moved, "", 1), crews[3]+moved
	equal(t, host.chair(request{Name: moved, Crew: new(host.table.Setup().Chair(4) + 1)}).crews(), strings.Join(crews, " "))
}

func TestRestartKeepsTheCrews(t *testing.T) {
	host := newWorld(t).party(flying.ID, strings.Split("ABCDEFGHIJK", "")...)[0]
	dealt := host.ask(protocol.StartNow).crews()
	equal(t, host.ask(protocol.Restart).crews(), dealt)
}

func TestPicksPlacesAndAnOrderWorkWithCrews(t *testing.T) {
	host := newWorld(t).party(flying.ID, "A", "B", "C", "D", "E", "F")[0].pickCrews("AB CD E F")
	equal(t, host.send(request{Type: protocol.Arrange, Order: []rules.Seat{3, 1, 2, 4}}).crews(), "E AB CD F")
	equal(t, host.chair(request{Name: "D", First: true}).crews(), "DC F E AB")
	equal(t, host.send(request{Type: protocol.Remove, Seat: 1}).last().Type, protocol.Refused)
	equal(t, host.chair(request{Name: "B", Pick: party.Watches}).crews(), "DC F E A")
	equal(t, host.chair(request{Name: "C", Pick: party.Watches}).chairs(), "A (B) (C) D E F")
	equal(t, host.chair(request{Name: "B", Pick: party.Plays}).chairs(), "A B (C) D E F")
}

func TestACrewRollsInRotationAndPassesOverWhoeverIsAway(t *testing.T) {
	w := newWorld(t)
	g := w.crewed()
	equal(t, g[1].move().last().Code, protocol.NotYourTurn)
	equal(t, rollers(g, 4), "ABCA")
	g[1].drop()
	equal(t, g[0].table.Players[0].ID, g[2].me.Player)
	equal(t, g[0].table.TotalMs, 0)
	equal(t, rollers(g, 3), "CAC")
	g[1] = g[1].resume()
	equal(t, rollers(g, 2), "AB")
	w.playOut(g...)

	var told, retold []string
	for _, e := range g[0].events {
		told = append(told, strings.TrimSuffix(e.Text, " Played for B, who is away."))
	}
	must(table.Retell(g[0].kept(), nil, lang.English, func(update table.Update) {
		for _, e := range update.Events {
			retold = append(retold, e.Text)
		}
	}))
	equal(t, strings.Join(retold, "\n"), strings.Join(told, "\n"))
	equal(t, g[0].said("C rolls a") && g[0].said("Played for B, who is away."), true)
}

func TestAWholeCrewThatIsAwayIsPlayedFor(t *testing.T) {
	w := newWorld(t)
	g := w.party(flying.ID, "A", "B", "C", "D", "E")
	g[0].pickCrews("A BC D E").ask(protocol.StartNow)
	g[1].drop()
	g[2].drop()
	for g[0].overview().Turn == 1 {
		g[0].move()
	}
	equal(t, g[0].table.Players[1].Away, true)
	w.after(protocol.DefaultTurnSeconds*time.Second, g[0].movesTo(g[0].overview().Moves+1))
	equal(t, g[0].said("Played for B, who is away."), true)
}

func TestAllOfACrewShareItsWin(t *testing.T) {
	w := newWorld(t)
	g := w.party(flying.ID, "A", "B", "C", "D", "E", "F", "G", "H")
	w.playOut(append([]*guest{g[0].ask(protocol.StartNow)}, g[1:]...)...)
	winner := g[0].overview().Winner
	for _, chair := range g[0].table.Chairs {
		equal(t, g[0].table.Evening.Wins(chair.Person.ID) == 1, chair.Seat == winner)
	}
	crew := g[0].table.Players[winner.Index()].Members
	equal(t, g[0].overview().Prompt, crew[0].Name+"'s crew wins!")
	prints(t, w.scores[0].Players[winner.Index()].Crew, "["+crew[0].Name+" "+crew[1].Name+"]")
}

func TestAMemberIsRenamedClaimedRemovedAndLetBackInPlay(t *testing.T) {
	w := newWorld(t)
	g := w.crewed()
	equal(t, g[0].rename("B", "X").crews(), "AXC D E F")
	g[2].drop()
	g[2] = w.hello("").enterAs(g[0], g[0].person("C"))
	equal(t, rollers(g, 3), "AXC")

	x := g[0].person("X")
	equal(t, strings.HasPrefix(g[0].about(protocol.AskLeaving, x).last().Leaving.Text, "The rest of the crew flies on."), true)
	equal(t, g[0].remove("X").news(), "X was removed.")
	equal(t, rollers(g, 2), "AC")
	g[0].about(protocol.LetBack, x)
	g[2].ask(protocol.Leave)
	equal(t, rollers(g, 3), "AXA")
	equal(t, len(w.lobby.Faults()), 0)
}

func TestTheRightMemberRollsAfterAServersRestart(t *testing.T) {
	w, d := storingWorld(t)
	g := w.party(flying.ID, "A", "B", "C", "D", "E", "F")
	d.compareAcrossRestart(w, g)
	g[0].pickCrews("ABC D E F").ask(protocol.StartNow)
	g[1].drop()
	equal(t, rollers(g, 2), "AC")
	d.compareAcrossRestart(w, g)
	equal(t, rollers(g, 3), "ABC")
}

func TestTheRightMemberRollsAfterABreakAndOnALentChair(t *testing.T) {
	h := newHouse(t, "A", "B", "D", "E", "F")
	g := h.invite("C")
	h.screen.next(flying.ID).pickCrews("ABC D E F").ask(protocol.StartNow).lend("B", g[1])
	g[1].drop()
	equal(t, rollers(g, 3), "ABA")
	h.reopen()
	h.resume(g)
	equal(t, h.screen.actor().ID, g[1].me.Player)
	equal(t, rollers(g, 3), "BCA")
}
