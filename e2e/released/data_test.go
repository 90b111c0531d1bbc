package released

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lcr/e2e/harness"
)

const (
	// answersFile has what the release printed for each of readingCommands.
	answersFile = recordings + "/answers.json"
	// storedTables is the transcript of the players' return to the tables in the data folder.
	storedTables = "stored-tables"
)

// records lists those in one folder of a data folder, by their paths within the latter.
func records(t *testing.T, dir, folder string) []string {
	t.Helper()
	paths, err := fs.Glob(os.DirFS(dir), folder+"/*.json")
	must(t, err)
	return paths
}

func readingCommands(t *testing.T) []string {
	t.Helper()
	commands := []string{"stats --json"}
	for _, path := range slices.Concat(records(t, releasedData, "history"), records(t, releasedData, "saves")) {
		commands = append(commands, "replay --json "+path)
	}
	return commands
}

func answer(t *testing.T, binary, dir, command string) string {
	t.Helper()
	output, complaints := run(t, dir, binary, append(strings.Fields(command), "--data-dir", dir)...)
	if complaints != "" {
		t.Errorf("lcr %s: %s", command, complaints)
	}
	return output
}

func releasedAnswers(t *testing.T) (answers map[string]json.RawMessage) {
	t.Helper()
	must(t, json.Unmarshal([]byte(read(t, answersFile)), &answers))
	return answers
}

// wantNothingLost fails if a released file was set aside, or if one that is only read or added to has lost anything.
func wantNothingLost(t *testing.T, dir string) {
	t.Helper()
	for _, path := range append(records(t, releasedData, "history"), "scores.jsonl", "themes/ours/piece-01.png") {
		if !strings.HasPrefix(read(t, dir, path), read(t, releasedData, path)) {
			t.Errorf("%s has changed", path)
		}
	}
	must(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if strings.Contains(path, ".damaged") {
			t.Errorf("%s was set aside", path)
		}
		return err
	}))
}

func TestTheReleasedRecordsGiveTheSameGamesAndStatistics(t *testing.T) {
	binary, dir, answers := harness.Binary(t), copyOfData(t), releasedAnswers(t)
	for _, command := range readingCommands(t) {
		wantCovered(t, command, string(answers[command]), answer(t, binary, dir, command))
	}
	wantNothingLost(t, dir)
}

func TestPlayersReturnToTheReleasedTablesAndPlayOn(t *testing.T) {
	t.Parallel()
	dir := copyOfData(t)
	playTranscript(t, transcriptPath(storedTables), dir)
	wantNothingLost(t, dir)
}

func TestTheReleasedTablesGainLastingSecretsAndCharacters(t *testing.T) {
	t.Parallel()
	dir := copyOfData(t)
	hellos := regexp.MustCompile(`(\w+) > (\{"type":"hello","version":1,"token".*)`)
	tables := func() map[int]table {
		r, seen := newRecorder(t, harness.Binary(t), dir), map[int]table{}
		defer r.stop()
		for _, hello := range hellos.FindAllStringSubmatch(read(t, transcriptPath(storedTables)), -1) {
			r.ask(hello[1], "%s", hello[2])
			seen[r.players[hello[1]].table.ID] = r.players[hello[1]].table
		}
		return seen
	}
	first, second := tables(), tables()
	if len(first) != 5 {
		t.Fatalf("the tables are %+v", first)
	}
	for id, table := range first {
		characters := map[string]bool{"": true}
		for _, p := range table.Players {
			characters[p.Character] = true
		}
		lasts := table.Secret == second[id].Secret && slices.Equal(table.Players, second[id].Players)
		if len(table.Secret) != 26 || len(characters) != len(table.Players)+1 || !lasts {
			t.Errorf("the table is %+v, and after a restart %+v", table, second[id])
		}
	}
}

func TestTheWindowKeepsTheReleasedSettingsAndContinuesBothSaves(t *testing.T) {
	t.Parallel()
	dir := copyOfData(t)
	released := read(t, dir, "settings.json")
	w := open(t, harness.Binary(t), dir)
	waitLabel(w, "name-1", "Ada")
	waitLabel(w, "chips", "5")
	w.Click("house-rules")
	waitSelected(w, "wild")
	w.Click("close")
	continueSave(t, w, "saves/lcr.json")

	w.Click("tab-flying-chess")
	w.Click("add")
	waitLabel(w, "absent-1", "Cleo")
	w.Click("close")
	continueSave(t, w, "saves/flying-chess.json")

	w.Click("tab-lotto")
	waitSelected(w, "join")
	waitLabel(w, "name", "Zoë")
	waitLabel(w, "address", releasedAddress(t))
	w.Click("host")
	waitLabel(w, "start-delay", "5s")
	waitLabel(w, "max-players", "12")
	w.Click("with-bots")
	waitLabel(w, "bots", "4")
	waitSelected(w, "sharp")

	click(w, "more", "settings")
	waitSelected(w, "fast", "large-text", "reduced-motion")
	waitLabel(w, "volume", "50")
	waitLabel(w, "theme", "ours")
	click(w, "slow", "close") // This makes today's program write the file.
	quit(t, w)
	wantCovered(t, "settings.json", strings.Replace(released, `"fast"`, `"slow"`, 1), read(t, dir, "settings.json"))
	wantNothingLost(t, dir)
}

// continueSave expects the saved position, and makes one more move in it.
func continueSave(t *testing.T, w *harness.Window, path string) {
	t.Helper()
	released := movesOf(t, releasedData, path)
	w.Click("continue")
	takeTurn(w)
	harness.Eventually(t, "a move to be added to "+path, func() bool {
		return len(movesOf(t, w.DataDir, path)) > len(released)
	})
	click(w, "pause", "menu")
	if moves := movesOf(t, w.DataDir, path); !slices.Equal(moves[:len(released)], released) {
		t.Errorf("%s had the moves %q, and has %q", path, released, moves)
	}
	withoutMoves := func(dir string) string {
		return regexp.MustCompile(`"moves":\s*\[[^]]*]`).ReplaceAllString(read(t, dir, path), `"moves":[]`)
	}
	wantCovered(t, path, withoutMoves(releasedData), withoutMoves(w.DataDir))
}

func movesOf(t *testing.T, dir, path string) []string {
	t.Helper()
	var record struct{ Moves []string }
	must(t, json.Unmarshal([]byte(read(t, dir, path)), &record))
	return record.Moves
}

// releasedAddress is where the release's server was.
func releasedAddress(t *testing.T) string {
	t.Helper()
	return regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(read(t, releasedData, "tokens.json"))
}

func TestTheWindowTakesItsSeatBackWithTheReleasedToken(t *testing.T) {
	t.Parallel()
	binary, dir := harness.Binary(t), copyOfData(t)
	s := serve(t, binary, dir)
	replaceIn(t, filepath.Join(dir, "tokens.json"), releasedAddress(t), s.address) // The old port may be in use.

	w := open(t, binary, dir, "--join", s.address)
	w.WaitScreen("lotto") // A newcomer would be in the lobby.
	w.WaitText("Zoë")
	wantNothingLost(t, dir)
}
