package phone_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"lcr/internal/night/protocol"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
)

func boxOf(number int) string { return fmt.Sprintf(`#card [data-number="%d"]`, number) }

// stamps is JavaScript for the stamped boxes of the card that is shown.
const stamps = `[...document.querySelectorAll("#card [aria-pressed=true]")]`

func TestFamilyLottoIsStampedAndItsWinShared(t *testing.T) {
	t.Parallel()
	server := serve(t, "--seed", "56")
	ann := newPhone(t, server, "")
	ann.join("Ann")
	w := newWatcher(t, server, protocol.Request{Type: protocol.Watch, Code: ann.create(string(lcr.ID), "Den")})
	ann.addPlayer("Ben")
	ann.tap("#other-game")
	ann.tap(gamePick(string(lotto.ID)))
	ann.await(`document.querySelector("#next-rule-set input").checked`)
	ann.pickCard("#next-goal", string(lotto.OneLine))
	ann.tap("#next-go")
	w.await("the family rule", func() bool { return lotto.IsFamily(w.table.Options) })
	first := w.chair("Ann").Grid
	ann.tap("#new-card")
	w.await("another card", func() bool { return w.chair("Ann").Grid != first })
	ann.choose("#pace", string(protocol.ByPress))
	ann.tap("#start")
	w.awaitPhase(protocol.Playing)

	callUntil := func(met func(lotto.View) bool) lotto.View {
		for !met(w.lotto()) {
			ann.awaitState(w)
			before := w.view.Moves
			ann.tap("#call")
			w.await("a call", func() bool { return w.view.Moves > before })
		}
		ann.awaitState(w)
		return w.lotto()
	}
	view := callUntil(func(v lotto.View) bool { return len(v.Seats[0].Marked) == 1 })
	mine, grid := view.Piece, view.Seats[0].Grid
	ann.tap(boxOf(grid[0][slices.IndexFunc(grid[0][:], func(n int) bool { return n != mine })]))
	ann.await("%s.length === 0", stamps)
	ann.tap(boxOf(mine))
	ann.await("%s.length === 1", stamps)
	ann.do(chromedp.Reload())
	ann.awaitState(w)
	if got := ann.numbers(stamps); !slices.Equal(got, []int{mine}) {
		t.Errorf("after a reload %v are stamped, want %d", got, mine)
	}

	view = callUntil(func(v lotto.View) bool { return len(v.Seats[0].Marked) == 2 })
	callUntil(func(v lotto.View) bool { return v.Call == view.Call+1 })
	ann.awaitCount(boxOf(view.Piece)+".overlooked", 1)
	ann.showsWhole("family", "#card button, #card-tabs button, #ball, #to-go, #call")
	ann.audit("family")
	now := callUntil(func(v lotto.View) bool { return v.Call == view.Call+2 })
	ann.awaitCount(boxOf(view.Piece)+"[aria-pressed=true]", 1)
	ann.awaitText("#to-go", fmt.Sprint(now.Seats[0].ToGo, " to go"))
	ann.tap("#card-tabs button:last-child")
	ann.awaitCount(boxOf(now.Seats[1].Grid[2][4]), 1)

	callUntil(func(v lotto.View) bool { return v.Seats[1].ToGo == 1 })
	ann.awaitText("#one-away", "Ben")
	if end := callUntil(func(v lotto.View) bool { return v.Over }); len(end.Winners) != 2 {
		t.Fatal("the win is not shared: pick another seed")
	}
	ann.awaitText("#winner", "You and Ben win!")
	ann.awaitText("#standings li:last-child .place", "1")
	ann.fits("shared win", "#victor, #winner, #own-result, #rematch")
	ann.audit("shared win")
}
