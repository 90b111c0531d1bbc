package phone_test

import (
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/inspect"
)

// evening has Ada and Gran at the television, and Ben and Cleo on phones.
type evening struct {
	t         *testing.T
	options   harness.Options
	tv        *harness.Window
	w         *watcher
	ben, cleo *phone
	// winners are those of the games so far.
	winners []string
}

func TestAWholeEvening(t *testing.T) {
	if os.Getenv("LCR_SOAK") == "" {
		t.Skip("make soak plays it: it keeps two cores busy for a minute")
	}
	t.Parallel()
	e := newEvening(t)
	e.playLCRWithAnArrivalAndADeparture()
	e.playFlyingChessThroughACrash()
	e.playLotto()
	e.checkTheHistory()
	e.settleUp()
}

func newEvening(t *testing.T) *evening {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	check(t, listener.Close())
	address, dir := listener.Addr().String(), t.TempDir()
	settings := `{"format":1,"lotto":{"host":{"piece-interval":"0.5s"}}}`
	check(t, os.WriteFile(filepath.Join(dir, "settings.json"), []byte(settings), 0o600))
	e := &evening{t: t, options: harness.Options{
		DataDir: dir, Args: []string{"--listen", address, "--seed", "1", "--speed", "instant"},
		ScreenWidth: 1066, ScreenHeight: 600, // Drawn without a GPU, it shares the cores with the browser.
	}}
	e.tv = harness.Start(t, e.options)
	e.fill("name-1", "Ada")
	e.fill("name-2", "Gran")
	e.tv.Click("open-host")
	code := regexp.MustCompile(`Code (\w{6})`).FindStringSubmatch(fmt.Sprint(e.tv.WaitText("Code ").Texts))[1]
	e.fill("players", "2")
	e.tv.Click("house-rules")
	e.fill("stake", "$1")
	e.tv.Click("close")

	e.w = newWatcher(t, address, protocol.Request{Type: protocol.Watch, Code: code})
	browser, link := newBrowser(t), e.w.table.LinkCode()
	e.ben, e.cleo = newPhone(browser, t, address, link), newPhone(browser, t, address, link)
	e.ben.join("Ben")
	e.tv.WaitText("Ben is here.")
	e.ben.awaitText("#party-note", "For $1 a chip.")
	e.look("gathered")
	return e
}

func (e *evening) fill(id, text string) {
	e.tv.Click(id)
	e.tv.Key("ctrl+a", "BackSpace")
	e.tv.Type(text)
}

// look keeps a picture of every screen, if pictures are wanted.
func (e *evening) look(moment string) {
	if file := e.ben.shotFile("evening " + moment + " tv"); file != "" {
		time.Sleep(time.Second) // The pixels come later than the report of them.
		e.tv.SavePNG(file)
	}
	e.ben.shoot("evening " + moment + " ben")
	e.cleo.shoot("evening " + moment + " cleo")
}

func (e *evening) start(game rules.GameID) {
	e.tv.WaitScreen(string(game) + "-party")
	e.tv.Click("start")
	e.w.await("the start", func() bool { return e.w.table.Game == game && e.w.table.Phase == protocol.Playing })
}

// play makes up to so many moves. The television moves for all but some phones.
func (e *evening) play(moves int, phones ...*phone) {
	for ; moves > 0 && !e.w.view.Over; moves-- {
		e.w.step(phones, e.moveAtTheScreen)
	}
}

func (e *evening) moveAtTheScreen() {
	view := e.w.view
	if e.w.table.Players[view.Turn.Index()].Left {
		return // The seat plays itself.
	}
	id, key := "roll", "space"
	if len(view.Choices) > 0 {
		id, key = "choice-1", "1"
	}
	e.tv.Wait(view.Prompt, func(s inspect.Screen) bool {
		control, shown := harness.FindControl(s, id)
		return shown && !control.Disabled && harness.HasText(s, view.Prompt)
	})
	e.tv.Key(key)
	if _, asksWhom := harness.FindControl(e.tv.Screen(), "choice-back"); asksWhom {
		e.tv.Key(key)
	}
}

// celebrate waits for the result on every screen.
func (e *evening) celebrate(phones ...*phone) {
	e.w.awaitPhase(protocol.Finished)
	if e.w.view.Winner == rules.Nobody {
		e.t.Fatalf("%s was abandoned", e.w.table.Game)
	}
	e.winners = append(e.winners, e.w.nameAt(e.w.view.Winner))
	e.t.Logf("%s took %d moves", e.w.table.Game, e.w.view.Moves)
	e.tv.WaitScreen("victory")
	e.tv.WaitText(e.w.nameAt(e.w.view.Winner))
	for _, p := range phones {
		p.awaitResult(e.w)
	}
	e.look(string(e.w.table.Game) + " won")
}

func (e *evening) goOn(game rules.GameID) {
	e.tv.Click("other-game")
	e.tv.Click("tab-" + string(game))
}

const untilTheEnd = 1000

func (e *evening) playLCRWithAnArrivalAndADeparture() {
	e.start("lcr")
	e.play(3, e.ben)
	e.cleo.join("Cleo")
	e.tv.WaitText("Cleo is here, and has a chair in the next game.")
	e.cleo.awaitText("#party-note", "wait for the next game")
	e.look("arrival")

	e.ben.tap("#leave")
	e.ben.tap("#confirm-leave")
	const farewell = "Ben has left. Their seat plays itself until the game ends."
	e.cleo.awaitText("#news", farewell)
	e.tv.WaitText(farewell)
	e.w.await("Ben to have left", func() bool { return e.w.table.Players[2].Left })
	e.look("departure")
	e.play(untilTheEnd)
	e.celebrate(e.cleo)
	e.tv.WaitText(e.winners[0] + " takes $9.")
	e.cleo.awaitText("#takings", e.winners[0]+" takes $9.")
}

func (e *evening) playFlyingChessThroughACrash() {
	e.goOn("flying-chess")
	e.cleo.awaitChairs("Ada", "Gran", "Cleo")
	e.tv.WaitScreen("flying-chess-party")
	e.look("other game")
	e.start("flying-chess")
	e.play(6, e.cleo)
	before := e.w.table

	e.tv.Kill()
	e.tv = harness.Start(e.t, e.options)
	e.look("crash")
	e.tv.Click("resume-party")
	e.tv.WaitScreen("flying-chess")
	e.w.table = protocol.Table{}
	e.w.await("everyone's return", func() bool {
		return e.w.table.ID != 0 && !slices.ContainsFunc(e.w.table.Chairs, func(c protocol.Chair) bool { return c.Away })
	})
	if now := e.w.table; now.LinkCode() != before.LinkCode() || !slices.Equal(now.View, before.View) {
		e.t.Fatalf("before the crash %+v, and after it %+v", before, now)
	}
	e.look("resumed")
	e.play(untilTheEnd, e.cleo)
	e.celebrate(e.cleo)
}

func (e *evening) playLotto() {
	e.goOn("lotto")
	e.ben.load(e.w.table.LinkCode())
	e.ben.awaitChairs("Ada", "Gran", "Cleo", "Ben")
	e.tv.WaitText("Ben is here")
	e.look("return")
	e.start("lotto")
	for _, p := range []*phone{e.ben, e.cleo} {
		p.awaitScreen("lotto")
		p.claimAtOnce(wanted)
	}
	e.look("lotto")
	e.celebrate(e.ben, e.cleo)
}

// checkTheHistory holds the party's score to the one that follows from the host's own files.
func (e *evening) checkTheHistory() {
	type score struct {
		Name      string
		Wins, Net int
	}
	var want []score
	for _, person := range e.w.table.Evening.People {
		want = append(want, score{person.Name, person.Wins, int(person.Net)})
	}
	harness.Eventually(e.t, fmt.Sprint("the statistics to give ", want), func() bool {
		out, err := exec.Command(harness.Binary(e.t), "stats", "--json", "--data-dir", e.tv.DataDir).Output()
		check(e.t, err)
		var stats struct{ Tonight []score }
		check(e.t, json.Unmarshal(out, &stats))
		return slices.Equal(stats.Tonight, want)
	})
}

func (e *evening) settleUp() {
	tonight := e.w.table.Evening
	for _, name := range e.winners {
		others := slices.DeleteFunc(slices.Clone(e.winners), func(other string) bool { return other == name })
		if tonight.Wins(e.w.chair(name).Person.ID) != len(e.winners)-len(others) {
			e.t.Errorf("%v won, and the score is %+v", e.winners, tonight)
		}
	}
	e.tv.Click("tonight")
	e.tv.WaitText("3 games")
	for _, name := range []string{"Ada", "Gran", "Ben"} {
		if payment := name + " pays " + e.winners[0] + " $3."; name != e.winners[0] {
			e.tv.WaitText(payment)
			e.ben.awaitText("#payments", payment)
		}
	}
	e.tv.Tidy()
	e.look("tonight")
	e.tv.Click("end-evening")
	e.tv.Click("yes")
	e.tv.WaitScreen("crowning")
	for _, name := range tonight.Leaders {
		e.tv.WaitText(name)
		e.cleo.awaitText("#crowning", name)
	}
	e.look("crowning")
}
