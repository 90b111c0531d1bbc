package room_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/game/room"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

const german lang.Language = "de"

func (w *window) wantNamed(want ...lang.Language) {
	w.t.Helper()
	w.settle()
	var named []lang.Language
	for _, request := range w.takeSent(protocol.Speak) {
		named = append(named, request.Language)
	}
	if !slices.Equal(named, want) {
		w.t.Fatalf("the window named %q, not %q", named, want)
	}
}

func TestTheLanguageIsNamedAfterEachWelcomeAndChange(t *testing.T) {
	w, arrival := newWindow(t), newServer(1).do(ada, hello("Ada"))
	w.speak(german)
	w.wantNamed()
	for range 2 {
		w.hear(arrival...)
		w.wantNamed(german)
	}
	w.speak(lang.English)
	w.wantNamed(lang.English)
}

func TestAChangeOfLanguageRewordsATableAndLeavesItsTurnOpen(t *testing.T) {
	e := newEvening(t)
	e.show(startAgainstBots(e.server, flying.ID, rules.Options{}))
	e.WantText("Ada to roll")
	e.speak(german)
	e.settle()
	e.pass()
	e.WantText(german.Say("%s to roll the die.", "Ada"))
	e.Press(ui.Space)
	if moves := e.takeSent(protocol.Move); len(moves) != 1 {
		t.Errorf("a press sent %+v", moves)
	}
}

func TestAChangeOfLanguageRetellsTheMovesSoFar(t *testing.T) {
	e := newEvening(t)
	e.show(startAgainstBots(e.server, flying.ID, rules.Options{}))
	e.Press(ui.Space)
	e.pass()
	e.settle()
	e.WantText("Ada flies")
	e.speak(german)
	e.Pass(time.Second)
	e.WantText("Ada fliegt")
	e.settle()
	if e.Shows("Ada fliegt") {
		t.Error("the caption keeps two lines after the first has been read")
	}
	e.click("moves")
	e.settle()
	e.WantText("Ada würfelt")
	for _, text := range e.Texts {
		if strings.Contains(text.Text, "Ada flies") {
			t.Errorf("%q is still in English", text.Text)
		}
	}
}

// requests notes what a lobby is asked.
type requests struct {
	client.Client
	asked []protocol.Ask
}

func (r *requests) Send(request protocol.Request) {
	r.asked = append(r.asked, request.Type)
	r.Client.Send(request)
}

// A lobby answers a new language with its lists, and the first lists are the cue to take the seat.
func TestAGameAgainstBotsIsEnteredOnceInAnyLanguage(t *testing.T) {
	w := newWindow(t)
	w.speak(german)
	lobby := &requests{Client: client.NewLocal("Ada", lang.English, 2, rules.Easy, w.App.Home.Dice())}
	w.App.Connector.Enter(w.Stage, room.Entry{Local: func() client.Client { return lobby }})
	w.Frame(0, ui.Input{})
	w.WantText("Start in 5")
	if want := []protocol.Ask{protocol.Speak, protocol.Enter}; !slices.Equal(lobby.asked, want) {
		t.Errorf("the lobby was asked %q", lobby.asked)
	}
}
