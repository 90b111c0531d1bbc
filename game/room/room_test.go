package room_test

import (
	"testing"

	"lcr/game/room"
	"lcr/internal/network/client"
	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/play/odds"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

// A goodbye makes the lobby deal grids for its next bots. On another goroutine
// that would race with the window's own throws, and spoil a seeded game.
func TestALocalLobbyIsDoneWithTheDiceOnceItsRoomIsLeft(t *testing.T) {
	nextThrow := func(awaitChores bool) uint64 {
		w := newWindow(t)
		local := func() client.Client { return client.NewLocal("Ada", lang.English, 2, rules.Easy, w.App.Home.Dice()) }
		w.App.Connector.Enter(w.Stage, room.Entry{Local: local})
		w.settle()
		w.WantText("Last calls")
		busy := make(chan struct{})
		defer close(busy)
		if !awaitChores {
			w.Jobs.Add(func() func() {
				<-busy
				return nil
			})
		}
		w.Show(nil)
		if awaitChores {
			w.Jobs.Wait()
		}
		return w.App.Home.Dice().Uint64()
	}
	if nextThrow(false) != nextThrow(true) {
		t.Error("the dice depend on when the background work is done")
	}
}

func TestARemoteLobbyIsToldGoodbye(t *testing.T) {
	w := newWindow(t)
	w.Show(nil)
	w.Jobs.Wait()
	if !w.closed {
		t.Error("the connection was left open")
	}
}

func TestABigScreenLearnsThatItsGameWasAbandoned(t *testing.T) {
	for _, game := range []rules.GameID{lcr.ID, flying.ID} {
		t.Run(string(game), func(t *testing.T) {
			w, s := newWindow(t), newServer(1)
			w.hear(s.do(ada, hello("Ada"), protocol.Request{Type: protocol.Create, Game: game, Screen: true})...)
			guests := map[lobby.Conn]string{2: "Ben", 3: "Cleo", 4: "Dan"}
			for guest, name := range guests {
				w.hear(s.do(guest, hello(name), protocol.Request{Type: protocol.Enter, Table: 1})...)
			}
			w.hear(s.do(ada, ask(protocol.StartNow))...)
			if screen := w.settle(); screen != string(game) {
				t.Fatalf("the game starts on %s", screen)
			}
			var last []protocol.Message
			for guest := range guests {
				last = s.do(guest, ask(protocol.Leave))
				w.hear(last...)
			}
			w.settle()
			w.WantText("The game is abandoned")

			var session client.Session
			session.Hear(last[len(last)-1])
			odds.Estimate(t.Context(), session.View, func(r odds.Result) { t.Errorf("it has odds: %v", r) })
		})
	}
}

func startAgainstBots(s *server, game rules.GameID, options rules.Options) []protocol.Message {
	create := protocol.Request{Type: protocol.Create, Game: game, Options: &options}
	addBot := protocol.Request{Type: protocol.AddBot, Level: rules.Easy}
	return s.do(ada, hello("Ada"), create, addBot, addBot, ask(protocol.StartNow))
}

// A server that has crashed goes on from the last call that it stored, and so uses numbers again.
func TestLottoGoesOnAfterAServerRewinds(t *testing.T) {
	w, s := newWindow(t), newServer(1)
	start := startAgainstBots(s, lotto.ID, rules.Options{})
	welcome, firstCall := start[0], start[len(start)-1]
	w.hear(start...)
	var answer []protocol.Message
	for _, when := range []string{"before", "after"} {
		w.settle()
		for range 4 {
			w.Press(ui.Space)
		}
		claims := w.takeSent(protocol.Claim)
		if len(claims) != 1 || claims[0].Call != 1 {
			t.Fatalf("%s the crash, two double presses sent %+v", when, claims)
		}
		if answer == nil {
			answer = s.do(ada, claims...)
		}
		w.hear(answer...)
		w.WantText(answer[0].Events[0].Text)

		w.hear(s.do(ada, protocol.Request{Type: protocol.Pause})...)
		for range 6 {
			w.hear(s.tick()...)
			w.settle()
		}
		w.hear(welcome, firstCall)
	}
}

func TestAMoveLostWithTheConnectionCanBeMadeAgain(t *testing.T) {
	w := newWindow(t)
	start := startAgainstBots(newServer(1), flying.ID, rules.Options{})
	for range 2 {
		w.hear(start[0], start[len(start)-1])
		w.settle()
		w.Press(ui.Space)
		w.Press(ui.Space)
		if moves := w.takeSent(protocol.Move); len(moves) != 1 || moves[0].Intent != table.Roll {
			t.Fatalf("two presses sent %+v", moves)
		}
	}
}

func TestTheLobbyShowsTheScoresOfEveryGame(t *testing.T) {
	w, s := newWindow(t), newServer(1)
	create := protocol.Request{Type: protocol.Create, Game: lcr.ID, Options: new(lcr.Options(lcr.Classic, 47))}
	addBot := protocol.Request{Type: protocol.AddBot, Level: rules.Easy}
	s.do(2, hello("Ben"), create, addBot, addBot, ask(protocol.StartNow))
	w.hear(s.do(ada, hello("Ada"))...)
	w.hear(s.do(ada, w.takeSent(protocol.Browse)...)...)
	w.WantText("47")
}
