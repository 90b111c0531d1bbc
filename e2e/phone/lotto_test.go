package phone_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"lcr/internal/night/protocol"
	"lcr/internal/rules/lotto"
)

const (
	// cells and marked are JavaScript for the numbers on the grid.
	cells  = `[...document.querySelectorAll("#grid [data-number]")]`
	marked = cells + `.filter(c => c.dataset.marked && c.dataset.marked !== "false")`
	// wanted is JavaScript for whether the piece is on the grid.
	wanted = cells + `.some(c => c.dataset.number === document.querySelector("#piece").dataset.number)`
)

func (p *phone) numbers(list string) []int {
	p.t.Helper()
	return read[[]int](p, "%s.map(c => Number(c.dataset.number))", list)
}

func (w *watcher) lotto() (view lotto.View) {
	w.t.Helper()
	check(w.t, json.Unmarshal(w.table.View, &view))
	return view
}

func (w *watcher) pause(on bool) {
	w.t.Helper()
	w.Send(protocol.Request{Type: protocol.Pause, On: on})
	w.await("the pause to change", func() bool { return w.table.Paused == on })
}

func TestLottoIsClaimedByDoubleTaps(t *testing.T) {
	t.Parallel()
	server := serve(t, "--seed", "1", "--piece-interval", "0.6s")
	w := newWatcher(t, server, protocol.Request{Type: protocol.Create, Game: lotto.ID, Name: markedTable, Screen: true})
	ann, bob := newPhone(t, server, w.table.Code), newPhone(t, server, "")
	ann.join(markedName)
	ann.awaitScreen("gathering")
	bob.join(widestName)
	bob.tap("#games button")
	w.awaitPlayers(2)
	ann.awaitText("body", widestName)
	dealt := ann.numbers(`[...document.querySelectorAll("#dealt li")].filter(c => c.checkVisibility())`)
	ann.audit("lotto gathering")
	w.Send(protocol.Request{Type: protocol.SetPace, Pace: protocol.Relaxed})
	w.Send(protocol.Request{Type: protocol.StartNow})
	w.awaitPhase(protocol.Playing)
	ann.await(`document.querySelector("#prompt").innerText === "On your card? Double-tap it."`)

	for len(ann.numbers(marked)) == 0 {
		ann.await(wanted)
		tap := ann.finger("#piece")
		ann.do(tap, tap)
	}
	if scale := read[float64](ann, "visualViewport.scale"); scale != 1 {
		t.Errorf("a double tap zoomed the page to %v", scale)
	}
	w.pause(true)
	grid := ann.numbers(cells)
	ann.do(chromedp.Reload())
	ann.awaitState(w)
	gotGrid, got, want := ann.numbers(cells), ann.numbers(marked), w.lotto().Seats[0].Marked
	if len(grid) != 15 || !slices.Equal(gotGrid, grid) || !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		t.Errorf("after a reload the grid is %v with %v marked, want %v with %v", gotGrid, got, grid, want)
	}
	if !slices.Equal(dealt, grid) {
		t.Errorf("the waiting room showed the grid %v, want %v", dealt, grid)
	}
	ann.showsWhole("lotto", "#piece, #grid, #rivals li")
	ann.audit("lotto paused")

	ann.claimAtOnce("!" + wanted + " && " + marked + ".length")
	bob.claimAtOnce(wanted)
	w.Send(protocol.Request{Type: protocol.SetPace, Pace: protocol.Quick})
	ann.losesInPlainSight(w, want[0])
	ann.claimAtOnce(wanted)
	ann.audit("lotto")
	if !soaking() { // A full grid takes half a minute of calls.
		return
	}
	w.awaitPhase(protocol.Finished)
	if view := w.lotto(); !slices.ContainsFunc(view.Seats, func(s lotto.SeatView) bool { return len(s.Marked) == len(grid) }) {
		t.Fatalf("the game ended as %+v", view)
	}
	ann.awaitResult(w)
	bob.awaitResult(w)
	ann.audit("lotto result")
}

// losesInPlainSight resumes the game, and reads the news of a wrong claim at the moment when a rival's comes.
func (p *phone) losesInPlainSight(w *watcher, piece int) {
	p.t.Helper()
	read[bool](p, `new MutationObserver(() => {
		const lost = document.querySelector("#grid .lost");
		if (!lost || !document.querySelector("#said").innerText.includes(%q)) return;
		window.seen ??= lost.dataset.number + ": " + document.querySelector("#verdict span")?.textContent;
	}).observe(document.querySelector("#said"), {childList: true}) ?? true`, widestName)
	w.pause(false)
	p.await("window.seen")
	if got, want := read[string](p, "window.seen"), fmt.Sprintf("%d: You lose %[1]d.", piece); got != want {
		p.t.Errorf("the lost box and the news are %q, want %q", got, want)
	}
	p.shoot("lotto wrong claim")
}

// claimAtOnce claims each piece for which some JavaScript is truthy. It taps from within the page, as on a busy
// machine a touch sent from here could land on the next piece, and cuts the roll in short, to keep up with quick calls.
func (p *phone) claimAtOnce(when string) {
	p.t.Helper()
	read[bool](p, `import("./facts.js").then(({facts}) => {
		facts.rollInMs = 0;
		const piece = document.querySelector("#piece");
		const press = () => piece.dispatchEvent(new PointerEvent("pointerdown", {pointerType: "touch", width: 20}));
		window.claimer?.disconnect();
		window.claimer = new MutationObserver(() => piece.ariaDisabled === "false" && %s && press() && press());
		claimer.observe(piece, {attributeFilter: ["aria-disabled"]});
		return true;
	})`, when)
}

func TestPicturesThatFailedComeBackWithTheConnection(t *testing.T) {
	t.Parallel()
	server := serve(t, "--theme", "symbols")
	p := newPhone(t, server, "")
	p.block(&network.BlockPattern{URLPattern: "http://*:*/*.png", Block: true})
	p.join("Ann")
	p.tap("#open-offer")
	const pieces = `[...document.querySelectorAll("#offered img")]`
	const card = `performance.getEntriesByType("resource").some(r => r.name.includes("card.png") && r.decodedBodySize)`
	p.await(`%s.filter(i => i.complete && !i.naturalWidth).length === 15 && !%s`, pieces, card)
	p.wifi.drop()
	p.block()
	p.wifi.restore(t)
	p.await(`%s.filter(i => i.naturalWidth).length === 15 && %s`, pieces, card)
	p.audit("lobby with symbols")
}

// block makes the requests fail whose addresses match, and no others.
func (p *phone) block(patterns ...*network.BlockPattern) {
	p.t.Helper()
	_, err := chromedp.Call(p.tab, network.SetBlockedURLs, network.SetBlockedURLsParams{URLPatterns: patterns})
	check(p.t, err)
}
