package flows

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"lcr/game/gametest"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

// winnerOf waits for the victory, and reads the name in its headline.
func winnerOf(w *gametest.User) string {
	texts := w.WaitScreen("victory").Texts
	headline := slices.IndexFunc(texts, func(text inspect.Text) bool { return strings.HasSuffix(text.Text, " wins!") })
	return strings.TrimSuffix(texts[headline].Text, " wins!")
}

func TestEveryoneAttendsAndTheEveningsPagesAreTidy(t *testing.T) {
	for _, players := range []int{6, 10, 20} {
		t.Run(strconv.Itoa(players), func(t *testing.T) {
			flow(t, func(t *testing.T) { attend(t, players) })
		})
	}
}

func attend(t *testing.T, players int) {
	w := open(t, "instant", gametest.Options{})
	w.Fill("players", strconv.Itoa(players))
	w.Fill("chips", "3")
	for seat := range players { // Each name has its own first letter, which no tag leaves out.
		w.Fill("name-"+strconv.Itoa(seat+1), string(rune('A'+seat))+strings.Repeat("W", 15))
	}
	w.Click("house-rules")
	w.Fill("stake", "$1")
	w.Click("close", "start")
	w.WaitScreen("lcr")
	w.Key(ui.AutoRoll)
	w.WaitControl("again")
	for _, clicks := range []string{
		"", "standings", "close tonight", "settle purses", "purse-3", "payer-2", "settle score", "end-evening yes",
	} {
		w.Click(strings.Fields(clicks)...)
		w.Watch(1200 * time.Millisecond) // A champion is named on landing.
		w.Tidy()
		s := w.Screen()
		for seat := range players {
			named := func(text inspect.Text) bool { return strings.HasPrefix(text.Text, string(rune('A'+seat))+"W") }
			if !slices.ContainsFunc(s.Texts, named) {
				t.Errorf("seat %d is missing from %s", seat+1, s.Name)
			}
		}
	}
	w.Click("settle")
	w.Tidy()
}

func TestTheDuelSaysWhoNeedsWhatAndIsTidy(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "normal", gametest.Options{})
		w.Fill("players", "3")
		w.Fill("chips", "3")
		for seat := range 3 {
			w.Fill("name-"+strconv.Itoa(seat+1), string(rune('A'+seat))+strings.Repeat("W", 15))
		}
		w.Click("start")
		w.WaitScreen("lcr")
		w.Key(ui.AutoRoll)
		for !w.Shows("wins on") {
			w.WantScreen("lcr")
			w.Watch(250 * time.Millisecond)
		}
		w.WantText("needs")
		w.Tidy()
		for w.Screen().Name == "lcr" {
			if !w.Offers("restart") {
				t.Fatal("Restart has gone, which gives the end away")
			}
			w.Watch(250 * time.Millisecond)
		}
	})
}
