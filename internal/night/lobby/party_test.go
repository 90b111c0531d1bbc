package lobby_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
)

// party has the first of some people make a party, and the others come by its link.
func (w *world) party(game rules.GameID, people ...string) []*guest {
	host := w.hello(people[0]).send(request{Type: protocol.Create, Game: game, Party: true, Private: true})
	guests := []*guest{host}
	for _, name := range people[1:] {
		guests = append(guests, w.hello(name).byCode(host.table.LinkCode()))
	}
	return guests
}

// playGame takes a party through its next game of turns, and returns the winner's name.
func (w *world) playGame(guests ...*guest) string {
	guests[0].ask(protocol.Next).ask(protocol.StartNow)
	w.playOut(guests...)
	return guests[0].winner()
}

func (g *guest) winner() string { return g.names()[g.overview().Winner.Index()] }

func (g *guest) next(game rules.GameID) *guest {
	return g.send(request{Type: protocol.Next, Game: game})
}

func (g *guest) remove(name string) *guest { return g.send(request{Type: protocol.Remove, Name: name}) }

func (g *guest) stake(text string) *guest {
	return g.send(request{Type: protocol.SetStake, Text: text})
}

func (g *guest) chair(r request) *guest {
	r.Type = protocol.SetChair
	return g.send(r)
}

// chairs names a party's people in order, with those who have no seat in this game in brackets.
func (g *guest) chairs() string {
	var names []string
	for _, chair := range g.table.Chairs {
		if chair.Seat == rules.Nobody {
			chair.Name = "(" + chair.Name + ")"
		}
		names = append(names, chair.Name)
	}
	return strings.Join(names, " ")
}

// chairOf is the chair of a name.
func (g *guest) chairOf(name string) protocol.Chair {
	g.w.t.Helper()
	at := g.table.People().ChairNamed(name)
	if at < 0 {
		g.w.t.Fatalf("%s is not among %s", name, g.chairs())
	}
	return g.table.Chairs[at]
}

func (g *guest) person(name string) party.ID {
	g.w.t.Helper()
	return g.chairOf(name).Person.ID
}

// about sends a request that names a person.
func (g *guest) about(ask protocol.Ask, id party.ID) *guest {
	return g.send(request{Type: ask, Person: id})
}

func (g *guest) rename(name, to string) *guest { return g.chair(request{Name: name, Rename: &to}) }

// enterAs answers "Is this you?" at a host's party.
func (g *guest) enterAs(host *guest, id party.ID) *guest {
	return g.send(request{Type: protocol.Enter, Code: host.table.LinkCode(), Person: id})
}

// news is all that a guest has been told of the people, since their last request or the last look at it.
func (g *guest) news() string {
	var texts []string
	for _, m := range g.inbox {
		if m.Text != "" && (m.Type == protocol.Seated || m.Type == protocol.Free) {
			texts = append(texts, m.Text)
		}
	}
	g.inbox = nil
	return strings.Join(texts, " ")
}

func (g *guest) said(sentence string) bool {
	return slices.ContainsFunc(g.events, func(e rules.Event) bool { return strings.Contains(e.Text, sentence) })
}

func TestAPartyKeepsItsCodeChairsAndCharactersFromGameToGame(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	equal(t, slices.Contains(g[0].me.Features, protocol.Parties), true)
	equal(t, g[0].news(), "Ben is here. Cleo is here.")
	first := *g[0].table
	for i, game := range []rules.GameID{lcr.ID, flying.ID, lotto.ID, lcr.ID} {
		before := g[0].table.ID
		g[0].next(game)
		w.wait(2 * time.Hour) // No countdown, and no deletion.
		for _, who := range g {
			at := who.table
			equal(t, at.ID > before && at.Game == game && at.Phase == protocol.Waiting && at.TotalMs == 0, true)
			equal(t, at.LinkCode(), first.LinkCode())
			equal(t, slices.Equal(at.People().Chairs, first.People().Chairs), true)
			equal(t, at.FirstChair, i%3)
			equal(t, at.First, first.Chairs[i%3].Name)
			equal(t, at.Players[0].Character, first.Chairs[i%3].Character)
		}
		g[0].ask(protocol.StartNow)
		if game == lotto.ID {
			w.win(g[1])
		} else {
			w.playOut(g...)
		}
		w.wait(2 * time.Hour)
		equal(t, g[2].table.Phase, protocol.Finished)
		equal(t, g[2].table.Evening.Games, i+1)
	}
}

func TestNextKeepsTheOptionsUnlessItBringsOthers(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	wild := lcr.Options(lcr.Wild, 4)
	g[0].send(request{Type: protocol.Next, Options: &wild})
	w.playGame(g...)
	equal(t, g[1].table.Options.Same(wild), true)
	equal(t, g[0].next("chess").last().Code, protocol.Malformed)

	equal(t, g[1].ask(protocol.Rematch).table.Phase, protocol.Finished)
	equal(t, g[0].ask(protocol.Rematch).table.Phase, protocol.Waiting)
	equal(t, g[2].table.Options.Same(wild), true)
}

func TestALatecomerWatchesAndHasAChairInTheNextGame(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	g[0].ask(protocol.StartNow)
	dev := w.hello("Dev").byCode(g[0].table.Code)
	equal(t, g[0].news(), "Dev is here, and has a chair in the next game.")
	equal(t, dev.chairs(), "Ana Ben Cleo (Dev)")
	equal(t, dev.move().last().Code, protocol.NotYourSeat)
	w.playOut(g...)
	equal(t, dev.record != nil, true)
	equal(t, g[0].ask(protocol.Next).chairs(), "Ana Ben Cleo Dev")
	equal(t, dev.table.Evening.Games, 1)
}

func TestALatecomerJoinsLottoAtOnceButALeaverWaits(t *testing.T) {
	w := newWorld(t)
	g := w.party(lotto.ID, "Ana", "Ben", "Cleo")
	g[0].chair(request{Name: "Ben", Rename: new("Benny")}).ask(protocol.StartNow)
	g[1].ask(protocol.Leave)
	dev := w.hello("Dev").byCode(g[0].table.Code)
	equal(t, dev.table.Players[3].Character, cast.Nth(3)) // Not the leaver's.
	g[1].byCode(g[0].table.Code)
	equal(t, dev.chairs(), "Ana Cleo Dev (Benny)")
	w.win(dev)
	equal(t, dev.table.Evening.Wins(dev.person("Dev")), 1)
}

func TestInLottoOnePersonPlaysAtEachDevice(t *testing.T) {
	w := newWorld(t)
	g := w.party(lotto.ID, "Ana", "Ben")
	equal(t, g[0].send(request{Type: protocol.AddSeat, Name: "Gran"}).chairs(), "Ana Ben (Gran)")
	w.win(g[0].ask(protocol.StartNow))
	equal(t, g[0].ask(protocol.Next).chairs(), "(Ana) Ben Gran")
	equal(t, g[0].chair(request{Name: "Ana", Pick: party.Plays}).chairs(), "Ana Ben (Gran)")
}

func TestAGuestBeyondTheLastChairWatches(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, slices.Repeat([]string{"P"}, party.MaxChairs)...)
	late := w.hello("Zoë").byCode(g[0].table.Code)
	equal(t, late.news(), "All 20 chairs are taken, so Zoë watches.")
	equal(t, late.table.Onlookers[0].Name, "Zoë")
	equal(t, g[0].ask(protocol.AddBot).last().Code, protocol.GameFull)
}

func TestAGuestPicksOnlyAFreeCharacterForTheirOwnChair(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben")
	cleo := w.hello("Cleo").send(request{Type: protocol.Enter, Code: g[0].table.Code, Character: cast.Nth(9)})
	equal(t, cleo.table.Chairs[2].Character, cast.Nth(9))
	equal(t, g[1].chair(request{Name: "Ben", Character: cast.Nth(9)}).last().Code, protocol.OutOfPlace)
	equal(t, g[1].chair(request{Name: "Ana", Character: cast.Nth(8)}).last().Code, protocol.NotCreator)
	equal(t, g[1].chair(request{Name: "Ben", Character: cast.Nth(8)}).table.Players[1].Character, cast.Nth(8))

	cleo.ask(protocol.Leave).byCode(g[0].table.Code)
	equal(t, cleo.table.Chairs[2].Character, cast.Nth(9))
}

func TestAListingShowsNothingThatIsThePartysOwn(t *testing.T) {
	w := newWorld(t)
	host := w.hello("Ana").send(request{Type: protocol.Create, Game: lcr.ID, Party: true}).stake("$1")
	host.ask(protocol.AddSeat).ask(protocol.AddSeat)
	w.hello("Ben").send(request{Type: protocol.Watch, Code: host.table.Code})
	w.playGame(host)
	lists := w.hello("Stranger").send(request{Type: protocol.Browse, Table: host.table.ID}).lists
	seen := lists.Selected
	equal(t, seen.Party && lists.Tables[0].Party, true)
	equal(t, seen.Code+seen.Secret+seen.First+seen.PlayedFor, "")
	equal(t, seen.Chairs == nil && seen.Onlookers == nil && seen.Evening == nil, true)
}
