package room_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/game/invite"
	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

// atEveryTable runs a test for each style of game, at a party and at a plain table.
func atEveryTable(t *testing.T, test func(t *testing.T, create protocol.Request)) {
	for _, game := range []rules.GameID{lcr.ID, flying.ID, lotto.ID} {
		for _, party := range []bool{true, false} {
			t.Run(fmt.Sprint(game, " party ", party), func(t *testing.T) {
				test(t, protocol.Request{Type: protocol.Create, Game: game, Party: party})
			})
		}
	}
}

// begin has Ben start the game, and lets the news of arrivals pass.
func (e *evening) begin() {
	e.do(ben, ask(protocol.StartNow))
	e.settle()
}

func TestEveryTableSaysWhoHasGoneAndWhoIsHost(t *testing.T) {
	atEveryTable(t, func(t *testing.T, create protocol.Request) {
		e := benHosts(t, create)
		e.begin()
		e.do(ben, ask(protocol.Leave))
		e.WantText("Ben has left")
		e.WantText("Ada is the host now.")
		e.Frame(4*time.Second, ui.Input{})
		e.Frame(0, ui.Input{})
		e.WantText("Ada is the host now.")
		e.settle()
		e.WantText("Gone")
	})
}

func TestNewsAtABoardHangsUnderItsPrompt(t *testing.T) {
	e := benHosts(t, protocol.Request{Game: lcr.ID})
	e.begin()
	e.do(cleo, ask(protocol.Leave))
	news := slices.IndexFunc(e.Texts, func(text inspect.Text) bool { return strings.Contains(text.Text, "Cleo has left") })
	prompt := slices.IndexFunc(e.Texts, func(text inspect.Text) bool { return strings.Contains(text.Text, " to roll 3 dice") })
	if news < 0 || prompt < 0 || e.Texts[news].Y <= e.Texts[prompt].Y {
		t.Errorf("the news is not under the prompt: %+v", e.Texts)
	}
	e.do(ben, protocol.Request{Type: protocol.Pause, On: true})
	e.WantText("Paused for everyone")
}

func TestAnybodyResumesWhileTheCreatorIsAway(t *testing.T) {
	atEveryTable(t, func(t *testing.T, create protocol.Request) {
		resume := "go-on"
		if create.Game == lotto.ID {
			resume = "pause-game"
		}
		e := benHosts(t, create)
		e.begin()
		e.do(ben, protocol.Request{Type: protocol.Pause, On: true})
		if _, offered := e.Control(resume); offered {
			t.Error("a guest is offered Resume while the creator is there")
		}
		e.drop(ben)
		e.use(resume)
		if e.table.Paused {
			t.Error("the game is still paused")
		}
	})
}

func TestALoneLottoTableShowsItsTimeLeft(t *testing.T) {
	for _, watching := range []bool{true, false} {
		e := newEvening(t)
		if watching {
			e.do(ben, hello("Ben"), ask(protocol.Create))
			e.do(ada, hello("Ada"), protocol.Request{Type: protocol.Watch, Table: 1})
		} else {
			e.do(ada, hello("Ada"), ask(protocol.Create))
		}
		e.Frame(time.Second, ui.Input{})
		left := e.table.LeftMs/1000 - 1
		e.WantText(fmt.Sprintf("closes in %d:%02d", left/60, left%60))
	}
}

func TestTwoPressesOnRemoveTakeOnePlayer(t *testing.T) {
	twice := func(e *evening, id string) {
		e.settle()
		c, _ := e.Control(id)
		mouse := geom.Pt(float64(c.X+c.W/2), float64(c.Y+c.H/2))
		for range 2 {
			if c, shown := e.Control(id); shown { // The next one's button, wherever it has slid to.
				mouse = geom.Pt(float64(c.X+c.W/2), float64(c.Y+c.H/2))
			}
			e.Frame(120*time.Millisecond, ui.Input{Mouse: mouse, Pressed: true, Held: true})
			e.Frame(0, ui.Input{Mouse: mouse, Released: true})
			e.pass()
		}
	}
	for _, c := range []struct {
		party bool
		open  []string
		id    string
	}{{false, nil, "remove-2"}, {true, []string{"people", "person-2"}, "remove-2"}, {true, []string{"chair-2"}, "remove"}} {
		e := newEvening(t)
		e.Unguarded = true
		e.do(ada, hello("Ada"), protocol.Request{Type: protocol.Create, Game: lcr.ID, Party: c.party})
		e.arrive(ben, "Ben")
		e.arrive(cleo, "Cleo")
		e.use(c.open...)
		twice(e, c.id)
		if c.party {
			e.use("yes")
		}
		if left := e.table.Setup().Names(); !slices.Equal(left, rules.Names{"Ada", "Cleo"}) {
			t.Errorf("%+v leaves %q", c, left)
		}
	}
}

// Each warning is held against what the lobby then does.
func TestLeavingSaysWhatWillHappen(t *testing.T) {
	const goesOn, ends = protocol.Playing, protocol.Finished
	for _, c := range []struct {
		game   rules.GameID
		party  bool
		guests int
		says   string
		then   protocol.Phase
	}{
		{lcr.ID, false, 0, "The game ends with no winner.", ""},
		{lcr.ID, true, 0, "The party will end", ""},
		{lcr.ID, false, 2, "The seat plays itself until the game ends", goesOn},
		{lcr.ID, true, 1, "Somebody else becomes the host.", goesOn},
		{lotto.ID, false, 1, "There is no way back into this game.", ends},
		{lotto.ID, true, 1, "There is no way back into this game.", ends},
		{lotto.ID, false, 2, "There is no way back into this game.", goesOn},
	} {
		t.Run(c.says, func(t *testing.T) {
			e := newEvening(t)
			e.do(ada, hello("Ada"), protocol.Request{Type: protocol.Create, Game: c.game, Party: c.party})
			for i, name := range []string{"Ben", "Cleo"}[:c.guests] {
				e.arrive(ben+lobby.Conn(i), name)
			}
			for e.table.Count < e.Kit(c.game).MinPlayers {
				e.do(ada, ask(protocol.AddBot))
			}
			e.do(ada, ask(protocol.StartNow))
			e.use("pause")
			for _, way := range []string{"menu", "quit"} {
				e.use(way)
				e.WantText(c.says)
				e.use("no")
			}
			e.use("leave")
			e.WantText(c.says)
			e.use("yes")
			var then protocol.Phase
			for _, listed := range e.server.do(ada, ask(protocol.Browse))[0].Lobby.Tables {
				then = listed.Phase
			}
			if then != c.then {
				t.Errorf("the table is then %q, not %q", then, c.then)
			}
		})
	}
}

func TestAnotherTablesLinkAsksBeforeASeatIsGivenUp(t *testing.T) {
	for _, right := range []bool{true, false} {
		e := newEvening(t)
		e.do(ben, hello("Ben"), protocol.Request{Type: protocol.Create, Name: "Attic", Game: lcr.ID})
		arrival := e.server.do(ada, hello("Ada"), enterFirst())
		code := arrival[len(arrival)-1].Table.LinkCode()
		if !right {
			code = "222222"
		}
		own := e.server.do(ada, ask(protocol.Leave), protocol.Request{Type: protocol.Create, Name: "Den", Game: lcr.ID})
		e.enter(code)
		e.show([]protocol.Message{arrival[0], own[len(own)-1]})
		e.pass()
		want := "Den"
		if right {
			e.WantText("Go to Attic?")
			e.use("yes")
			want = "Attic"
		}
		e.wantScreen("gathering")
		if e.table.Name != want {
			t.Errorf("the code is right: %t, and the table is %s", right, e.table.Name)
		}
	}
}

func TestARemovedGuestIsToldWhy(t *testing.T) {
	e := benHosts(t, protocol.Request{Party: true, Game: lcr.ID})
	e.do(ben, protocol.Request{Type: protocol.Remove, Name: "Ada"})
	e.wantScreen("farewell")
	e.WantText("removed you from the party")
	e.use("close")
	e.wantScreen("lobby")
	e.do(ada, enterFirst())
	e.WantText("removed you from this party")
}

func TestAMissedResultIsTold(t *testing.T) {
	e, arrival := newEvening(t), protocol.Request{Type: protocol.Create, Game: flying.ID, Party: true}
	e.do(ben, hello("Ben"), arrival, protocol.Request{Type: protocol.SetTurnTime, Seconds: protocol.MinTurnSeconds})
	welcome := e.server.do(ada, hello("Ada"), enterFirst())[0]
	e.drop(ada)
	e.server.do(ben, ask(protocol.StartNow))
	for end := e.server.now.Add(3 * time.Hour); e.server.now.Before(end); { // Far longer than the game takes.
		e.server.tick()
	}
	e.server.do(ben, ask(protocol.Next))
	greeting := hello("Ada")
	greeting.Token = welcome.Token
	e.do(ada, greeting)
	e.WantText("While you were away")
}

func TestALinkCarriesTheSecret(t *testing.T) {
	atEveryTable(t, func(t *testing.T, create protocol.Request) {
		table := benHosts(t, create).table
		link := (&invite.Invitation{Addresses: []string{"den:7777/#OLDONE"}}).Link(table)
		if table.Secret == "" || !strings.HasSuffix(link, "//den:7777/#"+table.Code+"-"+table.Secret) {
			t.Errorf("the link is %s", link)
		}
	})
}

func TestANewWindowIsAskedWhoItIs(t *testing.T) {
	e := newEvening(t)
	e.do(ben, hello("Ben"), protocol.Request{Type: protocol.Create, Game: lcr.ID, Party: true})
	arrival := e.server.do(ada, hello("Ada"), enterFirst())
	before := arrival[len(arrival)-1].Table
	e.server.lobby.Drop(e.server.now, ada)

	e.enter(before.Code)
	e.do(ada, hello("Ada"))
	e.pass()
	e.wantScreen("is-this-you")
	e.use("vacant-1")
	e.wantChairs("Ben", "Ada")
	e.use("chair-2")
	e.Type("name-2", "Adah")
	e.use("close")
	if got := e.table.Chairs[1]; got.Name != "Adah" || got.Person.ID != before.Chairs[1].Person.ID {
		t.Errorf("her chair is %+v", got)
	}
}

func TestTheHostHasRestartAndPauseInSightWithPhones(t *testing.T) {
	e := hostParty(t, "Ann", "Bob")
	e.arrive(ben, "Ben")
	e.use("start")
	e.settle()
	for _, id := range []string{"roll", "restart", "pause-all", "pause"} {
		if _, shown := e.Control(id); !shown {
			t.Errorf("the table has no %s", id)
		}
	}
	e.use("pause-all")
	e.WantText("Paused for everyone")
}
