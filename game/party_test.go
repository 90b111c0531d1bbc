package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lcr/game/gametest"
	"lcr/game/results"
	"lcr/internal/files/settings"
	"lcr/internal/home/hometest"
	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/screen/ui"
)

// evening is a window at its own party, with a fake clock and phones that need no sockets.
type evening struct {
	*gametest.Window
	t     *testing.T
	house *hometest.House
}

// atHome runs a test in a new window, whose four chairs are Ann, Bob, Cy and Di.
func atHome(t *testing.T, test func(e *evening)) {
	synctest.Test(t, func(t *testing.T) {
		e := &evening{t: t, house: hometest.New(t)}
		e.open()
		for i, name := range []string{"Ann", "Bob", "Cy", "Di"} {
			e.rename(i+1, name)
		}
		test(e)
	})
}

func (e *evening) open() {
	launch := settings.Launch{Seed: new(uint64(1))}
	launch.Speed = settings.Instant
	e.Window = gametest.Open(e.t, e.house, launch)
}

func (e *evening) rename(chair int, name string) {
	e.t.Helper()
	e.Type(fmt.Sprint("name-", chair), name)
	e.Press(ui.Back)
}

// finish plays the game to its end with Auto-roll. Some phones roll for themselves.
func (e *evening) finish(phones ...*hometest.Phone) {
	e.t.Helper()
	if !e.Offers("auto") {
		e.Press(ui.AutoRoll)
	}
	for range 5000 {
		if e.Frame(100*time.Millisecond, ui.Input{}) == "victory" {
			return
		}
		for _, phone := range phones {
			phone.Poll(0)
			if view := phone.Session.View.Common(); !view.Over && phone.Session.Plays(view.Turn) {
				phone.Send(protocol.Request{Type: protocol.Move, Seat: view.Turn, Turn: view.Moves, Intent: table.Roll})
			}
		}
	}
	e.t.Fatalf("the game does not end: %q", e.Words())
}

// playForADollar plays one game for $1 a chip, and goes back to the start screen.
func (e *evening) playForADollar() {
	e.t.Helper()
	e.Click("house-rules")
	e.Type("stake", "$1")
	e.Click("close", "start")
	e.finish()
	e.Click("menu")
}

func (e *evening) arrive(name string, person party.ID) *hometest.Phone {
	phone := e.house.Phone(name)
	phone.Send(protocol.Request{Type: protocol.Enter, Code: e.Table().Code, Person: person})
	e.Pass(0)
	return phone
}

func (e *evening) person(name string) party.ID {
	people := e.Table().People()
	return people.Chairs[people.ChairNamed(name)].ID
}

func (e *evening) standing(name string) ledger.Standing {
	people := e.Table().Evening.People
	return people[slices.IndexFunc(people, func(s ledger.Standing) bool { return s.Name == name })]
}

func (e *evening) moves() int { return e.App.Party.Session().View.Common().Moves }

func (e *evening) want(what string, got, want any) {
	e.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		e.t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func (e *evening) wantChairs(want string) {
	e.t.Helper()
	var got []string
	for _, chair := range e.Table().Chairs {
		got = append(got, chair.Name)
	}
	e.want("the chairs", strings.Join(got, " "), want)
}

func TestANewNameKeepsItsMoneyUnlessItIsSomebodyNew(t *testing.T) {
	atHome(t, func(e *evening) {
		e.playForADollar()
		net := e.standing("Ann").Net
		e.rename(1, "Anne")
		e.WantText("Anne played as Ann")
		e.want("Anne's net", e.standing("Anne").Net, net)
		e.Click("somebody-new")
		e.want("the nets of Anne and Ann", []any{e.standing("Anne").Net, e.standing("Ann").Net}, []any{record.Hundredths(0), net})

		e.rename(1, "ann")
		e.WantText("Is this Ann?")
		e.Click("yes")
		e.want("the first chair", e.Table().Chairs[0].Person.ID, e.standing("Ann").Person)
	})
}

func TestTheCounterBringsBackWhomItTookAway(t *testing.T) {
	atHome(t, func(e *evening) {
		di := e.person("Di")
		e.Click("players-less")
		e.wantChairs("Ann Bob Cy")
		e.Click("players-more", "players-more")
		e.want("the fourth of the chairs", []any{e.Table().Chairs[3].Person.ID, len(e.Table().Chairs)}, []any{di, 5})
		e.Click("tab-flying-chess", "players-less")
		e.want("the players and chairs", []int{len(e.Table().Players), len(e.Table().Chairs)}, []int{4, 4})
		e.Click("players-more", "tab-lcr")
		e.want("the players of the next game", len(e.Table().Players), 5)
	})
}

func TestADebtStaysUntilItIsTicked(t *testing.T) {
	atHome(t, func(e *evening) {
		e.playForADollar()
		e.Click("tonight", "settle")
		line := results.Debts(*e.Table().Evening)[1].ID
		e.Click("paid-2")
		e.want("the ticked payment", e.Table().Evening.Paid[0].ID, line)
		e.Click("paid-2", "paid-1", "score", "end-evening", "yes", "close")
		e.WantText("$1 a chip")
		e.Click("start", "pause", "menu", "tonight")
		e.WantText("An earlier evening has open payments")
		e.want("the open payments", len(e.Table().Evening.Open()), 2)
		e.Click("settle", "paid-2", "paid-3")
		e.want("the open payments", len(e.Table().Evening.Open()), 0)
	})
}

func TestOnePersonPaysForAnother(t *testing.T) {
	atHome(t, func(e *evening) {
		e.playForADollar()
		people := e.Table().Evening.People
		e.Click("tonight", "settle", "purses", "purse-3", "payer-2", "settle")
		e.WantText(people[1].Name + " pays for " + people[2].Name)
		e.WantText(people[1].Name + " pays " + people[0].Name + " $6")
		e.Click("purses", "purse-3", "payer-3")
		e.want("the payments", len(e.Table().Evening.Payments), 3)
	})
}

func TestRemoveAsksShowsTheDebtAndCanBeUndone(t *testing.T) {
	atHome(t, func(e *evening) {
		e.playForADollar()
		debt := e.Table().Evening.Payments[0]
		e.Click(fmt.Sprint("chair-", e.Table().People().Chair(debt.FromPerson)+1), "remove")
		e.WantText("Remove " + debt.From + "?")
		e.WantText(debt.To + " $3")
		e.Click("paid-1")
		e.want("the ticked payment", e.Table().Evening.Paid[0].ID, debt.ID)
		e.Click("yes")
		e.want("the chairs", len(e.Table().Chairs), 3)
		e.Click("undo")
		e.wantChairs("Ann Bob Cy Di")
	})
}

func TestAGameIsContinuedWithAllItsMoves(t *testing.T) {
	atHome(t, func(e *evening) {
		e.Click("start", "roll", "roll", "pause", "quit")
		e.want("quitting unasked", e.Done, true)
		e.open()
		e.WantText("Saved after 2 moves")
		e.Click("continue")
		e.WantText("The game goes on where it was left")
		e.Click("moves")
		e.WantText("Ann rolls")
	})
}

func TestBotsWaitForThePauseMenuAndCanBeSkipped(t *testing.T) {
	atHome(t, func(e *evening) {
		for chair := range 4 {
			e.Click(fmt.Sprint("chair-", chair+1), "easy", "close")
		}
		e.Click("start")
		e.Pass(time.Second)
		e.Click("pause")
		e.Settle()
		e.want("the moves", e.moves(), 1)
		e.Click("resume", "result")
		e.WantScreen("victory")
	})
}

func TestPhonesComeAndGoDuringAGame(t *testing.T) {
	atHome(t, func(e *evening) {
		e.Click("start", "roll", "pause", "open-host")
		e.WantText("Code " + e.Table().Code)
		e.Click("close")
		bob := e.arrive("Bob", e.person("Bob"))
		e.want("Roll, in Bob's turn", e.Offers("roll"), false)
		e.Click("take-back")
		e.want("Roll, with Bob taken back", e.Offers("roll"), true)

		bob.Send(protocol.Request{Type: protocol.Enter, Code: e.Table().Code, Person: e.person("Bob")})
		other := e.arrive("Bob", e.person("Bob"))
		e.WantText("Another phone asks to play as Bob.")
		e.Click("hand-over")
		e.want("the new phone has a table", other.Table() != nil, true)

		e.Click("pause", "stop-inviting", "yes", "roll")
		e.want("the moves", e.moves(), 2)
	})
}

func TestAutoRollLeavesPhonesTheirTurns(t *testing.T) {
	atHome(t, func(e *evening) {
		e.Click("open-host")
		ben := e.arrive("Ben", protocol.NewPerson)
		e.Click("start")
		e.Press(ui.AutoRoll)
		for range 10 {
			e.Pass(time.Second)
		}
		e.want("the moves before Ben's", e.moves(), 4)
		e.finish(ben)
		e.Click("menu", "more", "statistics", "people")
		e.WantText("Ben")
	})
}

func TestStoppingIsABreak(t *testing.T) {
	for name, stop := range map[string]func(e *evening){
		"Quit":              func(e *evening) { e.Click("pause", "quit", "yes") },
		"a kill":            func(e *evening) { e.Kill(e.house) },
		"an engine's error": func(e *evening) { e.Close() },
	} {
		t.Run(name, func(t *testing.T) {
			atHome(t, func(e *evening) {
				e.Click("open-host")
				ben := e.arrive("Ben", protocol.NewPerson)
				e.Click("start", "roll")
				stop(e)
				e.open()
				e.want("the port is open before Continue", ben.Redial(), false)
				e.Click("resume-party")
				e.WantScreen("lcr")
				ben.Redial()
				e.want("the moves", e.moves(), 1)
				e.want("Ben's chair", ben.Table().Chairs[4].ID, ben.Session.Me)
			})
		})
	}
}

func TestARestartedProgramGoesOnByItself(t *testing.T) {
	atHome(t, func(e *evening) {
		e.Click("start", "roll")
		e.Close()
		e.open()
		e.App.GoOn("lcr")
		e.WantScreen("lcr")
		e.Click("pause", "open-host")
		ben := e.arrive("Ben", protocol.NewPerson)
		e.Close()
		e.open()
		e.App.GoOn("inviting")
		e.WantScreen("lcr")
		e.want("the port is open", ben.Redial(), true)
	})
}

func TestAnAbsentGuestIsDealtInOnlyIfTheHostSaysSo(t *testing.T) {
	for answer, players := range map[string]int{"yes": 4, "other": 5} {
		atHome(t, func(e *evening) {
			e.Click("open-host")
			e.arrive("Ben", protocol.NewPerson).Drop()
			e.Pass(2 * time.Hour)
			e.Click("start")
			e.WantText("Away for a while: Ben.")
			e.Click(answer)
			e.WantScreen("lcr")
			e.want("the players", len(e.Table().Players), players)
		})
	}
}

func TestQuitWarnsWhileSomethingIsUnwritten(t *testing.T) {
	atHome(t, func(e *evening) {
		e.house.FillDisk()
		e.playForADollar()
		e.Click("more", "history")
		e.Closing = true
		e.WantScreen("question")
		e.WantText("If you quit now, that is lost.")
		e.Click("no", "back")
		e.house.MendDisk()
		e.Pass(time.Minute)
		e.Click("quit")
		e.open()
		e.want("tonight's games", e.Table().Evening.Games, 1)
	})
}

func TestABoardFollowsAChangeOfName(t *testing.T) {
	atHome(t, func(e *evening) {
		e.Click("open-host")
		ben := e.arrive("Bne", protocol.NewPerson)
		e.Click("start", "roll")
		ben.Send(protocol.Request{Type: protocol.SetChair, Person: e.person("Bne"), Rename: new("Ben")})
		e.Settle()
		e.want("the old and new names show", []bool{e.Shows("Bne"), e.Shows("Ben")}, []bool{false, true})
	})
}

func TestClosingTheWindowDoesNotAnswerAnotherQuestion(t *testing.T) {
	atHome(t, func(e *evening) {
		e.Click("open-host")
		e.arrive("Ben", protocol.NewPerson)
		e.Click("chair-5", "remove")
		e.Closing = true
		e.Pass(0)
		e.Press(ui.Confirm)
		e.want("quitting", e.Done, true)
		e.open()
		e.wantChairs("Ann Bob Cy Di Ben")
	})
}

func TestAPhoneIsLetInFromThePeopleDialog(t *testing.T) {
	atHome(t, func(e *evening) {
		e.Click("open-host", "people", "lock")
		ann := e.arrive("Ann", e.person("Ann"))
		e.Click("hand-over")
		e.want("Ann's chair", ann.Table().Chairs[0].ID, ann.Session.Me)
		e.Click("person-1", "remove-1", "yes", "let-back-4")
		e.wantChairs("Ann Bob Cy Di")
	})
}

func TestLottoAgainstBotsCountsTonightAndLeadsBack(t *testing.T) {
	atHome(t, func(e *evening) {
		e.Click("tab-lotto", "house-rules", "race", "close", "start")
		for e.Pass(5*time.Second) != "victory" {
			e.WantScreen("lotto")
		}
		e.Click("new-game")
		e.WantScreen("lotto-setup")
		e.want("tonight's games", e.Table().Evening.Games, 1)
		e.Click("tab-lcr")
		e.wantChairs("Ann Bob Cy Di")
	})
}
