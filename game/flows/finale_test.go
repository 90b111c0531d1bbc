package flows

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/game/gametest"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

// playedEvening is the data folder of some people who have played one game for a dollar a chip.
func playedEvening(t *testing.T, players string) string {
	w := open(t, "instant", gametest.Options{})
	w.Fill("players", players)
	w.Click("house-rules")
	w.Fill("stake", "$1")
	w.Click("close", "start")
	w.WaitScreen("lcr")
	w.Key(ui.AutoRoll)
	w.WaitScreen("victory")
	waitHistory(w, 1)
	w.Kill()
	return w.DataDir
}

func TestTheFinaleGoesFromThirdToFirstAndThenThroughTheAwards(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "normal", gametest.Options{DataDir: playedEvening(t, "6")})
		w.Click("tonight", "end-evening", "yes")
		w.WaitText("Third place")
		finale := w.Table().Evening.Finale
		if len(finale.Podium) != 3 || len(finale.Awards) != 3 {
			t.Fatalf("the finale is %+v", finale)
		}
		w.WaitText(finale.Podium[2].Text)
		w.WaitText("Second place")
		w.WaitText(finale.Podium[1].Text)
		if w.Shows(finale.Podium[0].Name) {
			t.Errorf("the champion is given away: %q", w.Words())
		}
		w.WaitText(finale.Headline)
		for i, award := range finale.Awards {
			if strings.Contains(award.Title, award.Name) {
				t.Errorf("%+v is no deed from the history", award)
			}
			w.WaitText(award.Name + ": " + award.Text)
			if later := finale.Awards[i+1:]; len(later) > 0 && w.Shows(later[0].Title) {
				t.Errorf("the next award is given away: %q", w.Words())
			}
		}
		w.WaitControl("settle")
		w.WantText(finale.Caption)
		for _, honour := range slices.Concat(finale.Podium, finale.Awards) {
			w.WantText(honour.Name)
		}
		w.Tidy()
	})
}

func TestTonightHasWinsBesideBalancesAndAnAwardIsInItsPersonsLanguage(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{DataDir: playedEvening(t, "8")})
		people := w.Table().Evening.People
		last := people[len(people)-1].Person
		w.App.Party.Session().Send(protocol.Request{Type: protocol.SetChair, Person: last, Language: "es"})
		w.Click("tonight")
		w.WaitText("1 win · " + people[0].Balance)

		w.Click("end-evening", "yes")
		w.WaitControl("save-picture")
		for _, award := range w.Table().Evening.Finale.Awards {
			if own := award.Person == last; own != (award.Own.Title != "") || w.Shows(award.Title) == own || own && !w.Shows(award.Own.Title) {
				t.Errorf("%+v is shown as %q", award, w.Words())
			}
		}
	})
}

func TestAPressFinishesTheFinaleAndItsPictureAndPaymentsCanBeSent(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "normal", gametest.Options{DataDir: playedEvening(t, "20")})
		opened := stayingViewer(t, w)
		w.Click("tonight", "end-evening", "yes")
		w.WaitText("Third place")
		w.Key(ui.Space)
		evening := w.Table().Evening
		w.WantText(evening.Finale.Headline)
		last := evening.Finale.Awards[16]
		w.Click("award-17") // The boxes are too small for the facts.
		w.WaitText(last.Name + "  ·  " + last.Title + "  ·  " + last.Text)

		w.Click("save-picture")
		w.WaitText("saved here")
		path := <-opened
		w.WantText(path)
		file, err := os.ReadFile(path)
		must(t, err)
		if _, err := png.DecodeConfig(bytes.NewReader(file)); err != nil || filepath.Dir(path) != filepath.Join(w.DataDir, "pictures") {
			t.Errorf("the picture is %s: %v", path, err)
		}

		w.Click("close", "settle", "copy-payments")
		w.WaitLabel("copy-payments", "Copied")
		if lines := strings.Split(w.Copied(), "\n"); len(lines) != 19 || lines[0] != evening.Payments[0].Text {
			t.Errorf("copied %q, for %+v", lines, evening.Payments)
		}
	})
}

func TestTheFinalsVictoryComesBeforeTheFinale(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		w.App.Party.Session().Send(protocol.Request{Type: protocol.Next, Final: new(true)})
		w.Click("start")
		w.WaitScreen("lcr")
		w.Key(ui.AutoRoll)
		winner := winnerOf(w)
		w.Watch(3 * time.Second)
		w.WantScreen("victory")
		w.Click("finale")
		w.WaitText(winner + " wins the evening!")
		w.Click("close")
		w.Wait("the victory, with a way to play on", func(s inspect.Screen) bool { return s.Name == "victory" && w.Offers("again") })
	})
}

func tourFinale(v *tour) {
	v = v.open(nil)
	v.playForADollar()
	v.visit("finale", "tonight", "end-evening", "yes")
	v.Click("save-picture")
	v.WaitControl("copy-path")
	v.check()
	v.visit("settling", "close", "settle", "copy-payments")
}
