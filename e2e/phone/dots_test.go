package phone_test

import (
	"encoding/json"
	"strings"
	"testing"

	"lcr/internal/night/protocol"
	"lcr/internal/rules/lcr"
)

func TestDotsToWinWithANewAnte(t *testing.T) {
	soakOnly(t)
	t.Parallel()
	server := serve(t, "--seed", "1038")
	ann := newPhone(t, server, "")
	ann.join("Ann")
	ann.openChest(string(lcr.ID))
	ann.tap("#dots-to-win")
	ann.audit("dots form")
	code := ann.create(string(lcr.ID), "Den")
	ann.awaitText("#subtitle", "Knockout · 3 chips each · Dots to win")
	w := newWatcher(t, server, protocol.Request{Type: protocol.Watch, Code: code})
	phones := []*phone{ann}
	for _, name := range []string{"Bob", "Cleo"} {
		guest := newPhone(t, server, code)
		guest.join(name)
		phones = append(phones, guest)
		w.awaitPlayers(len(phones))
	}
	ann.choose("#turn-time", "300")
	ann.tap("#start")
	w.awaitPhase(protocol.Playing)

	var view lcr.View
	playUntil := func(what string, met func() bool) {
		for !met() {
			if w.view.Over {
				t.Fatalf("the game ended without %s: pick another seed", what)
			}
			w.step(phones, nil)
			view = lcr.View{}
			check(t, json.Unmarshal(w.table.View, &view))
		}
	}
	playUntil("Ann as the last holder", func() bool { return view.NeedsDots && view.Turn == 1 })
	ann.awaitText("#prompt", "Your turn! Only Ann has chips, and needs")
	ann.awaitText("#house-rule", "no L, C or R")
	ann.audit("dots needed")

	ann.prefer("no-preference")
	playUntil("a new ante", func() bool { return view.Antes == 2 })
	ann.await(`document.getAnimations().some(a => a.effect.target.matches("#hand .pile"))`)
	ann.shoot("dots ante moving")
	ann.awaitState(w)
	ann.prefer("reduce")
	for _, p := range phones {
		p.awaitText("#said", "All are back in with 3 chips, and the pot of 9 stays.")
		p.awaitText("#house-rule", "Ante 2")
		p.await(`[...document.querySelectorAll("#seats .plate:not(.out) .figure b")].map(b => b.textContent).join() === "3,3,3"`)
	}
	ann.audit("dots ante")

	playUntil("a deciding roll", func() bool { return view.Deciding != nil })
	ann.prefer("no-preference")
	read[bool](ann, `new MutationObserver(() => {
		window.diceAtResult ??= document.querySelector("#result").hidden ? undefined :
			[...document.querySelectorAll("#dice .cube")].map(cube => cube.getAnimations().length ? "rolls" : "lies").join();
	}).observe(document.querySelector("#result"), {attributeFilter: ["hidden"]}) ?? true`)
	playUntil("an end", func() bool { return view.Over })
	ann.awaitResult(w)
	if dice := read[string](ann, "diceAtResult"); dice == "" || strings.Contains(dice, "rolls") {
		t.Errorf("the result came while the dice were %q", dice)
	}
	ann.fits("lcr result", "#victor, #winner, #rematch")
}
