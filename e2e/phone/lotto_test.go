package phone_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"lcr/internal/protocol"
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

func TestLottoToAFullGrid(t *testing.T) {
	t.Parallel()
	server, browser := serve(t, "--seed", "1", "--piece-interval", "1.2s"), newBrowser(t)
	w := newWatcher(t, server, protocol.Request{Type: protocol.Create, Game: lotto.ID, Name: markedTable, Screen: true})
	ann, bob := newPhone(browser, t, server, w.table.Code), newPhone(browser, t, server, "")
	ann.join(markedName)
	ann.awaitScreen("gathering")
	bob.join(widestName)
	bob.tap("#games button")
	w.awaitPlayers(2)
	ann.awaitText("body", widestName)
	ann.audit("lotto gathering")
	w.Send(protocol.Request{Type: protocol.StartNow})
	w.awaitPhase(protocol.Playing)
	ann.awaitScreen("lotto")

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
	ann.audit("lotto paused")

	ann.claimAtOnce()
	bob.claimAtOnce()
	w.Send(protocol.Request{Type: protocol.SetPace, Pace: protocol.Quick})
	w.pause(false)
	ann.audit("lotto")
	w.awaitPhase(protocol.Finished)
	if view := w.lotto(); !slices.ContainsFunc(view.Seats, func(s lotto.SeatView) bool { return len(s.Marked) == len(grid) }) {
		t.Fatalf("the game ended as %+v", view)
	}
	ann.awaitResult(w)
	bob.awaitResult(w)
	ann.audit("lotto result")
}

// claimAtOnce taps from within the page, as on a busy machine a touch sent from
// here could land on the next piece.
func (p *phone) claimAtOnce() {
	p.t.Helper()
	read[bool](p, `{
		const piece = document.querySelector("#piece");
		const press = () => piece.dispatchEvent(new PointerEvent("pointerdown", {pointerType: "touch", width: 20}));
		new MutationObserver(() => piece.ariaDisabled === "false" && %s && press() && press())
			.observe(piece, {attributeFilter: ["aria-disabled"]});
	} true`, wanted)
}
