package room_test

import (
	"reflect"
	"slices"
	"testing"

	"lcr/game/room"
	"lcr/internal/night/cast"
	"lcr/internal/night/lobby"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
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

// hostParty makes the window the screen of a party of LCR, with some people at it.
func hostParty(t *testing.T, atScreen ...string) *evening {
	e := newEvening(t)
	for _, name := range atScreen {
		e.Settings.Party = e.Settings.Party.AddAnyway(party.Person{Name: name})
	}
	greeting := hello("Ada")
	greeting.Token = must(e.server.lobby.Host(e.server.now, lobby.Invitation{
		Party: e.Settings.Party, Evening: e.BeginEvening(), Game: lcr.ID,
	}))
	e.Scene = room.New(e.Stage, e.games, room.Entry{Address: "den:7777", Party: true}, e.connection)
	e.do(ada, greeting)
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
	e.frame(0, ui.Input{})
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
		e.settle() // A party's next table is held back for a moment.
		e.click(id)
		e.pass()
	}
}

func (e *evening) pass() {
	e.t.Helper()
	sent := e.sent
	e.sent = nil
	e.do(ada, sent...)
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
	e.wantText("Ben is here.")
	e.wantText("Code " + e.table.Code)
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
	e.use("remove")
	e.wantChairs("Dan")
	e.use("chair-1")
	e.do(dan, ask(protocol.Leave))
	e.wantScreen("lcr-party")
}

func TestTheWindowKeepsItsChairsAndRemembersItsGuests(t *testing.T) {
	e := hostParty(t, "Ann", "Bob", "Cy")
	e.arrive(ben, "Ben")
	e.use("chair-1", "move-right", "close", "chair-3", "remove")
	kept := e.Settings.Party
	if chairs, absent := namesOf(kept.Chairs), namesOf(kept.Absent()); !slices.Equal(chairs, []string{"Bob", "Ann"}) ||
		!slices.Equal(absent, []string{"Ben", "Cy"}) {
		t.Errorf("the chairs are %q, and the remembered %q", chairs, absent)
	}
	if code, secret := e.PartyCode(); code+protocol.SecretMark+secret != e.table.LinkCode() || !e.Inviting() {
		t.Errorf("it keeps %s and %s of %s", code, secret, e.table.LinkCode())
	}
	e.use("stop-inviting")
	e.wantText("Your guests are sent away.")
	e.Show(nil)
	if e.Inviting() {
		t.Error("a party that was stopped would be offered again")
	}
}

func TestAPartyGoesOnFromItsVictory(t *testing.T) {
	e := hostParty(t, "Ann", "Bob")
	e.arrive(ben, "Ben")
	e.do(ada, protocol.Request{Type: protocol.SetStake, Text: "$1"})
	e.use("start")
	e.wantText("For $1 a chip.")
	e.arrive(cleo, "Cleo")
	e.wantText("Waiting")
	e.finish()
	e.wantText("takes $9.")
	e.wantText("Bob starts")
	if own, hosted := e.Tonight(), e.table.Evening; own.Games != 1 || !reflect.DeepEqual(own.Payments, hosted.Payments) {
		t.Errorf("the window's evening is %+v, and the party's %+v", own, hosted)
	}
	e.settle()
	e.click("again")
	e.do(ada, e.sent[0])
	if e.FrontLayer() != "victory" {
		t.Errorf("%s flashes between two games", e.FrontLayer())
	}
	e.sent = e.sent[1:]
	e.pass()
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
	e.wantScreen("crowning")
	if !e.Evening().Ended || e.Evening().Games != 2 {
		t.Errorf("the window's evening is %+v", e.Evening())
	}
}

func TestTheHostRollsForSomebodyWhoIsAway(t *testing.T) {
	e := hostParty(t, "Ann", "Bob")
	e.arrive(ben, "Ben")
	e.use("chair-3", "first", "close", "start")
	e.settle()
	if roll, _ := e.control("roll"); !roll.Disabled {
		t.Error("the host can roll for a guest who is there")
	}
	e.drop(ben)
	e.wantText("Away")
	e.wantText("for Ben")
	e.use("roll")
	e.settle()
	e.use("moves")
	e.wantText("Played for Ben")
}

func TestAGuestHasTheHostsPowersOnlyAsHost(t *testing.T) {
	e := benHosts(t, protocol.Request{Party: true, Game: lcr.ID, Options: new(lcr.Options(lcr.Wild, 7))})
	powers := []string{"start", "add", "chair-1", "name-2", "tab-lotto", "chips", "players"}
	e.wantScreen("lcr-party")
	e.wantText("Wild")
	for _, id := range powers {
		if _, offered := e.control(id); offered {
			t.Errorf("a guest is offered %s", id)
		}
	}
	e.use("chair-2", string(cast.Panda), "close", "people")
	if _, offered := e.control("lock"); offered || e.table.Chairs[1].Character != cast.Panda {
		t.Errorf("Lock is offered: %t, and the chairs are %+v", offered, e.table.Chairs)
	}
	e.use("close")
	e.do(ben, ask(protocol.Leave))
	e.wantText("Ada is the host now.")
	for _, id := range powers {
		if _, offered := e.control(id); !offered {
			t.Errorf("the new host is not offered %s", id)
		}
	}
	e.use("people", "lock")
	if !e.table.Locked || e.table.Options.Number(lcr.ChipsKey) != 7 {
		t.Errorf("the table is %+v", e.table)
	}
}

func TestAPartyThatWasCutOffIsOfferedAsItWas(t *testing.T) {
	e := hostParty(t, "Ann")
	e.Scene = e.Kit(lcr.ID).Start // As after a crash, the room is not closed.
	e.wantScreen("lcr-setup")
	_, offered := e.control("resume-party")
	if _, filled := e.control("chair-2"); !offered || filled {
		t.Errorf("the start screen has %+v", e.Controls)
	}
	e.use("not-now", "start")
	e.wantScreen("lcr")
}

func TestAPartyCanBeEnteredFromTheLobbyBetweenGames(t *testing.T) {
	e := benHosts(t, protocol.Request{Party: true, Game: lotto.ID})
	e.begin()
	e.do(cleo, ask(protocol.Leave))
	e.do(ada, ask(protocol.Leave))
	e.pass()
	e.wantText(string(protocol.Finished))
	e.use("enter")
	e.wantChairs("Ben", "Ada")
}
