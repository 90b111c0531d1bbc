package phone_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"lcr/e2e/harness"
	"lcr/internal/night/protocol"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/inspect"
)

// The page has no <s> of its own, so audit can tell if one of these runs as markup.
const (
	markedName  = "<s>Ann&amp;</s>"
	markedTable = `<s>"Den"</s>`
	widestName  = "WWWWWWWWWWWWWWWW"
)

func TestFlyingChessFromTheLobbyToARematch(t *testing.T) {
	soakOnly(t)
	t.Parallel()
	server := serve(t, "--seed", "1")
	ann, bob := newPhone(t, server, ""), newPhone(t, server, "")
	ann.audit("name")
	ann.makePlainTables()
	ann.join(markedName)
	code := ann.create(string(flying.ID), markedTable)
	w := newWatcher(t, server, protocol.Request{Type: protocol.Watch, Code: code})
	bob.join(widestName)
	bob.awaitText("#games", markedTable)
	const offered = `[...document.querySelectorAll("#offered [data-number]")]`
	first := fmt.Sprint(bob.numbers(offered))
	bob.audit("lobby")
	bob.tap("#open-offer")
	bob.tap("#new-grid")
	bob.await(`%s.length === 15 && "[" + %[1]s.map((c) => c.dataset.number).join(" ") + "]" !== %q`, offered, first)
	bob.audit("offered card")
	bob.tap(".close")
	bob.tap("#open-code")
	bob.fill("#code", strings.ToLower(w.table.Code))
	bob.tap("#enter-code")
	bob.awaitScreen("gathering")
	bob.awaitText("body", markedName)
	bob.audit("gathering as a guest")
	bob.tap("#see-how")
	bob.awaitText("#tips", "The first to reach or pass square 100 wins.")
	bob.audit("how to play")
	bob.tap(".close")
	ann.awaitText("body", widestName)
	ann.audit("gathering as the creator")
	ann.choose("#turn-time", "120")
	ann.tap("#add-bot")
	ann.tap("#add-bot")
	w.awaitPlayers(4)
	ann.tapTwice("#players li:nth-child(3) button")
	ann.choose("#turn-time", "300")
	w.await("a later request", func() bool { return w.table.TurnSeconds == 300 })
	if len(w.table.Players) != 3 {
		t.Fatalf("two taps on Remove left %+v", w.table.Players)
	}
	ann.awaitCount("#players li", 3)
	ann.tap("#players li:nth-child(3) button")
	w.awaitPlayers(2)
	ann.tap("#start")
	w.awaitPhase(protocol.Playing)

	phones := []*phone{ann, bob}
	playToTheEnd(w, phones, func() { t.Fatalf("seat %d is no phone's", w.view.Turn) })
	for _, p := range phones {
		p.tap("#rematch")
	}
	w.awaitPhase(protocol.Waiting)
	if len(w.table.Players) != 2 || w.nameAt(1) != widestName || w.table.LinkCode() != code {
		t.Fatalf("the rematch is at %+v", w.table)
	}
	creator := ann
	if w.table.Creator == w.table.Players[0].ID {
		creator = bob
	}
	creator.awaitScreen("gathering")
	creator.tap("#start")
	w.awaitPhase(protocol.Playing)
	creator.tap("#open-menu")
	creator.tap("#pause")
	for _, p := range phones {
		p.awaitText("#prompt", "The game is paused.")
		p.await(`document.querySelector("#roll").disabled`)
	}
	creator.tap("#open-menu")
	creator.tap("#pause")
	w.step(phones, nil)
	ann.awaitState(w)
	ann.tap("#leave")
	ann.awaitText("#leaving", "seat plays itself until the game ends.")
	ann.audit("leaving")
	ann.tap("#confirm-leave")
	ann.awaitScreen("lobby")
	bob.awaitText("#news", markedName+" has left. Their seat plays itself")
	bob.awaitText("#seats", "has gone")
	bob.tap("#leave")
	bob.awaitText("#leaving", "The game ends with no winner.")
}

// playToTheEnd audits the first roll, the first choice and the result.
func playToTheEnd(w *watcher, phones []*phone, otherwise func()) {
	w.t.Helper()
	game, audited := string(w.table.Game), map[string]bool{}
	for !w.view.Over {
		moment := game + " roll"
		if len(w.view.Choices) > 0 {
			moment = game + " choice"
		}
		if p := w.toAct(phones); p != nil && w.view.Moves > 0 && !audited[moment] {
			audited[moment] = true
			p.awaitState(w)
			p.await("%s", usable("#roll, #choices [data-move]"))
			p.await(`document.querySelector("#live").textContent`)
			p.audit(moment)
		}
		var stakes struct {
			Deciding *lcr.Deciding `json:"deciding"`
		}
		check(w.t, json.Unmarshal(w.table.View, &stakes))
		if stakes.Deciding != nil {
			phones[1].awaitText("#house-rule", stakes.Deciding.Stakes)
		}
		w.step(phones, otherwise)
	}
	w.t.Logf("%s took %d moves", game, w.view.Moves)
	if w.table.Game == flying.ID && !audited[game+" choice"] {
		w.t.Error("the wheel never came up: pick another seed")
	}
	for _, p := range phones {
		p.awaitResult(w)
		p.awaitText("body", markedName)
	}
	phones[0].audit(game + " result")
	phones[0].awaitText("#standings li:first-child .place", "1")
	phones[0].awaitText("#standings .mine", "you")
	phones[0].fits(game+" result", "#victor, #winner, #own-result, #dock")
}

func TestLCRWithTheHostsWindowAtTheTable(t *testing.T) {
	soakOnly(t)
	window := harness.Start(t, harness.Options{
		Args: []string{"--listen", "127.0.0.1:0", "--seed", "1", "--speed", "instant"},
	})
	window.Resize(960, 540) // Drawn without a GPU, it shares the cores with the browser.
	window.Click("open-host")
	var server, code string
	window.Wait("the address and code", func(s inspect.Screen) bool {
		var texts string
		for _, text := range s.Texts {
			texts += text.Text + "\n"
		}
		server, code = loopbackIn(texts), regexp.MustCompile(`Code \w{6}\b`).FindString(texts)
		return s.Name == "lcr-party" && server != "" && code != ""
	})
	code = strings.TrimPrefix(code, "Code ")
	w := newWatcher(t, server, protocol.Request{Type: protocol.Watch, Code: code})
	window.Click("players")
	window.Type("1")
	window.Key("Tab")
	w.awaitPlayers(1)
	window.Click("name-1") // A chair that nobody has named would go to the first guest.
	window.Type("Gran")
	window.Key("Tab")
	w.await("the name", func() bool { return w.table.Players[0].Name == "Gran" })
	phones := []*phone{newPhone(t, server, code), newPhone(t, server, code)}
	phones[0].prefer("no-preference")
	phones[0].join(markedName)
	w.awaitPlayers(2)
	phones[1].join("Bob")
	window.WaitText(markedName)
	window.WaitText("Bob")
	window.Click("start")
	w.awaitPhase(protocol.Playing)

	playToTheEnd(w, phones, func() {
		window.WaitScreen("lcr")
		if file := phones[0].shotFile("lcr window"); file != "" {
			window.SavePNG(file)
		}
		window.Click("roll")
	})
	window.WaitScreen("victory")
	window.WaitText(w.nameAt(w.view.Winner))
}

func TestAReloadAndADropReturnToTheSameSeatAndTheTrueState(t *testing.T) {
	soakOnly(t)
	t.Parallel()
	server := serve(t, "--seed", "1")
	w := newWatcher(t, server, protocol.Request{
		Type: protocol.Create, Game: lcr.ID, Options: new(lcr.Options(lcr.Wild, 3)), Screen: true, Private: true,
	})
	w.Send(protocol.Request{Type: protocol.SetTurnTime, Seconds: protocol.MaxTurnSeconds})
	var phones []*phone
	for i, name := range []string{markedName, "Bob", widestName} {
		phones = append(phones, newPhone(t, server, w.table.LinkCode()))
		phones[i].join(name)
		w.awaitPlayers(i + 1)
	}
	w.Send(protocol.Request{Type: protocol.StartNow})
	w.awaitPhase(protocol.Playing)
	players, last := w.table.Players, phones[2]

	phones[0].await("%s", usable("#roll"))
	phones[0].wifi.drop()
	phones[0].await(`document.querySelector("#roll").disabled && !("mine" in document.body.dataset)`)
	phones[0].wifi.restore(t)
	phones[0].await("%s", usable("#roll"))

	last.awaitState(w)
	last.wifi.drop()
	w.await("the phone to be away", func() bool { return w.table.Players[2].Away })
	for w.toAct(phones) != last {
		w.step(phones, nil)
	}
	if w.view.Moves == 0 || read[int](last, "Number(document.body.dataset.moves)") != 0 {
		t.Fatal("the phone missed no moves")
	}
	last.audit("reconnecting")
	last.wifi.restore(t)
	w.step(phones, nil)

	roller := w.toAct(phones)
	roller.do(chromedp.Reload())
	roller.await(`"mine" in document.body.dataset`)
	if shown := read[int](roller, `document.querySelectorAll("#dice .die").length`); shown > 0 {
		t.Errorf("a reload shows %d dice that nobody rolled", shown)
	}
	w.step(phones, nil)
	if !reflect.DeepEqual(w.table.Players, players) {
		t.Errorf("the players were %+v, and are %+v", players, w.table.Players)
	}
	for len(w.view.Choices) == 0 {
		if w.step(phones, nil); w.view.Over {
			t.Fatal("no wild came up: pick another seed")
		}
	}
	chooser := w.toAct(phones)
	chooser.do(chromedp.Reload())
	chooser.await("%s", usable("#choices [data-move]"))
	chooser.audit("lcr choice")
	w.step(phones, nil)
}
