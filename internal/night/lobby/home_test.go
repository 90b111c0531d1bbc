package lobby_test

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"testing"
	"time"

	"lcr/internal/night/cast"
	"lcr/internal/night/ledger"
	"lcr/internal/night/lobby"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
)

const homeSeed = 7

// house is a window's own lobby, with its screen and the history that it has written.
type house struct {
	*world
	screen  *guest
	history []record.Record
}

// newHouse opens a window with some people in their chairs. An empty name is a chair that nobody has named.
func newHouse(t testing.TB, people ...string) *house {
	h := &house{world: newWorld(t)}
	h.drained = func(out lobby.Output) { h.history = append(h.history, out.Results...) }
	var stored lobby.Household
	for _, name := range people {
		stored.Party = stored.Party.AddAnyway(party.Person{Name: name})
	}
	h.open(stored)
	return h
}

func (h *house) open(stored lobby.Household) {
	var token string
	h.lobby, token = lobby.NewAtHome(h.now, table.NewDice(new(uint64(homeSeed))), stored, lobby.Opening{Game: lcr.ID})
	h.screen = h.dial().send(request{Type: protocol.Hello, Version: protocol.Version, Token: token})
}

// files is the household as it comes back from the disk.
func (h *house) files() (stored lobby.Household) {
	kept := h.lobby.Household()
	saves := kept.Saves
	kept.Saves = nil
	equal(h.t, json.Unmarshal(must(json.Marshal(kept)), &stored), nil)
	stored.Saves = map[rules.GameID]record.Record{}
	for game, save := range saves {
		stored.Saves[game] = must(record.Decode(must(record.Encode(save))))
	}
	return stored
}

// reopen is a Quit or a crash, and another start.
func (h *house) reopen() { h.open(h.files()) }

// do calls one of the lobby's methods for a window.
func (h *house) do(act func(*lobby.Lobby, time.Time)) {
	act(h.lobby, h.now)
	h.deliver()
}

// invite lets in some new guests, and returns them after the screen.
func (h *house) invite(people ...string) []*guest {
	h.do((*lobby.Lobby).Invite)
	guests := []*guest{h.screen}
	for _, name := range people {
		guests = append(guests, h.hello(name).byCode(h.screen.table.LinkCode()))
	}
	return guests
}

// resume goes on after a break, and has the phones dial again.
func (h *house) resume(guests []*guest) {
	h.do((*lobby.Lobby).Resume)
	guests[0] = h.screen
	for i := 1; i < len(guests); i++ {
		guests[i] = guests[i].resume()
	}
}

func (g *guest) shown() *guest {
	return g.send(request{Type: protocol.Shown, Turn: g.overview().Moves})
}

func (g *guest) goOn(game rules.GameID) *guest {
	return g.send(request{Type: protocol.Continue, Game: game})
}

func TestAFirstStartSetsOutSpareChairsThatGiveWayToGuests(t *testing.T) {
	h := newHouse(t)
	equal(t, len(h.screen.table.Chairs), lcr.Game().UsualPlayers)
	equal(t, len(h.files().Party.Chairs), 0)
	equal(t, len(h.screen.next(flying.ID).table.Chairs), flying.MaxPlayers)

	h = newHouse(t, "Gran")
	equal(t, h.screen.chairs(), "Gran Hopper Hoot")
	h.screen.chair(request{Name: "Hoot", Character: cast.Pig})
	equal(t, h.invite("Ana", "Ben")[1].chairs(), "Gran Ana Truffle Ben")

	h = newHouse(t, "Gran")
	h.playGame(h.screen)
	equal(t, h.invite("Ana")[1].chairs(), "Gran Hopper Hoot (Ana)")
}

func TestInvitingPhonesKeepsTheChairsTheEveningAndTheGame(t *testing.T) {
	h := newHouse(t, "Gran", "Pop", "Mia")
	winner := h.playGame(h.screen)
	h.screen.send(request{Type: protocol.Next, Start: true}).move()
	g := h.invite("Ana")
	equal(t, g[1].chairs(), "Gran Pop Mia (Ana)")
	prints(t, g[1].names(), "[Pop Mia Gran]")
	equal(t, g[1].table.Evening.Wins(g[1].person(winner)), 1)
	mia := h.hello("").enterAs(h.screen, h.screen.person("Mia"))
	h.playOut(h.screen, mia)
	equal(t, len(h.history) == 2 && h.history[0].Evening == h.history[1].Evening, true)
	equal(t, mia.table.Evening.Games, 2)

	h.screen.about(protocol.TakeBack, h.screen.person("Mia"))
	equal(t, mia.isFree() && h.screen.chairOf("Mia").ID == h.screen.me.Player, true)
	equal(t, h.screen.remove("Gran").remove("Pop").remove("Mia").ask(protocol.Next).chairs(), "Ana")
	equal(t, len(h.screen.table.Onlookers), 0)
	equal(t, h.screen.ask(protocol.Leave).last().Code, protocol.OutOfPlace)
}

func TestTheCodeIsKeptIfItIsWellFormed(t *testing.T) {
	h := newHouse(t)
	link := h.invite()[0].table.LinkCode()
	h.reopen()
	equal(t, h.screen.table.LinkCode(), link)
	stored := h.files()
	stored.Guests.Code = "short"
	h.open(stored)
	equal(t, len(h.screen.table.Code), protocol.CodeLength)
}

func TestAChairWithNoNameKeepsItsScoreOnlyForTheEvening(t *testing.T) {
	h := newHouse(t, "", "", "Ada")
	h.playGame(h.screen.stake("$1"))
	before, ada, unnamed := h.screen.standings(), h.screen.person("Ada"), h.screen.person("Hopper")
	h.screen.chair(request{Name: "Rusty", Character: cast.Frog}).send(request{Type: protocol.Speak, Language: "de"})
	equal(t, h.screen.chairs(), "Hüpfer Fuchsi Ada")
	h.reopen()
	equal(t, h.screen.chairs(), "Hopper Rusty Ada")
	equal(t, h.screen.person("Rusty"), unnamed)
	equal(t, h.screen.standings(), before)

	h.now = h.now.Add(24 * time.Hour)
	h.reopen()
	equal(t, h.screen.person("Ada") == ada && h.screen.person("Rusty") != unnamed, true)
	equal(t, len(h.screen.table.Evening.Earlier[0].Payments), 2)
	equal(t, h.screen.table.PlayedFor, "For $1 a chip.")
}

func TestABreakKeepsEverything(t *testing.T) {
	for _, game := range []rules.GameID{lcr.ID, flying.ID, lotto.ID} {
		h := newHouse(t)
		g := h.invite("Ana", "Ben", "Cleo", "Dev")
		h.screen.stake("$1")
		h.playGame(g...)
		h.screen.on(protocol.Lock).next(game).ask(protocol.StartNow)
		h.wait(10 * time.Second)
		state := func() string {
			ana := g[1].table
			return string(must(json.Marshal([]any{ana.LinkCode(), ana.Chairs, ana.View, ana.Evening, ana.Stake, ana.Locked})))
		}
		before, grid := state(), g[1].grid

		h.reopen()
		h.reopen()
		equal(t, h.lobby.OnBreak() && h.lobby.Idle(), true)
		h.resume(g)
		equal(t, state(), before)
		if game == lotto.ID {
			equal(t, g[1].grid, grid)
			h.win(g[1:]...)
		}
		h.playOut(g...)
		prints(t, []any{game, len(h.history), len(h.files().Saves)}, "["+string(game)+" 2 0]")
	}
}

func TestABreakJustAfterAWinKeepsTheWinAndTheGuests(t *testing.T) {
	h := newHouse(t)
	g := h.invite("Ana", "Ben")
	h.screen.next(flying.ID)
	h.playGame(g...)
	h.screen.ask(protocol.EndEvening)
	h.reopen()
	h.resume(g)
	equal(t, g[1].table.Game == flying.ID && g[1].table.Evening.Games == 1 && g[1].table.Evening.Ended, true)
	equal(t, h.screen.chairOf("Ben").ID, g[2].me.Player)
}

func TestAGuestWithNoNameKeepsTheirChairThroughALongBreak(t *testing.T) {
	h := newHouse(t, "Gran", "Pop")
	g := h.invite("Ana")
	name := g[1].rename("Ana", "").table.Chairs[2].Name
	h.playGame(g...)
	h.screen.send(request{Type: protocol.Next, Start: true})
	h.now = h.now.Add(ledger.LongestBreak)
	h.reopen()
	h.resume(g)
	equal(t, h.screen.chairOf(name).ID, g[1].me.Player)
}

func TestAfterNotNowNothingOldReturns(t *testing.T) {
	h := newHouse(t, "Gran")
	g := h.invite("Ana", "Ben")
	h.screen.stake("$1").ask(protocol.StartNow).move()
	h.reopen()
	h.do((*lobby.Lobby).StopInviting)
	equal(t, h.lobby.OnBreak(), false)
	h.screen.remove("Ben").stake("$2")
	h.do((*lobby.Lobby).Resume)
	equal(t, h.screen.table.Phase, protocol.Waiting)
	equal(t, h.screen.chairs(), "Gran Ana")
	equal(t, h.screen.chairOf("Ana").ID, h.screen.me.Player)
	equal(t, h.screen.table.Evening.Worth, 200)

	ana := g[1].resume().byCode(h.screen.table.Code)
	equal(t, h.screen.chairOf("Ana").ID, ana.me.Player)
	prints(t, h.screen.table.Saved[0].Players, "[Gran Ana Ben]")
}

func TestStartingAnotherGameEndsABreak(t *testing.T) {
	h := newHouse(t, "Gran")
	h.invite("Ana", "Ben")[0].next(lotto.ID).ask(protocol.StartNow)
	h.reopen()
	h.playGame(h.screen)
	equal(t, h.lobby.OnBreak() || len(h.files().Saves) > 0, false)
}

func TestStopInvitingBringsTheChairsToTheScreenAndInviteTheGuestsBack(t *testing.T) {
	for _, game := range []rules.GameID{lcr.ID, lotto.ID} {
		h := newHouse(t, "Gran")
		g := h.invite("Ana", "Ben")
		h.screen.next(game).ask(protocol.StartNow)
		grid := g[2].grid
		h.do((*lobby.Lobby).StopInviting)
		equal(t, g[1].last().Code, protocol.Dismissed)
		equal(t, h.screen.table.Phase, protocol.Playing)
		equal(t, h.screen.chairOf("Ben").ID, h.screen.me.Player)
		equal(t, h.files().Guests.Visit, nil)

		h.invite()
		ben := g[2].resume().byCode(h.screen.table.Code)
		equal(t, ben.seat(), 3)
		if game == lotto.ID {
			equal(t, ben.grid, grid)
			h.win(h.screen, ben)
		}
		h.playOut(h.screen, ben)
		equal(t, len(h.history), 1)
	}
}

func TestAGameIsPutAsideAndContinuedWithItsPeopleAndItsStake(t *testing.T) {
	h := newHouse(t, "Ada", "Bne", "Cleo")
	equal(t, h.screen.goOn(lcr.ID).last().Code, protocol.OutOfPlace)
	h.screen.stake("$1").ask(protocol.StartNow).move().move()
	equal(t, h.lobby.Idle(), false)
	h.screen.on(protocol.Next).rename("Bne", "Ben").remove("Cleo").stake("$2")
	h.reopen()
	saved := h.screen.table.Saved[0]
	prints(t, []any{saved.Players, saved.Moves, saved.PlayedFor}, "[[Ada Ben Cleo] 2 For $1 a chip.]")
	equal(t, len(h.screen.goOn(lcr.ID).kept().Moves), 2)
	h.playOut(h.screen)
	equal(t, h.history[0].Stake.Worth, 100)
	equal(t, len(h.files().Saves), 0)

	stored := h.files()
	stored.Saves[lcr.ID] = h.history[0]
	h.open(stored)
	equal(t, h.screen.goOn(lcr.ID).last().Code, protocol.OutOfPlace)
}

func TestASeedGivesTheTablesOwnGameHoweverManyPhonesCome(t *testing.T) {
	for _, game := range []rules.GameID{lcr.ID, flying.ID} {
		h := newHouse(t, "Gran")
		g := h.invite("Ana", "Ben")
		h.hello("Idle").ask(protocol.NewGrid)
		h.screen.next(lotto.ID).ask(protocol.Shuffle).next(game)
		h.playGame(g...)
		want := must(table.New(table.SetupOf(h.history[0]), table.NewDice(new(uint64(homeSeed)))))
		for !want.Status().Over {
			command := table.Command{Seat: want.Status().Turn, Turn: len(want.Moves()), Intent: table.Roll}
			if choices := want.View().Common().Choices; len(choices) > 0 {
				command.Intent = choices[0].Move
			}
			must(want.Do(command))
		}
		equal(t, slices.Equal(h.history[0].Moves, want.Moves()), true)
	}
}

func TestBotsWaitForTheWindowUnlessPhonesAreThere(t *testing.T) {
	h := newHouse(t, "Ada")
	h.screen.chair(request{Name: "Hopper", Bot: new(rules.Easy)}).chair(request{Name: "Hoot", Bot: new(rules.Easy)})
	h.screen.ask(protocol.StartNow).move().send(request{Type: protocol.Shown, Turn: 0})
	h.wait(time.Hour)
	equal(t, h.screen.on(protocol.Pause).shown().overview().Moves, 1)
	h.screen.send(request{Type: protocol.SetSpeed, Speed: 2})
	h.screen.events = nil
	equal(t, h.screen.ask(protocol.Pause).overview().Moves, 2)

	h.invite("Ana")
	h.after((table.ShowTime(h.screen.events)+table.BotPause)/2, h.screen.movesTo(3))
	equal(t, h.screen.send(request{Type: protocol.SetSpeed, Speed: 0.1}).last().Code, protocol.Malformed)
}

func TestSkipPlaysOutAGameOfBots(t *testing.T) {
	h := newHouse(t, "A", "B", "C")
	equal(t, h.screen.ask(protocol.StartNow).ask(protocol.Skip).last().Code, protocol.OutOfPlace)
	h.screen.on(protocol.Next)
	for _, name := range []string{"A", "B", "C"} {
		h.screen.chair(request{Name: name, Bot: new(rules.Easy)})
	}
	equal(t, h.screen.ask(protocol.StartNow).table.May(h.screen.me.Player, protocol.Skip), true)
	events := h.screen.ask(protocol.Skip).last().Events
	equal(t, len(events) == 1 && events[0].Kind == rules.Won && len(h.history) == 1, true)
}

func TestOnlyAnIdleWindowTakesAnothersChanges(t *testing.T) {
	h, other := newHouse(t, "Ada", "Ben", "Cleo"), newHouse(t, "X", "Y", "Z")
	reload := func(l *lobby.Lobby, now time.Time) { l.Reload(now, other.files()) }
	h.screen.ask(protocol.StartNow)
	h.do(reload)
	equal(t, h.screen.on(protocol.Next).chairs(), "Ada Ben Cleo")
	h.do(reload)
	equal(t, h.screen.chairs(), "X Y Z")
	equal(t, reflect.DeepEqual(h.files(), other.files()), true)
}

func TestAGameFromAnotherLobbyCountsTonight(t *testing.T) {
	h := newHouse(t, "Ada")
	game := must(table.New(table.Setup{Game: flying.ID, Players: make([]table.Player, 2)}, table.NewDice(nil)))
	for !game.Status().Over {
		must(game.PlayTurn())
	}
	r := game.Record()
	r.Players = []string{"Bolt", "Bolt"}
	r.Players[game.Status().Winner.Index()] = "ada"
	h.do(func(l *lobby.Lobby, now time.Time) { l.Count(now, r, game) })
	equal(t, h.screen.table.Evening.Wins(h.screen.person("Ada")), 1)
	equal(t, h.history[0].Evening, h.files().Ledger.Tonight.ID)
}

func TestGamesStayInOrderWhenTheClockGoesBack(t *testing.T) {
	h := newHouse(t, "Ada", "Ben", "Cleo")
	h.playGame(h.screen.stake("$1"))
	h.now = h.now.Add(-2 * time.Hour)
	h.reopen()
	h.playGame(h.screen)
	equal(t, h.history[1].Finished.After(h.history[0].Finished), true)
	h.screen.ask(protocol.EndEvening)
	h.reopen()
	h.playGame(h.screen)
	equal(t, h.history[2].Evening != h.history[1].Evening && h.history[2].Stake.Worth == 100, true)
}

func TestAfterSixIdleHoursOnlyTheBrowsersAreKept(t *testing.T) {
	h := newHouse(t, "Gran")
	h.invite("Ana", "Ben")
	guests := h.files().Guests
	stale := guests.Stale()
	equal(t, stale.Visit == nil && stale.Code == "" && maps.Equal(stale.Known, guests.Known), true)
	h.screen.ask(protocol.StartNow)
	equal(t, len(h.files().Guests.Stale().Visit.Phones), 2)
}
