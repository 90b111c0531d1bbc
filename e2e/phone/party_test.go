package phone_test

import (
	"strconv"
	"strings"
	"testing"

	"lcr/internal/night/protocol"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
)

// pick presses a button of the party's menu.
func (p *phone) pick(selector string) {
	p.t.Helper()
	p.tap("#open-menu")
	p.tap(selector)
}

func gamePick(game string) string { return `#next-kind [value="` + game + `"]` }

func chairOf(name string) string { return `#chairs [data-name="` + name + `"]` }

func (p *phone) awaitChairs(names ...string) {
	p.t.Helper()
	p.await(`[...document.querySelectorAll("#chairs [data-name]")].map(c => c.dataset.name).join() === %q`,
		strings.Join(names, ","))
}

func TestAPartyPlaysForStakesAndSettlesUp(t *testing.T) {
	soakOnly(t)
	t.Parallel()
	server := serve(t, "--seed", "1")
	ann := newPhone(t, server, "")
	ann.join("Ann")
	link := ann.create(string(lcr.ID), "Den")
	w := newWatcher(t, server, protocol.Request{Type: protocol.Watch, Code: link})
	if !w.table.Party || w.table.TurnSeconds != 0 || link != w.table.Code+"-"+w.table.Secret {
		t.Fatalf("the link is %q, to %+v", link, w.table)
	}
	bob := newPhone(t, server, link)
	bob.join("Bob")
	ann.awaitText("#news", "Bob is here.")
	bob.awaitScreen("gathering")
	if news := read[string](bob, `document.querySelector("#news").textContent`); news != "" {
		t.Errorf("Bob is told %q on arriving", news)
	}
	bob.tap(chairOf("Bob") + " button")
	bob.tap(`#characters [aria-label="Lion"]`)
	w.await("a lion", func() bool { return len(w.table.Players) == 2 && w.table.Players[1].Character == "lion" })
	bob.tap("#close-chair")
	ann.pick("#menu-add")
	ann.fill("#add-name", markedName)
	ann.audit("party add")
	ann.tap("#add-go")
	ann.pick("#menu-stake")
	ann.fill("#stake-text", "-1")
	ann.tap("#stake-go")
	ann.await(`document.querySelector("#stake .refusal").innerText`)
	ann.audit("party stake")
	ann.fill("#stake-text", "$1")
	ann.tap("#stake-go")
	bob.awaitText("#party-note", "$")
	ann.audit("party room")
	ann.tap("#start")
	w.awaitPhase(protocol.Playing)
	bob.await(`document.querySelector('#seats [data-seat="2"]')?.style.getPropertyValue("--index") === "10"`)

	bob.wifi.drop()
	w.await("Bob to be away", func() bool { return w.table.Players[1].Away })
	for !w.view.Over {
		w.step(nil, func() {
			ann.awaitState(w)
			if w.view.Moves == 1 {
				ann.awaitText("#roll", "Roll for Bob")
				ann.audit("party roll for")
			}
			ann.tap("#roll")
		})
	}
	winner := w.nameAt(w.view.Winner)
	bob.wifi.restore(t)
	bob.awaitText("#news", "While you were away, "+winner+" won")
	bob.awaitText("#takings", winner+" takes $9.")
	bob.awaitText("#scores .leads", "up $6")
	bob.awaitText("#payments", "pays "+winner+" $3.")
	ann.audit("party result")
	ann.pick("#end-evening")
	ann.tap("#confirm")
	bob.awaitText("#finale", winner+" wins the evening!")
	bob.audit("party finale")

	ann.pick("#menu-stake")
	ann.tap("#stake-off")
	w.await("no stake", func() bool { return w.table.Evening.Worth == 0 })
	ann.tap("#rematch")
	w.awaitPhase(protocol.Playing)
	first := w.table.ID
	ann.pick("#restart")
	ann.tap("#confirm")
	w.await("a new deal", func() bool { return w.table.ID != first })
	ann.tap("#leave")
	ann.awaitText("#leaving", "The seat plays itself until the game ends.")
	ann.tap("#confirm-leave")
	bob.awaitText("#news", "Ann has left. Their seat plays itself")
	bob.awaitText("#news", "Bob is the host now.")
	bob.audit("party departure")
	bob.tap("#leave")
	bob.awaitText("#leaving", "becomes the host.")
}

func TestTheHostRunsTheChairsAndTheDoor(t *testing.T) {
	soakOnly(t)
	t.Parallel()
	server := serve(t)
	ann := newPhone(t, server, "")
	ann.join("Ann")
	link := ann.create(string(flying.ID), "Den")
	w := newWatcher(t, server, protocol.Request{Type: protocol.Watch, Code: link})
	for _, name := range []string{"B", "C", "D", widestName} {
		ann.addPlayer(name)
	}
	ann.awaitCount("#chairs .crew-badge", 5)
	ann.await(`!document.querySelector("#news").replaceChildren()`)
	ann.fits("waiting room", "#arrival, #chairs .tag, #start")
	ann.tap(chairOf(widestName) + " button")
	ann.tap("#chair-pick")
	ann.awaitText(chairOf(widestName), "sits out")
	ann.tap("#chair-pick")
	ann.tap("#chair-earlier")
	ann.awaitChairs("Ann", "B", "C", widestName, "D")
	ann.choose("#chair-bot", "easy")
	ann.awaitText(chairOf(widestName), "bot")
	ann.tap("#chair-first")
	ann.awaitText(chairOf(widestName), "goes first")
	ann.audit("party chair")
	ann.fill("#chair-name", "Robo")
	ann.tap("#chair-rename")
	ann.awaitCount(chairOf("Robo")+" .crew-badge", 1)
	ann.tap(chairOf("B") + " button")
	ann.tap("#chair-remove")
	ann.tapTwice("#confirm-leave")
	ann.awaitChairs("Ann", "C", "Robo", "D")
	for _, seconds := range []int{60, 0} {
		ann.choose("#turn-time", strconv.Itoa(seconds))
		w.await("the time for a turn", func() bool { return w.table.TurnSeconds == seconds })
	}
	ann.tap("#start")
	w.awaitPhase(protocol.Playing)

	bob := newPhone(t, server, w.table.Code)
	bob.join("Bob")
	bob.awaitText("#party-note", "wait for the next game")
	ann.tap("#open-menu")
	ann.awaitText(chairOf("Bob"), "waiting")
	ann.audit("party menu")
	ann.tap("#menu-game")
	ann.tap(gamePick(string(lotto.ID)))
	ann.audit("party next")
	ann.tap("#next-go")
	bob.awaitText("#title", "Lotto")
	bob.awaitChairs("Ann", "C", "Robo", "D", "Bob")
	bob.audit("party guest")
	ann.pick("#shuffle")
	ann.await(`!document.querySelector("#menu").open`) // A refusal would keep it open.
	ann.pick("#lock")
	w.await("the lock", func() bool { return w.table.Locked })
	ann.tap(chairOf("Bob") + " button")
	ann.tap("#chair-remove")
	ann.tap("#confirm-leave")
	bob.awaitText("#farewell", "The host has removed you")
	ann.tap("#onlookers button")
	ann.tap("#confirm")
	ann.awaitCount("#onlookers li", 0)
	ann.tap("#leave")
	ann.awaitText("#leaving", "You are the last one here.")
}
