package flows

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"lcr/game/gametest"
	"lcr/game/room"
	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

// listen starts the program with its speakers on.
func listen(t *testing.T, voice string, o gametest.Options) *gametest.User {
	t.Helper()
	o.DataDir = t.TempDir()
	must(t, os.WriteFile(filepath.Join(o.DataDir, "settings.json"), fmt.Appendf(nil, `{"voice": %q}`, voice), 0o600))
	w := gametest.Start(t, o)
	w.Spoken.Listening = true
	return w
}

func waitHeard(w *gametest.User, line string) {
	w.Wait("the line "+line, func(inspect.Screen) bool { return slices.Contains(w.Spoken.Heard, line) })
}

func giveLanguage(w *gametest.User, chair int, l lang.Language) {
	w.Click(fmt.Sprint("chair-", chair), "own-language")
	w.Tidy()
	w.Click("language-" + string(l))
	w.WaitLabel("own-language", l.Name())
	w.WantText(l.Name())
	w.Tidy()
	w.Click("close")
}

func TestEachPersonIsAskedInTheirOwnLanguage(t *testing.T) {
	flow(t, func(t *testing.T) {
		args := []string{"--game", "flying-chess", "--seed", strconv.Itoa(flyingSeed), "--speed", "instant"}
		w := listen(t, "everything", gametest.Options{Args: args})
		readers := []lang.Language{"es", "zh", "de", "en"}
		w.AwaitFont(readers[1].Name())
		for i, l := range readers[:3] {
			giveLanguage(w, i+1, l)
		}
		w.Click("start")
		names := []string{"Rusty", "Hopper", "Hoot", "Misty"}
		game, foreignChoices := twin(t, names...), 0
		for !game.Status().Over {
			l := readers[game.Status().Turn.Index()]
			view := game.ViewIn(l).Common()
			w.WaitText(view.Prompt)
			waitHeard(w, string(l)+": "+view.Prompt)
			w.Spoken.Heard = nil
			w.Tidy()
			if len(view.Choices) == 0 {
				w.WaitLabel("roll", l.Say("Roll"))
				w.Key(ui.Space)
				step(t, game, table.Roll)
				continue
			}
			w.WantText(l.Say("Trade places"))
			w.Key("1")
			w.WaitText(l.Say("Swap with whom?"))
			w.Key("1")
			step(t, game, view.Choices[0].Move)
			if l != lang.English {
				foreignChoices++
			}
		}
		waitHeard(w, "en: "+game.View().Common().Prompt)
		if foreignChoices == 0 {
			t.Error("nobody with a language had to choose")
		}
	})
}

func TestALanguageIsKeptAndReachesTheDuel(t *testing.T) {
	flow(t, func(t *testing.T) {
		before := open(t, "normal", gametest.Options{})
		for chair := 1; chair <= 4; chair++ {
			giveLanguage(before, chair, "de")
		}
		before.Close()

		w := open(t, "fast", gametest.Options{DataDir: before.DataDir})
		w.Spoken.Listening = true
		begin(w)
		w.WaitLabel("roll", "Würfeln")
		w.Key("a")
		w.WaitText(lang.Language("de").Say("wins on"))
		if len(w.Spoken.Heard) > 0 {
			t.Errorf("with only Numbers on, %q was said", w.Spoken.Heard)
		}
	})
}

func TestARollIsSaidOnceItLiesStill(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := listen(t, "everything", gametest.Options{Args: []string{"--seed", strconv.Itoa(seed)}})
		begin(w)
		waitHeard(w, "en: Rusty to roll 3 dice.")
		w.Key(ui.Space)
		w.Watch(300 * time.Millisecond)
		early := len(w.Spoken.Heard)
		waitHeard(w, "en: Hopper to roll 3 dice.")
		if heard := w.Spoken.Heard; early != 1 || len(heard) != 3 || !strings.HasPrefix(heard[1], "en: Rusty rolls ") {
			t.Errorf("heard %q, and %d of them while the dice flew", heard, early)
		}
	})
}

// callsAt waits for some calls at the window's table, and gives their pieces.
func callsAt(w *gametest.User, count int) (pieces []int) {
	last := 0
	w.Wait("some calls", func(inspect.Screen) bool {
		if view, ok := w.Scene.(*room.Room).Session().View.(*lotto.View); ok && view.Call > last {
			last, pieces = view.Call, append(pieces, view.Piece)
		}
		return len(pieces) >= count
	})
	return pieces
}

func startPartyLotto(w *gametest.User) {
	w.App.Party.Session().Send(protocol.Request{Type: protocol.Next, Game: lotto.ID, Options: new(lotto.Game().Defaults())})
	w.Watch(100 * time.Millisecond)
	w.App.Party.Session().Send(protocol.Request{Type: protocol.AddBot})
	w.App.Party.Session().Ask(protocol.StartNow)
}

func TestLottosPiecesAreCalledByNumberOrByName(t *testing.T) {
	for theme, first := range map[string]string{"numbers": "1", "symbols": "Der Ring"} {
		t.Run(theme, func(t *testing.T) {
			flow(t, func(t *testing.T) {
				w := listen(t, "numbers", gametest.Options{Args: []string{"--lang", "de", "--theme", theme}})
				startPartyLotto(w)
				var want []string
				for _, piece := range callsAt(w, 3) {
					want = append(want, "de: "+w.Theme.Name(piece, "de"))
				}
				w.Watch(100 * time.Millisecond)
				if !slices.Equal(w.Spoken.Heard, want) || !strings.EqualFold(w.Theme.Name(1, "de"), first) {
					t.Errorf("heard %q, want %q; the first piece is %q", w.Spoken.Heard, want, w.Theme.Name(1, "de"))
				}
			})
		})
	}
}

func TestLottoGoesOnInSilenceWithTheVoiceOffOrHanging(t *testing.T) {
	for _, voice := range []string{"off", "numbers"} {
		t.Run(voice, func(t *testing.T) {
			flow(t, func(t *testing.T) {
				w := listen(t, voice, gametest.Options{})
				w.Spoken.Hangs.Store(voice != "off")
				startPartyLotto(w)
				callsAt(w, 3)
				if len(w.Spoken.Heard) > 0 {
					t.Errorf("heard %q", w.Spoken.Heard)
				}
			})
		})
	}
}

func TestAGuestPicksALanguageAndOnlyTheBigScreenSpeaksIt(t *testing.T) {
	t.Parallel()
	live := new(gametest.Live)
	host := listen(t, "everything", gametest.Options{Live: live})
	host.Click("open-host")
	host.Wait("the invitation", func(inspect.Screen) bool { return len(host.App.Home.Status().Addresses) > 0 })
	link := host.App.Home.Status().Addresses[0] + "/#" + host.Table().Code
	guest := listen(t, "everything", gametest.Options{Live: live, Args: []string{"--name", "Ben", "--join", link}})
	guest.WaitScreen("lcr-party")
	guest.Click("people", "person-1", "own-language-1", "language-fr")
	guest.WaitLabel("own-language-1", "Français")
	guest.Tidy()
	guest.Click("close")
	host.Click("start")
	guest.WaitLabel("roll", lang.Language("fr").Say("Roll"))
	waitHeard(host, "fr: "+lang.Language("fr").Say("%s to roll %d dice.", "Ben", 3))
	guest.Watch(100 * time.Millisecond)
	if len(guest.Spoken.Heard) > 0 {
		t.Errorf("the guest's window said %q", guest.Spoken.Heard)
	}
}

func TestSettingsSaysWhatToInstallForAVoice(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := listen(t, "numbers", gametest.Options{})
		w.Spoken.Missing.Store(true)
		w.Click("more", "settings", "settings-sound")
		w.WaitText("No voice: English.")
		w.Tidy()
		w.Spoken.Missing.Store(false)
		w.Wait("the advice to go", func(inspect.Screen) bool { return !w.Shows("No voice") })
		w.Click("voice-everything")
		waitHeard(w, "en: Hello!")
		w.Close()

		w = gametest.Start(t, gametest.Options{DataDir: w.DataDir})
		w.Click("more", "settings", "settings-sound")
		waitSelected(w, "voice-everything")
	})
}

func TestACrewIsAskedInItsActingMembersLanguage(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := listen(t, "everything", gametest.Options{Args: []string{"--game", "flying-chess", "--seed", "1", "--speed", "instant"}})
		session := w.App.Party.Session()
		for _, name := range []string{"Ana", "Ben", "Cleo", "Abuela"} {
			session.Send(protocol.Request{Type: protocol.AddSeat, Name: name})
		}
		session.Send(protocol.Request{Type: protocol.SetChair, Name: "Abuela", Language: "es"})
		w.WaitText("Abuela")
		w.Click("start")
		question := lang.Language("es").Say("%s to roll the die.", "Abuela")
		w.Wait("her turn", func(inspect.Screen) bool {
			switch {
			case w.Offers("choice-1"):
				w.Key("1")
			case !w.Shows(question):
				w.Key(ui.Space)
			}
			return w.Shows(question)
		})
		waitHeard(w, "es: "+question)
		view := session.View.Common()
		inSpanish := slices.DeleteFunc(slices.Clone(w.Spoken.Heard), func(line string) bool { return strings.HasPrefix(line, "en:") })
		if crew := session.Table.Players[view.Turn.Index()].Crew; len(crew) < 2 || len(inSpanish) != 1 {
			t.Errorf("her crew is %q, and %q was said in Spanish", crew, inSpanish)
		}
	})
}

func TestFamilyLottoIsCalledThroughToItsWinner(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := listen(t, "everything", gametest.Options{Args: []string{"--game", "lotto", "--seed", "1"}})
		w.Click("start")
		session := w.App.Party.Session()
		w.Wait("the game", func(inspect.Screen) bool { return session.View != nil })
		for calls := 0; !session.View.Common().Over && calls < 1000; calls++ {
			w.Pass(2 * time.Second)
		}
		w.Watch(200 * time.Millisecond)
		view := session.View.(*lotto.View)
		var want []string
		for _, piece := range view.Called {
			want = append(want, fmt.Sprint("en: ", piece))
		}
		if want = append(want, "en: "+view.Prompt); !slices.Equal(w.Spoken.Heard, want) {
			t.Errorf("heard %q, want %q", w.Spoken.Heard, want)
		}
	})
}
