package room_test

import (
	"slices"
	"testing"
	"time"

	"lcr/game/connect"
	"lcr/game/room"
	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

func (w *window) shows(text string) bool {
	return slices.ContainsFunc(w.Texts, func(shown inspect.Text) bool { return shown.Text == text })
}

// tap clicks with no time passing.
func (w *window) tap(id string) {
	w.t.Helper()
	w.Now = w.Now.Add(time.Second) // The guard against mashing runs out.
	w.frame(0, ui.Input{})
	w.pressAt(id)
	w.frame(0, ui.Input{})
}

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

type startScreen struct{}

func (startScreen) Frame(s *stage.Stage) { s.Layer("start") }

func TestAGameAgainstBotsNeverShowsTheLobby(t *testing.T) {
	w := newWindow(t)
	dealer := &offers{Client: client.NewLocal("Ada", lang.English, 2, rules.Sharp, w.Dice)}
	connect.Connector{Games: w.games}.Enter(w.Stage, room.Entry{Local: func() client.Client { return dealer }, Back: startScreen{}})
	w.frame(0, ui.Input{})
	w.wantText("Starting in 5")

	w.tap("quick")
	w.tap("new-grid")
	w.wantText("Take your time")
	if dealer.grids[0] == dealer.grids[len(dealer.grids)-1] {
		t.Error("New grid dealt none")
	}
	if quick, _ := w.control("quick"); !quick.Selected {
		t.Error("New grid forgot the pace")
	}

	w.tap("start")
	for w.FrontLayer() != "victory" {
		if screen := w.frame(5*time.Second, ui.Input{}); screen != "lotto" && screen != "victory" {
			t.Fatalf("the game went to %s", screen)
		}
	}
	w.settle()
	w.tap("rematch")
	w.wantText("Starting in 5")
	w.tap("new-grid")
	w.tap("start")
	w.wantText("Last calls")
	w.tap("leave")
	w.tap("yes")
	if screen := w.settle(); screen != "start" {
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
	w.wantText(took.Text)
	until(lotto.Called)
	if w.shows(took.Text) {
		t.Errorf("%q stands under the next piece", took.Text)
	}
	w.wantText("won the last piece.")
	w.settle()
	w.wantText("Is it on your grid?")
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
	if !early.shows("Numbers called") {
		t.Errorf("a screen that saw every call shows %+v", early.Texts)
	}
	late.hear(append(arrival[:1:1], news...)...)
	late.wantText("Numbers called: 6 of 9 calls seen here")
}
