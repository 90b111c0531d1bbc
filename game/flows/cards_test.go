package flows

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"lcr/game/gametest"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

// openCards goes to the cards of the four chairs of a new party.
func openCards(t *testing.T) *gametest.User {
	t.Helper()
	w := open(t, "instant", gametest.Options{})
	w.Click("tab-lotto", "cards")
	w.WaitScreen("cards")
	return w
}

// stayingViewer gives the window a viewer that is never closed, and gives the paths that it is asked to open.
func stayingViewer(t *testing.T, w *gametest.User) <-chan string {
	opened := make(chan string, 2)
	w.Viewer = func(path string) error {
		opened <- path
		<-t.Context().Done()
		return nil
	}
	return opened
}

func printedMarks(w *gametest.User) (marks []bool) {
	for _, chair := range w.Table().Chairs {
		marks = append(marks, chair.Printed)
	}
	return marks
}

func waitPrinted(w *gametest.User, want ...bool) {
	w.Wait(fmt.Sprint("the printed marks ", want), func(inspect.Screen) bool { return slices.Equal(printedMarks(w), want) })
}

// wantCardsIn checks that a PDF has the numbers of some chairs, and no others.
func wantCardsIn(t *testing.T, path string, chairs ...protocol.Chair) {
	t.Helper()
	var want []string
	for _, chair := range chairs {
		for _, line := range chair.Grid {
			for _, number := range line {
				want = append(want, strconv.Itoa(number))
			}
		}
	}
	text, err := exec.Command("pdftotext", "-raw", path, "-").Output()
	must(t, err)
	if got := strings.Fields(string(text)); !slices.Equal(got, want) {
		t.Errorf("the file has %v, not %v", got, want)
	}
}

func TestPrintingOpensTheTickedCardsAndWaitsForNoViewer(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := openCards(t)
		opened, chairs := stayingViewer(t, w), w.Table().Chairs
		w.Click("card-2")
		w.Key(ui.Back)
		w.Click("cards")
		w.WaitText("4 ticked")
		w.Click("card-2", "print")
		w.WaitText("cut along the lines")
		path := <-opened
		w.WantText(path)
		if filepath.Dir(path) != filepath.Join(w.DataDir, "cards") {
			t.Errorf("the file is %s", path)
		}
		wantCardsIn(t, path, chairs[0], chairs[2], chairs[3])
		waitPrinted(w, true, false, true, true)
		w.Click("close", "close", "cards")
		if s := w.WaitText("1 ticked"); !control(s, "card-2").Selected {
			t.Error("the one card that is not on paper has no tick")
		}
		w.Click("close", "quit")
		w.WaitExit()
	})
}

func TestWithNoViewerTheFileIsNamed(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := openCards(t)
		w.Key(ui.Confirm)
		w.WaitText("No program here could open the file.")
		w.Click("copy-path")
		w.WaitLabel("copy-path", "Copied")
		w.WantText(w.Copied())
		wantCardsIn(t, w.Copied(), w.Table().Chairs...)
	})
}

func TestAFailedWriteOfCardsIsSaidAndMarksNone(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := openCards(t)
		opened, folder := stayingViewer(t, w), filepath.Join(w.DataDir, "cards")
		must(t, os.WriteFile(folder, nil, 0o600))
		w.Click("print")
		w.WaitText("Cannot save a file in " + folder + ": a file is in the place of a folder.")
		w.Tidy()
		w.Click("close")
		if len(opened) > 0 || slices.Contains(printedMarks(w), true) {
			t.Errorf("%d files were opened, and the printed marks are %v", len(opened), printedMarks(w))
		}
		must(t, os.Remove(folder))
		w.Click("print")
		waitPrinted(w, true, true, true, true)
	})
}

func TestOnlyAPrintedCardAsksBeforeItChanges(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := openCards(t)
		first := w.Table().Chairs[0].Grid
		w.Click("new-card-1")
		w.Wait("a new card", func(inspect.Screen) bool { return w.Table().Chairs[0].Grid != first })
		w.WantScreen("cards")
		onPaper := w.Table().Chairs[0].Grid
		w.Click("print")
		waitPrinted(w, true, true, true, true)
		w.Click("close", "new-card-1")
		w.WaitText("will no longer count")
		w.Click("no")
		if w.Table().Chairs[0].Grid != onPaper {
			t.Fatal("Cancel changed the card")
		}
		w.Click("new-card-1", "yes")
		waitPrinted(w, false, true, true, true)
		if w.Table().Chairs[0].Grid == onPaper {
			t.Error("the card did not change")
		}
	})
}

func TestPeopleWithPhonesComeLastAndUnticked(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		w.Click("chair-4", "expert", "close", "open-host")
		w.WaitScreen("lcr-party")
		first := w.Table().Chairs[0].Person
		w.Phone("Ada").Send(protocol.Request{Type: protocol.Enter, Code: w.Table().Code, Person: first.ID})
		w.Click("tab-lotto", "cards")
		s := w.WaitText("Has a phone")
		if phone := control(s, "card-3"); phone.Label != first.Name || phone.Selected || !control(s, "card-1").Selected {
			t.Errorf("the cards are %+v", s.Controls)
		}
		if w.Offers("card-4") {
			t.Error("a bot is offered a paper card")
		}
		w.Click("tick-all")
		w.WaitText("3 ticked")
		w.Click("tick-all")
		w.WaitText("0 ticked")
		if w.Offers("print") {
			t.Error("no cards can be printed")
		}
	})
}

func TestPaperCardsGetNumbersUnderAPictureThemeAndOutlastANewCardInASave(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := listen(t, "numbers", gametest.Options{Args: []string{"--game", "lotto", "--theme", "symbols"}})
		w.App.Party.Session().Send(protocol.Request{Type: protocol.SetPrinted, People: []party.ID{w.Table().Chairs[0].Person.ID}})
		w.Click("house-rules", "press", "close", "start")
		for range 3 {
			w.Click("call")
			w.Watch(1200 * time.Millisecond)
			piece := calls(w).Piece
			waitHeard(w, fmt.Sprintf("en: %d, %s", piece, w.Theme.Name(piece, "en")))
			if !slices.Contains(w.Words(), strconv.Itoa(piece)) {
				t.Errorf("%d is called, and the screen says %q", piece, w.Words())
			}
			w.Tidy()
		}
		w.Click("pause", "menu", "cards")
		w.Tidy()
		w.Click("new-card-1")
		w.WaitText("in new games. The saved game keeps the cards")
	})
}

// tourCards pages through twenty people, one with the widest name.
func tourCards(v *tour) {
	v = v.open(nil)
	v.Fill("name-1", strings.Repeat("W", 16))
	v.Fill("players", "20")
	v.Key(ui.Back)
	v.visit("cards", "tab-lotto", "cards")
	v.visit("cards", "cards-next", "cards-next", "cards-next", "cards-next", "card-20")
	v.Click("tick-all", "tick-all", "cards-previous", "cards-previous", "cards-previous", "cards-previous", "card-1", "print")
	v.WaitControl("copy-path")
	v.visit("export", "copy-path")
	v.visit("cards", "close")
	v.visit("question", "new-card-1")
}
