package room_test

import (
	"slices"
	"testing"
	"time"

	"lcr/internal/night/protocol"
	"lcr/internal/screen/ui"
)

func TestAReconnectionDoesNotStartTheVictoryAgain(t *testing.T) {
	for _, g := range wholeGames() {
		t.Run(g.name, func(t *testing.T) {
			w, messages := newWindow(t), g.play(1)
			again := "rematch"
			if g.party {
				again = "again"
			}
			w.hear(messages...)
			for w.FrontLayer() != "victory" {
				w.Frame(time.Second, ui.Input{})
			}
			if rematch, _ := w.Control(again); !rematch.Disabled {
				t.Error("Rematch can be pressed as the victory begins")
			}
			w.settle()
			w.hear(messages[0], messages[len(messages)-1])
			if rematch, shown := w.Control(again); !shown || rematch.Disabled {
				t.Errorf("after the reconnection %s shows %+v", w.FrontLayer(), w.Controls)
			}
		})
	}
}

func TestAnOnlineTableListsItsMoves(t *testing.T) {
	messages := wholeGames()[0].play(1)
	moved := slices.IndexFunc(messages, func(m protocol.Message) bool { return len(m.Events) > 0 })
	w := newWindow(t)
	w.hear(messages[:moved+1]...)
	w.settle()
	w.click("moves")
	w.WantText(messages[moved].Events[0].Text)
}
