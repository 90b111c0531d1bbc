package phone_test

import (
	_ "embed"
	"fmt"
	"testing"

	"lcr/internal/night/protocol"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
	"lcr/internal/text/lang"
)

// These would be taken for slots, or for patterns of JavaScript's replace, by a page that filled a message twice.
const hostName, guestName = "A %s", "{0}$&"

// thirdName shares the host's phone, as LCR needs three.
const thirdName = "C"

//go:embed testdata/text.js
var textCheck string

func (p *phone) textFlaws() []string {
	p.t.Helper()
	return read[[]string](p, "(%s)(%t)", textCheck, p.language == lang.Stretched)
}

// proofread fails on text that is cut, overlaps, or is not in the phone's language.
func (p *phone) proofread(moment string) {
	p.t.Helper()
	p.shoot(fmt.Sprint(p.language, " ", moment))
	for _, flaw := range p.textFlaws() {
		p.t.Errorf("%s, %s: %s", p.language, moment, flaw)
	}
}

// proofreadSheet opens a sheet by some taps, and closes it again.
func (p *phone) proofreadSheet(id string, taps ...string) {
	p.t.Helper()
	for _, selector := range taps {
		p.tap(selector)
	}
	p.await("document.getElementById(%q).open", id)
	p.proofread(read[string](p, "`${document.body.dataset.screen} %s ${document.body.dataset.phase}`", id))
	p.tap(".close, #stay")
}

func (p *phone) awaitSaid(selector string, text lang.Text, values ...any) {
	p.t.Helper()
	p.await("document.querySelector(%q).textContent.includes(%q)", selector, p.language.Say(text, values...))
}

// tour is a host and a guest at one party, each with a language of their own.
type tour struct {
	host, guest *phone
	w           *watcher
}

func TestEveryScreenFitsEachReadersLanguage(t *testing.T) {
	soakOnly(t)
	t.Parallel()
	pairs := [][2]lang.Language{{lang.Stretched, "de"}, {"de", lang.Stretched}, {"es", "fr"}, {"fr", "zh"}, {"zh", "es"}}
	for _, pair := range pairs {
		t.Run(string(pair[0]), func(t *testing.T) {
			t.Parallel()
			server := serve(t, "--seed", "1")
			tour := tour{host: newPhoneIn(t, server, "", pair[0]), guest: newPhoneIn(t, server, "", pair[1])}
			link := tour.arrive()
			tour.w = newWatcher(t, server, protocol.Request{Type: protocol.Watch, Code: link})
			tour.gather()
			tour.playLCR()
			tour.playFlying()
			tour.playLotto()
			tour.leave()
		})
	}
}

func (t tour) arrive() (link string) {
	host, guest := t.host, t.guest
	host.proofread("name")
	host.join(hostName)
	host.awaitScreen("lobby")
	host.proofread("lobby")
	host.openChest(string(lcr.ID))
	host.pickCard("#rule-set", string(lcr.Wild))
	host.proofread("new table")
	link = host.create(string(lcr.ID), "DEN")
	guest.join(guestName)
	guest.awaitText("#games", "DEN")
	guest.proofread("lobby with a table")
	guest.tap("#rename")
	guest.follow(link)
	guest.awaitSaid("#whose", "%s’s party", hostName)
	guest.proofread("invitation")
	guest.tap("#join")
	host.awaitChairs(hostName, guestName)
	return link
}

func (t tour) gather() {
	host, guest := t.host, t.guest
	host.tap("#empty-chair")
	host.fill("#add-name", thirdName)
	host.proofread("add")
	host.tap("#add-go")
	host.pick("#menu-stake")
	host.fill("#stake-text", "-1")
	host.tap("#stake-go")
	host.await(`document.querySelector("#stake .refusal").innerText`)
	host.proofread("stake")
	host.fill("#stake-text", "$1")
	host.tap("#stake-go")
	guest.awaitText("#party-note", "$")
	guest.proofreadSheet("how", "#see-how")
	t.proofread("gathering")
	host.proofreadSheet("menu", "#open-menu")
	host.proofreadSheet("chair", chairOf(guestName)+" button")
	host.proofreadSheet("next", "#other-game")
	host.proofreadSheet("leaving", "#leave")
}

func (t tour) proofread(moment string) {
	t.host.t.Helper()
	t.host.proofread(moment + " as host")
	t.guest.proofread(moment + " as guest")
}

func (t tour) start() {
	t.host.tap("#start")
	t.w.awaitPhase(protocol.Playing)
}

// step plays one move, and reads both screens before it.
func (t tour) step() {
	t.host.awaitState(t.w)
	t.guest.awaitState(t.w)
	t.proofread(fmt.Sprint(t.w.table.Game, " move ", t.w.view.Moves))
	t.w.step([]*phone{t.host, t.guest}, func() { t.host.tap("#roll, #choices button") })
}

func (t tour) playLCR() {
	host, guest := t.host, t.guest
	t.start()
	t.step()
	if len(t.w.view.Choices) == 0 {
		host.t.Fatal("the first roll has no W: pick another seed")
	}
	t.step()
	for _, p := range []*phone{host, guest} {
		p.awaitSaid("#said", "%s takes a chip from %s.", hostName, guestName)
	}
	guest.proofreadSheet("whole", "#open-whole")
	host.proofreadSheet("menu", "#open-menu")
	host.proofreadSheet("question", "#open-menu", "#restart")
	for !t.w.view.Over {
		t.step()
	}
	host.awaitResult(t.w)
	guest.awaitResult(t.w)
	t.proofread("result")
	host.proofreadSheet("tonight", "#see-tonight")
	host.pick("#end-evening")
	host.proofread("ending")
	host.tap("#confirm")
	guest.awaitSaid("#finale", "%s wins the evening!", t.w.nameAt(t.w.view.Winner))
	guest.proofread("finale")
}

func (t tour) next(game string) {
	t.host.pick("#menu-game")
	t.host.tap(gamePick(game))
	if game == string(lotto.ID) {
		t.host.pickCard("#next-rule-set", lotto.RaceRule)
	}
	t.host.tap("#next-go")
	t.w.awaitPhase(protocol.Waiting)
	t.guest.awaitScreen("gathering")
}

func (t tour) playFlying() {
	t.next(string(flying.ID))
	t.host.tap(chairOf(thirdName) + " button")
	t.host.tap("#chair-remove")
	t.host.tap("#confirm-leave")
	t.host.awaitCount(chairOf(thirdName), 0) // The news of it moves Start.
	t.guest.awaitSaid("#prompt", "Waiting for %s to start.", hostName)
	t.start()
	for len(t.w.view.Choices) == 0 {
		t.step()
	}
	t.step()
	t.guest.proofreadSheet("route", "#open-route")
	t.host.pick("#pause")
	t.guest.awaitSaid("#prompt", "The game is paused.")
	t.proofread("paused")
}

func (t tour) playLotto() {
	host, guest := t.host, t.guest
	t.next(string(lotto.ID))
	t.proofread("lotto gathering")
	t.start()
	guest.awaitSaid("#prompt", "On your card? Double-tap it.")
	guest.proofread("lotto")
	host.pick("#pause")
	guest.awaitSaid("#piece", "Paused")
	// Which claims go wrong depends on the draw and the clock, so the page is handed each event.
	for i, event := range []string{`"erred", otherCount: 88`, `"erred"`, `"beaten", other: 1`, `"needless"`} {
		read[bool](guest, `import("./verdict.js").then(v => !v.judge({kind: %s}, {players: [{name: %q}]}))`, event, hostName)
		guest.proofread(fmt.Sprint("verdict ", i))
	}
	host.tap("#resume")
}

func (t tour) leave() {
	host, guest := t.host, t.guest
	guest.tap("#leave")
	guest.await("%s", usable("#stay"))
	guest.proofread("leaving a game")
	guest.tap("#confirm-leave")
	t.w.awaitPhase(protocol.Finished)
	host.awaitResult(t.w)
	host.proofread("lotto result")
	guest.create(string(lotto.ID), "DEN 2")
	guest.proofread("plain table")
	guest.failToConnect()
	guest.proofread("trouble")
}

func TestALanguageIsPickedAtOnceAndRemembered(t *testing.T) {
	t.Parallel()
	server := serve(t, "--seed", "1")
	p := newPhoneIn(t, server, "", "es-MX")
	speak := func(l lang.Language) {
		p.choose("#language", string(l))
		p.language = l
		p.await("document.documentElement.lang === %q", l)
	}
	p.awaitText("#whose", "Toma asiento")
	speak("fr")
	p.awaitText("#whose", "Prends place")
	p.join("Ann")
	p.openChest(string(lcr.ID))
	p.fill("#chips", "7")
	speak("de")
	p.await(`document.title === "Lobby" && document.querySelector("#chips").value === "7"`)
	p.await(`document.querySelector("#rule-set").ariaLabel === "Regeln"`)
	link := p.create(string(flying.ID), "Den")
	w := newWatcher(t, server, protocol.Request{Type: protocol.Watch, Code: link})
	p.tap("#empty-chair")
	p.tap("#add-go")
	p.tap("#start")
	w.awaitPhase(protocol.Playing)
	p.tap("#open-menu")
	p.await("%s", usable("#language"))
	speak("zh")
	for range 2 {
		p.await(`document.title === "飞行棋" && document.querySelector("#language").value === "zh"`)
		p.awaitSaid("#prompt", "%s to roll the die.", "Ann")
		p.load(link)
	}
	p.tap("#roll")
	w.await("Ann's move", func() bool { return w.view.Moves > 0 })
}
