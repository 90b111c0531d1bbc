package room_test

import (
	"slices"
	"testing"
	"time"

	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

func TestAReactionPopsUpAtItsSendersChairAndGoes(t *testing.T) {
	for _, game := range []rules.GameID{lcr.ID, flying.ID, lotto.ID} {
		t.Run(string(game), func(t *testing.T) {
			const ben, eve = ada + 1, ada + 2
			w, lobby := newWindow(t), newServer(1)
			create := protocol.Request{Type: protocol.Create, Game: game, Party: true}
			w.hear(lobby.do(ada, hello("Ada"), create, ask(protocol.AddBot))...)
			w.hear(lobby.do(ben, hello("Ben"), protocol.Request{Type: protocol.Enter, Table: 1})...)
			w.hear(lobby.do(eve, hello("Eve"), protocol.Request{Type: protocol.Watch, Table: 1})...)
			w.hear(lobby.do(ada, ask(protocol.StartNow))...)
			w.settle()
			count := func(text string) int {
				other := func(shown inspect.Text) bool { return shown.Text != text }
				return len(slices.DeleteFunc(slices.Clone(w.Texts), other))
			}

			bens := count("Ben")
			w.hear(lobby.do(ben, protocol.Request{Type: protocol.React, Emote: protocol.Groan})...)
			w.hear(lobby.do(eve, protocol.Request{Type: protocol.React, Emote: protocol.Cheer})...)
			w.Frame(time.Second, ui.Input{})
			w.WantText("Oh no!")
			w.WantText("Yay!")
			w.WantText("Eve")
			if count("Ben") != bens {
				t.Error("Ben stands at the edge, though he has a chair")
			}
			w.Frame(2*time.Second, ui.Input{})
			if count("Oh no!")+count("Yay!") > 0 {
				t.Error("a reaction has stayed")
			}
		})
	}
}
