package phone_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"lcr/internal/night/protocol"
	"lcr/internal/rules/lcr"
)

func (p *phone) hold(across, down int64) {
	p.t.Helper()
	p.width = across
	p.do(chromedp.EmulateViewport(across, down, chromedp.EmulateMobile, chromedp.EmulateTouch))
	p.await("innerWidth === %d && innerHeight === %d", across, down)
	read[bool](p, "new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(() => drawn(true))))")
}

// fits checks that all that a selector matches is wholly in view, with the phone held either way.
func (p *phone) fits(moment, selector string) {
	p.t.Helper()
	for _, size := range [][2]int64{{667, width}, {height, width}, {width, height}} {
		p.hold(size[0], size[1])
		p.shoot(fmt.Sprintf("%s %dx%d", moment, size[0], size[1]))
		cut := read[[]string](p, `%q.split(", ").flatMap(selector => {
			const parts = [...document.querySelectorAll(selector)];
			const isCut = part => {
				const box = part.getBoundingClientRect();
				const room = (part.parentElement.closest("#choices, #stage") ?? document.body).getBoundingClientRect();
				return !box.width || box.top < room.top - 1 || box.bottom > room.bottom + 1 ||
					box.left < room.left - 1 || box.right > room.right + 1;
			};
			return parts.length === 0 || parts.some(isCut) ? [selector] : [];
		})`, selector)
		if len(cut) > 0 {
			p.t.Errorf("%s at %v: out of view are %q", moment, size, cut)
		}
	}
}

// swipe drags a finger up from the middle of an element.
func (p *phone) swipe(selector string) {
	p.t.Helper()
	at := read[[2]float64](p, `(box => [box.x + box.width / 2, box.y + box.height / 2])(
		document.querySelector(%q).getBoundingClientRect())`, selector)
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		_, err := chromedp.Call(p.tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{
			Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...),
		})
		check(p.t, err)
	}
	touch("touchStart", &input.TouchPoint{X: at[0], Y: at[1]})
	touch("touchMove", &input.TouchPoint{X: at[0], Y: at[1] - 80})
	touch("touchEnd")
}

func TestTheHandAtACrowdedTable(t *testing.T) {
	t.Parallel()
	server := serve(t, "--seed", "1")
	w := newWatcher(t, server, protocol.Request{
		Type: protocol.Create, Game: lcr.ID, Options: new(lcr.Options(lcr.Wild, 3)), Screen: true,
	})
	w.Send(protocol.Request{Type: protocol.SetTurnTime, Seconds: protocol.MaxTurnSeconds})
	ann := newPhone(t, server, w.table.Code)
	ann.join(widestName)
	w.awaitPlayers(1)
	w.Send(protocol.Request{Type: protocol.AddSeat, Name: "Bartholomew"})
	for range 13 {
		w.Send(protocol.Request{Type: protocol.AddBot, Level: "easy"})
	}
	w.awaitPlayers(15)
	w.Send(protocol.Request{Type: protocol.StartNow})
	ann.await(`"mine" in document.body.dataset`)
	const hand = ".own, .on-left, .on-right, #pot, #prompt"
	ann.fits("cup", hand+", #cup, #roll, .on-left .pin.left, .on-right .pin.right")

	read[bool](ann, `Boolean(navigator.vibrate = () => { window.buzzes = (window.buzzes ?? 0) + 1; })`)
	ann.pick("#vibration")
	ann.await(`localStorage.getItem("lcr-no-vibration") && !window.buzzes`)
	ann.fits("menu on your turn", "#menu .your-turn")
	ann.tap("#menu .your-turn")

	ann.swipe("#cup")
	ann.await("%s", usable("#choices button"))
	ann.awaitText("#live", widestName+" rolls ")
	ann.awaitText("#said", widestName+" gives 1 to Bartholomew.")
	ann.await(`!window.buzzes && [...document.querySelectorAll("#dice .die")].every(die => die.querySelectorAll(".face").length === 1)`)
	ann.fits("wild", "#dice .die, #choices button, #choices .figure b")
	ann.tap("#choices button")
	ann.awaitText("#prompt", "Bartholomew to roll")

	w.Send(protocol.Request{Type: protocol.React, Emote: protocol.Gasp})
	ann.awaitText(".bubble.at-chair", "Wow!")
	ann.tap(`[data-emote="cheer"]`)
	ann.awaitText(".bubble.at-chair:last-child", "Yay!")
	ann.fits("hand", hand+", #dice .die, #reactions button")
	ann.await(`![...document.querySelectorAll(".pin")].some(pin => pin.checkVisibility())`)
	ann.audit("hand")

	ann.tap("#open-whole")
	ann.awaitCount("#seats li", 15)
	ann.awaitText("#moves", widestName+" takes a chip from Bartholomew.")
	ann.audit("whole table")
	ann.fits("whole table", "#seats li")
	ann.hold(height, width) // Upright, there is nothing to scroll.

	read[bool](ann, `import("./news.js").then(news => {
		news.tell("Old news.", true);
		document.querySelector("#news p").dataset.toldAt -= 3000;
		return Boolean(document.querySelector("#whole").scrollTop = 40);
	})`)
	w.Send(protocol.Request{Type: protocol.Move, Seat: 2, Turn: 2, Intent: "roll"})
	ann.awaitText("#moves", "Bartholomew rolls")
	ann.await(`document.querySelector("#whole").scrollTop === 40 && !document.querySelector("#news p")`)
}

// The page's clock is the test's here, so that no load on the machine can stretch the pause between two taps.
func TestAButtonUnderADrummingFingerWaitsForItToRest(t *testing.T) {
	t.Parallel()
	p := newPhone(t, serve(t), "")
	presses := read[[]bool](p, `import("./guard.js").then(({guard}) => {
		let now = 1e6, due, pressed;
		performance.now = () => now;
		window.setTimeout = (act, ms) => { due = {act, at: now + ms}; };
		const button = document.createElement("button");
		button.addEventListener("click", () => { pressed = true; });
		document.body.append(button);
		const tap = (after, clientX) => {
			now += after;
			if (due?.at <= now) due.act();
			pressed = false;
			for (const type of ["pointerdown", "click"]) {
				button.dispatchEvent(new PointerEvent(type, {clientX, detail: 1, bubbles: true}));
			}
			return pressed;
		};
		const first = tap(0, 0);
		guard();
		const drummed = [tap(100, 0), tap(600, 10), tap(600, 0), tap(600, 20), tap(1000, 0)];
		guard();
		return [first, ...drummed, tap(100, 200), tap(500, 0)];
	})`)
	if want := []bool{true, false, false, false, false, true, false, true}; !slices.Equal(presses, want) {
		t.Errorf("the taps that pressed are %v, want %v", presses, want)
	}
}

func TestADuelShowsWhoNeedsWhat(t *testing.T) {
	t.Parallel()
	server := serve(t, "--seed", "1")
	p := newPhone(t, server, "")
	p.tapTheLine()
	p.join("Ann")
	p.create(string(lcr.ID), "Den")
	p.addPlayer("Bartholomew")
	p.addPlayer("Cy")
	p.tap("#start")
	p.await(`"mine" in document.body.dataset`)
	p.retell(`told.view.dice = 1;
		told.view.deciding = {contenders: [1, 2], stakes: "Needs a dot!", winsOn: {L: 2, C: 2, R: 2}}`, protocol.Message{})
	p.awaitText("#house-rule", "Needs a dot!")
	wishes := read[[]string](p, `[...document.querySelectorAll(".wish")].map(w => w.firstChild.data + " " + w.querySelectorAll(".flat-die").length)`)
	if want := []string{"needs 1", "wins on 3"}; !slices.Equal(wishes, want) {
		t.Errorf("the wishes and their dice are %q, want %q", wishes, want)
	}
	p.fits("duel", "#house-rule, .contender .tag, .flat-die, #cup, #pot, #roll")
	p.review("duel")
}
