package flows

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lcr/e2e/harness"
	"lcr/game/gametest"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

// openBook opens the book of a history with an evening each day. In each, the last of three names wins one game.
func openBook(t *testing.T, evenings ...string) *gametest.User {
	t.Helper()
	files := map[string]string{}
	for day, names := range evenings {
		files[fmt.Sprintf("history/%d.json", day)] = fmt.Sprintf(
			`{"format": 1, "game": "lcr", "finished": "1999-03-%02dT12:00:00Z", "players": ["%s"], "moves": ["CCC", "CCC"]}`,
			day+1, strings.ReplaceAll(names, " ", `", "`))
	}
	w := open(t, "instant", gametest.Options{DataDir: folderWith(t, files)})
	w.Click("more", "statistics")
	w.WaitControl("picture-1")
	return w
}

// waitRows waits for the people's rows, each a name with its evenings, cups, games and wins. It expects the same of lcr stats.
func waitRows(t *testing.T, w *gametest.User, rows ...string) {
	t.Helper()
	w.Wait(fmt.Sprint("the rows ", rows), func(s inspect.Screen) bool {
		var words []string
		for _, text := range s.Texts {
			words = append(words, text.Text)
		}
		return strings.Contains(strings.Join(words, " "), strings.Join(rows, " ")) && !w.Offers(fmt.Sprint("person-", len(rows)+1))
	})
	printed := strings.Join(strings.Fields(string(command(t, "stats", "--data-dir", w.DataDir))), " ")
	if !strings.Contains(printed, "Name "+strings.Join(rows, " ")+" Evenings") {
		t.Errorf("lcr stats says %s, and the book %q", printed, rows)
	}
}

func TestRowsOfTheBookAreMergedSeparatedAndForgotten(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := openBook(t, "Ada Ben Grna", "Ada Ben Gran")
		record, err := os.ReadFile(filepath.Join(w.DataDir, "history", "0.json"))
		must(t, err)
		apart := []string{"1 1 1 1 Gran", "1 1 1 1 Grna", "2 0 2 0 Ada", "2 0 2 0 Ben"}
		w.Click("people")
		waitRows(t, w, apart...)
		w.Click("person-2", "merge", "person-3")
		w.WaitText("Grna, Ada: they played in the same game")
		w.Click("no", "person-1", "no", "cancel")
		waitRows(t, w, apart...)

		w.Click("person-2", "merge", "person-1")
		w.WaitText("one row will count both, under the name Gran")
		w.Click("yes")
		waitRows(t, w, "2 2 2 2 Gran", "2 0 2 0 Ada", "2 0 2 0 Ben")
		w.Click("back", "more", "statistics", "people", "person-1", "separate")
		w.WaitText("Grna will have a row")
		w.Click("yes")
		waitRows(t, w, apart...)

		tabTo(t, w, "person-2")
		w.Key(ui.Confirm)
		w.Click("forget", "yes")
		waitRows(t, w, "1 1 1 1 Gran", "2 0 2 0 Ada", "2 0 2 0 Ben")
		w.Click("evenings")
		if pages := w.WaitText("1 March 1999"); harness.HasText(pages, "Grna") {
			t.Errorf("the book still names her: %+v", pages.Texts)
		}
		if now, _ := os.ReadFile(filepath.Join(w.DataDir, "history", "0.json")); !bytes.Equal(now, record) {
			t.Errorf("the record has become %s", now)
		}
	})
}

func TestTheHistoryNamesEverybodyWhoFits(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := openBook(t, "Grandpa Margaret Zoë")
		w.Click("back", "more", "history")
		w.WaitControl("watch-1")
		w.Key(ui.Next, ui.Next) // Past Back, to the game.
		w.WaitText("Grandpa, Margaret and Zoë")
	})
}

func TestAnEditThatCannotBeSavedIsToldOf(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := openBook(t, "Ada Ben Cy")
		must(t, os.Mkdir(filepath.Join(w.DataDir, "book.json"), 0o700))
		w.Click("people", "person-1", "forget", "yes")
		w.WaitText("Cannot save the family book")
		w.WaitLabel("person-1", "Cy")
	})
}

func TestTheBookTurnsItsPagesAndSavesAnEarlierPicture(t *testing.T) {
	flow(t, func(t *testing.T) {
		var evenings []string
		for day := range 7 {
			evenings = append(evenings, fmt.Sprintf("WWWWWWWWWWWWWWA%d WWWWWWWWWWWWWWB%[1]d WWWWWWWWWWWWWWC%[1]d", day))
		}
		w := openBook(t, evenings...)
		w.WaitText("7 March 1999")
		w.Click("people")
		w.WaitControl("person-20")
		w.Tidy()
		w.Click("people-next", "person-21", "close", "evenings", "evenings-next")
		w.WaitText("5 March 1999")
		w.Tidy()
		w.Click("picture-3", "save-picture")
		w.WaitControl("copy-path")
		paths, err := filepath.Glob(filepath.Join(w.DataDir, "*", "*.png"))
		if err != nil || len(paths) != 1 {
			t.Fatal(paths, err)
		}
		file, err := os.ReadFile(paths[0])
		must(t, err)
		_, err = png.DecodeConfig(bytes.NewReader(file))
		must(t, err)
	})
}
