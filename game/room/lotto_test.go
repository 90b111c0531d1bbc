package room_test

import (
	"testing"
	"time"

	"lcr/game/room"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

// offers notes the grids that a lobby deals.
type offers struct {
	client.Client
	grids []rules.Grid
}

func (o *offers) Poll(elapsed time.Duration) []protocol.Message {
	messages := o.Client.Poll(elapsed)
	for _, m := range messages {
		if m.Type == protocol.Offer {
			o.grids = append(o.grids, *m.Grid)
		}
	}
	return messages
}

func TestAGameAgainstBotsNeverShowsTheLobby(t *testing.T) {
	w := newWindow(t)
	dealer := &offers{Client: client.NewLocal("Ada", lang.English, 2, rules.Sharp, w.App.Home.Dice())}
	w.App.Connector.Enter(w.Stage, room.Entry{Local: func() client.Client { return dealer }})
	w.Frame(0, ui.Input{})
	w.WantText("Starting in 5")

	w.Click("quick")
	w.Click("new-grid")
	w.WantText("Take your time")
	if dealer.grids[0] == dealer.grids[len(dealer.grids)-1] {
		t.Error("New grid dealt none")
	}
	if quick, _ := w.Control("quick"); !quick.Selected {
		t.Error("New grid forgot the pace")
	}

	w.Click("start")
	for w.FrontLayer() != "victory" {
		if screen := w.Frame(5*time.Second, ui.Input{}); screen != "lotto" && screen != "victory" {
			t.Fatalf("the game went to %s", screen)
		}
	}
	w.settle()
	w.Click("rematch")
	w.WantText("Starting in 5")
	w.Click("new-grid")
	w.Click("start")
	w.WantText("Last calls")
	w.Click("leave")
	w.Click("yes")
	if screen := w.settle(); screen != "lcr-setup" {
		t.Errorf("Leave went to %s", screen)
	}
}

func TestAClaimIsNotToldAsIfOfTheNextPiece(t *testing.T) {
	w, s := newWindow(t), newServer(1)
	w.hear(startAgainstBots(s, lotto.ID, rules.Options{})...)
	until := func(kind rules.EventKind) rules.Event {
		for {
			news := s.tick()
			w.hear(news...)
			if len(news) > 0 && len(news[0].Events) > 0 && news[0].Events[0].Kind == kind {
				return news[0].Events[0]
			}
		}
	}
	took := until(lotto.Took)
	w.WantText(took.Text)
	until(lotto.Called)
	if w.Shows(took.Text) {
		t.Errorf("%q stands under the next piece", took.Text)
	}
	w.WantText("won the last piece.")
	w.settle()
	w.WantText("Is it on your card?")
}

func TestALateScreenSaysHowManyCallsItHasSeen(t *testing.T) {
	early, late, s := newWindow(t), newWindow(t), newServer(1)
	s.do(2, hello("Ben"), ask(protocol.Create))
	s.do(3, hello("Cleo"), protocol.Request{Type: protocol.Enter, Table: 1})
	arrival := s.do(ada, hello("Ada"), protocol.Request{Type: protocol.Watch, Table: 1})
	early.hear(arrival...)
	var news []protocol.Message
	for len(news) == 0 || len(news[0].Events) == 0 || lotto.Event(news[0].Events[0]).Call() < 9 {
		news = s.tick()
		early.hear(news...)
	}
	if !early.Shows("Numbers called") {
		t.Errorf("a screen that saw every call shows %+v", early.Texts)
	}
	late.hear(append(arrival[:1:1], news...)...)
	late.WantText("6 of 9 calls seen here")
}

func TestAClaimOnTheOwnGridThatIsLateOrUndoneIsExplained(t *testing.T) {
	w, s := newWindow(t), newServer(1)
	arrival := startAgainstBots(s, lotto.ID, rules.Options{})
	w.hear(arrival...)
	var call []protocol.Message
	for onGrid := false; !onGrid; _, onGrid = w.Control("called-box") {
		for call = nil; len(call) == 0 || len(call[0].Events) == 0 || call[0].Events[0].Kind != lotto.Called; {
			call = s.tick()
			w.hear(call...)
		}
		w.Frame(300*time.Millisecond, ui.Input{})
	}
	number := lotto.Event(call[0].Events[0]).Call()
	w.hear(protocol.Message{Type: protocol.Answer, Call: number - 1})
	w.WantText("Too late! The next piece had come.")

	w.Click("called-box")
	w.Click("called-box")
	w.hear(s.do(ada, w.takeSent(protocol.Claim)...)...)
	w.hear(arrival[0], call[0])
	w.WantText("your latest claim was undone")
}
