package flows

import (
	"testing"
	"time"

	"lcr/game/gametest"
	"lcr/internal/night/protocol"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/inspect"
)

func TestAPhoneRunsTheEveningWithNobodyAtTheWindow(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		w.Fill("name-1", "Mia")
		w.Click("open-host")
		ana := w.Phone("Ana")
		ana.Send(protocol.Request{Type: protocol.Enter, Code: w.Table().LinkCode()})
		w.WaitText("Ana")
		w.Click("people", "person-1", "lend-1")
		w.WaitText("Whose phone plays for Mia?")
		w.Tidy()
		w.Click("borrower-1", "person-2", "share-2")
		w.WaitText("with Ana")
		w.Tidy()

		options := lcr.Options(lcr.Knockout, 5)
		ana.Send(protocol.Request{Type: protocol.Next, Game: lcr.ID, Options: &options})
		w.Watch(time.Second)
		if got := w.Table().Options; !got.Same(options) || w.Offers("share-2") {
			t.Fatalf("the window has not followed the phone: its options are %v", got)
		}

		w.Click("people")
		ana.Send(protocol.Request{Type: protocol.StartNow})
		w.WaitScreen("lcr")
		ana.Send(protocol.Request{Type: protocol.Move, Seat: 1, Intent: "roll"})
		w.Wait("Mia's roll", func(inspect.Screen) bool { return w.App.Party.Session().View.Common().Moves == 1 })
		ana.Send(protocol.Request{Type: protocol.Next, Game: flying.ID, On: true, Start: true})
		w.WaitScreen("flying-chess")
		ana.Send(protocol.Request{Type: protocol.Next, On: true})
		w.Click("more", "statistics")
		ana.Send(protocol.Request{Type: protocol.Continue, Game: lcr.ID})
		w.WaitScreen("lcr")
	})
}
