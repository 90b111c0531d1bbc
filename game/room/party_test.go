package room_test

import (
	"slices"
	"testing"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/night/cast"
	"lcr/internal/night/lobby"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

// The connections of other people.
const ben, cleo, dan lobby.Conn = 2, 3, 4

// evening is a window that is wired to a real lobby, as Ada.
type evening struct {
	*window
	server *server
	// table is the last that Ada was sent.
	table *protocol.Table
}

func newEvening(t *testing.T) *evening { return &evening{window: newWindow(t), server: newServer(1)} }

// hostParty makes the window the host and screen of a party of LCR on a server, with some people at it.
func hostParty(t *testing.T, atScreen ...string) *evening {
	e := newEvening(t)
	e.do(ada, hello("Ada"), protocol.Request{Type: protocol.Create, Game: lcr.ID, Party: true, Screen: true})
	for _, name := range atScreen {
		e.do(ada, protocol.Request{Type: protocol.AddSeat, Name: name})
	}
	e.settle()
	return e
}

// benHosts seats Ada and Cleo at a table that Ben has made.
func benHosts(t *testing.T, create protocol.Request) *evening {
	e := newEvening(t)
	create.Type = protocol.Create
	e.do(ben, hello("Ben"), create)
	e.do(ada, hello("Ada"), enterFirst())
	e.do(cleo, hello("Cleo"), enterFirst())
	return e
}

func enterFirst() protocol.Request { return protocol.Request{Type: protocol.Enter, Table: 1} }

// do makes somebody's requests, and shows the window what comes of them.
func (e *evening) do(from lobby.Conn, requests ...protocol.Request) {
	e.t.Helper()
	e.show(e.server.do(from, requests...))
}

func (e *evening) show(messages []protocol.Message) {
	e.t.Helper()
	for _, m := range messages {
		if m.Type == protocol.Seated {
			e.table = m.Table
		}
	}
	e.hear(messages...)
	e.Frame(0, ui.Input{})
}

func (e *evening) arrive(from lobby.Conn, name string) {
	e.do(from, hello(name), protocol.Request{Type: protocol.Enter, Code: e.table.Code})
}

func (e *evening) drop(who lobby.Conn) {
	e.server.lobby.Drop(e.server.now, who)
	e.do(who)
}

// use clicks some controls, and passes on what each sends.
func (e *evening) use(ids ...string) {
	e.t.Helper()
	for _, id := range ids {
		e.settle()
		e.click(id)
		e.pass()
	}
}

// pass hands the lobby what the window has sent, until it has no more to say.
func (e *evening) pass() {
	e.t.Helper()
	for len(e.sent) > 0 {
		sent := e.sent
		e.sent = nil
		e.do(ada, sent...)
	}
}

// finish plays the game to its end.
func (e *evening) finish() {
	for e.table.Phase != protocol.Finished {
		e.do(ada, protocol.Request{Type: protocol.SetTurnTime, Seconds: protocol.MinTurnSeconds})
		e.show(e.server.tick())
	}
	e.settle()
	e.settle()
}

func (e *evening) wantScreen(name string) {
	e.t.Helper()
	if screen := e.settle(); screen != name {
		e.t.Fatalf("the screen is %s, not %s", screen, name)
	}
}

func (e *evening) wantChairs(want ...string) {
	e.t.Helper()
	if got := namesOf(e.table.People().Chairs); !slices.Equal(got, want) {
		e.t.Fatalf("the chairs are %q, not %q", got, want)
	}
}

func namesOf(people []party.Person) (all []string) {
	for _, person := range people {
		all = append(all, person.Name)
	}
	return all
}

func TestTheStartScreenChangesAHostedParty(t *testing.T) {
	e := hostParty(t, "Ann", "Bob")
	e.arrive(ben, "Ben")
	e.Pass(time.Second) // A newcomer is out of sight while the others make way. News would still stand.
	e.WantText("Ben")
	if e.Shows("is here") {
		t.Error("an arrival is told, and not only shown")
	}
	e.WantText("Code " + e.table.Code)
	e.use("chair-3", "move-left", "first", "close", "chair-1", string(cast.Panda), "easy", "close", "players-more")
	e.wantChairs("Ann", "Ben", "Bob", cast.Fox.Name(lang.English))
	if ann := e.table.Chairs[0]; e.table.First != "Ben" || ann.Character != cast.Panda || ann.Bot != rules.Easy {
		t.Errorf("%s is first, and Ann is %+v", e.table.First, ann)
	}
	e.use("players-less", "players-less", "chips-more", "house-rules", "wild", "close")
	e.wantChairs("Ann", "Ben")
	if want := lcr.Options(lcr.Wild, 4); !e.table.Options.Same(want) {
		t.Errorf("the options are %v, not %v", e.table.Options, want)
	}
	e.use("tab-lotto")
	e.wantScreen("lotto-party")
	e.use("tab-lcr")
	if e.table.Options.Number(lcr.ChipsKey) != 4 {
		t.Errorf("after another game the options are %v", e.table.Options)
	}
}

func TestAnOpenChairStaysWithItsPersonWhenOthersLeave(t *testing.T) {
	e := hostParty(t)
	e.arrive(ben, "Ben")
	e.arrive(cleo, "Cleo")
	e.arrive(dan, "Dan")
	e.use("chair-2")
	e.do(ben, ask(protocol.Leave))
	e.use("remove", "yes")
	e.wantChairs("Dan")
	e.use("chair-1")
	e.do(dan, ask(protocol.Leave))
	e.wantScreen("lcr-party")
}

func TestAPartyGoesOnFromItsVictory(t *testing.T) {
	e := hostParty(t, "Ann", "Bob")
	e.arrive(ben, "Ben")
	e.do(ada, protocol.Request{Type: protocol.SetStake, Text: "$1"})
	e.use("start")
	e.WantText("For $1 a chip.")
	e.arrive(cleo, "Cleo")
	e.WantText("Waiting")
	e.finish()
	e.WantText("takes $9.")
	e.WantText("Bob starts")
	e.use("again")
	if e.table.Phase != protocol.Playing || len(e.table.Players) != 4 || e.table.Players[0].Name != "Bob" {
		t.Fatalf("the next game is %+v", e.table)
	}
	before := e.table.ID
	e.use("pause", "restart", "yes")
	if e.table.ID == before || e.table.Phase != protocol.Playing {
		t.Fatalf("after Restart the table is %+v", e.table)
	}
	e.finish()
	e.use("other-game", "tab-flying-chess")
	e.wantScreen("flying-chess-party")
	e.use("start", "pause", "other-game", "yes", "tonight", "end-evening", "yes")
	e.wantScreen("finale")
	if tonight := e.table.Evening; !tonight.Ended || tonight.Games != 2 {
		t.Errorf("the evening is %+v", tonight)
	}
}

func TestTheHostRollsForSomebodyWhoIsAway(t *testing.T) {
	e := hostParty(t, "Ann", "Bob")
	e.arrive(ben, "Ben")
	e.use("chair-3", "first", "close", "start")
	e.settle()
	if roll, _ := e.Control("roll"); !roll.Disabled {
		t.Error("the host can roll for a guest who is there")
	}
	e.drop(ben)
	e.WantText("Away")
	e.WantText("for Ben")
	e.use("roll")
	e.settle()
	e.use("moves")
	e.WantText("Played for Ben")
}

func TestAGuestHasTheHostsPowersOnlyAsHost(t *testing.T) {
	e := benHosts(t, protocol.Request{Party: true, Game: lcr.ID, Options: new(lcr.Options(lcr.Wild, 7))})
	powers := []string{"start", "add", "chair-1", "name-2", "games", "chips", "players"}
	e.wantScreen("lcr-party")
	e.WantText("Wild")
	for _, id := range powers {
		if _, offered := e.Control(id); offered {
			t.Errorf("a guest is offered %s", id)
		}
	}
	e.use("chair-2", string(cast.Panda), "close", "people")
	if _, offered := e.Control("lock"); offered || e.table.Chairs[1].Character != cast.Panda {
		t.Errorf("Lock is offered: %t, and the chairs are %+v", offered, e.table.Chairs)
	}
	e.use("close")
	e.do(ben, ask(protocol.Leave))
	e.WantText("Ada is the host now.")
	for _, id := range powers {
		if _, offered := e.Control(id); !offered {
			t.Errorf("the new host is not offered %s", id)
		}
	}
	e.use("people", "lock")
	if !e.table.Locked || e.table.Options.Number(lcr.ChipsKey) != 7 {
		t.Errorf("the table is %+v", e.table)
	}
}

func TestAPartyCanBeEnteredFromTheLobbyBetweenGames(t *testing.T) {
	e := benHosts(t, protocol.Request{Party: true, Game: lotto.ID})
	e.begin()
	e.do(cleo, ask(protocol.Leave))
	e.do(ada, ask(protocol.Leave))
	e.pass()
	e.WantText(string(protocol.Finished))
	e.use("enter")
	e.wantChairs("Ben", "Ada")
}

func TestTwoPressesOnStartAskForOneGame(t *testing.T) {
	e := hostParty(t, "Ann", "Bob", "Cy")
	e.Click("start", "start")
	if starts := e.takeSent(protocol.StartNow); len(starts) != 1 {
		t.Errorf("they sent %+v", starts)
	}
}

func TestTheRoundANoteAndWhoWaitsAreReadableTogether(t *testing.T) {
	e := hostParty(t)
	e.arrive(ben, "Ben")
	e.arrive(cleo, "Cleo")
	e.do(ada, protocol.Request{Type: protocol.AddSeat, Name: "Ann"}, protocol.Request{Type: protocol.PlanCup, Games: 3})
	e.do(ada, protocol.Request{Type: protocol.SetChair, Name: "Ben", First: true}, ask(protocol.StartNow))
	e.settle()
	e.arrive(dan, "Dan")
	e.drop(ben)
	wantCorner := func(more ...string) {
		t.Helper()
		e.settle()
		for _, words := range append(more, "Game 1 of 3", "Waiting") {
			e.WantText(words)
		}
		for _, fault := range harness.Untidy(inspect.Screen{Width: e.Size.X, Height: e.Size.Y, Texts: e.Texts, Controls: e.Controls}) {
			t.Error(fault)
		}
	}
	wantCorner("Ben is away: played in")
	e.Press(ui.AutoRoll)
	wantCorner("Ben is away: played in", "Stop Auto-roll")
	e.use("pause-all")
	wantCorner("Resume")
}

func TestTheChairOfADeadPhoneIsPlayedAtTheScreenUntilItIsClaimed(t *testing.T) {
	e := hostParty(t, "Ann", "Bob")
	e.arrive(ben, "Ben")
	e.use("chair-3", "first", "close", "start", "pause", "people", "person-3")
	person, screen := e.table.Chairs[2].Person.ID, e.table.Chairs[0].ID
	e.do(ada, protocol.Request{Type: protocol.ToScreen, Person: person})
	if e.Offers("to-screen-3") || e.table.Chairs[2].ID == screen {
		t.Fatal("the chair of a guest who is there can be taken")
	}
	e.drop(ben)
	if e.settle(); e.Shows("Guest") {
		t.Errorf("somebody who is away is called a guest: %q", e.Words())
	}
	e.use("to-screen-3", "close")
	if roll, _ := e.Control("roll"); roll.Disabled || e.Shows("Away") || e.table.Chairs[2].ID != screen || e.table.TotalMs != 0 {
		t.Fatalf("Ben does not play at the screen: %+v", e.table)
	}
	e.do(cleo, hello(""), protocol.Request{Type: protocol.Enter, Code: e.table.Code, Person: person})
	e.wantChairs("Ann", "Bob", "Ben")
	if chair := e.table.Chairs[2]; chair.ID == screen || chair.Away || chair.Seat == rules.Nobody {
		t.Errorf("after the claim the chair is %+v", chair)
	}
}
