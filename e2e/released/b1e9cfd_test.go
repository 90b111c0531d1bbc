package released

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const (
	firstRelease = releases + "/b1e9cfd"
	firstData    = firstRelease + "/data"
	// storedTables is the transcript of the players' return to the tables in the data folder.
	storedTables = firstRelease + "/transcripts/stored-tables.txt"
)

// copyOfFirstData is a data folder as release b1e9cfd left it. Its settings name the theme by its whole path.
func copyOfFirstData(t *testing.T) string {
	t.Helper()
	dir := copyOf(t, firstData)
	replaceIn(t, filepath.Join(dir, "settings.json"), "DATA-DIR", dir)
	return dir
}

func TestTheReleasedRecordsGiveTheSameGamesAndStatistics(t *testing.T) {
	t.Parallel()
	dir := copyOfFirstData(t)
	wantAnswers(t, read(t, firstRelease, "answers.json"), dir)
	wantNothingLost(t, firstData, dir)
}

func TestPlayersReturnToTheReleasedTablesAndPlayOn(t *testing.T) {
	t.Parallel()
	dir := copyOfFirstData(t)
	playTranscript(t, storedTables, dir)
	wantNothingLost(t, firstData, dir)
}

func TestTheReleasedTablesGainLastingSecretsAndCharacters(t *testing.T) {
	t.Parallel()
	dir := copyOfFirstData(t)
	hellos := regexp.MustCompile(`(\w+) > (\{"type":"hello","version":1,"token".*)`)
	tables := func() map[int]table {
		s, seen := serve(t, dir), map[int]table{}
		defer s.stop()
		for _, hello := range hellos.FindAllStringSubmatch(read(t, storedTables), -1) {
			s.send(hello[1], hello[2])
			m := s.until(hello[1], "a table", func(m message) bool { return m.Type == "table" })
			seen[m.Table.ID] = m.Table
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
	dir := copyOfFirstData(t)
	released := read(t, dir, "settings.json")
	w := open(t, dir)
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

	click(w, "tab-lotto", "open-lobby")
	waitSelected(w, "join")
	waitLabel(w, "name", "Zoë")
	waitLabel(w, "address", releasedAddress(t))
	w.Click("host")
	waitLabel(w, "start-delay", "5s")
	waitLabel(w, "max-players", "12")
	w.Click("with-bots")
	waitLabel(w, "bots", "4")
	waitSelected(w, "sharp")

	click(w, "close", "more", "settings")
	waitSelected(w, "large-text", "reduced-motion")
	click(w, "settings-sound")
	waitLabel(w, "volume", "50")
	click(w, "settings-game")
	waitSelected(w, "fast")
	waitLabel(w, "theme", "ours")
	click(w, "slow", "close") // This makes today's program write the file.
	quit(t, w)
	wantCovered(t, "settings.json", strings.Replace(released, `"fast"`, `"slow"`, 1), read(t, dir, "settings.json"))
	wantNothingLost(t, firstData, dir)
}

// releasedAddress is where the release's server was.
func releasedAddress(t *testing.T) string {
	t.Helper()
	return regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(read(t, firstData, "tokens.json"))
}

func TestTheWindowTakesItsSeatBackWithTheReleasedToken(t *testing.T) {
	t.Parallel()
	dir := copyOfFirstData(t)
	s := serve(t, dir)
	replaceIn(t, filepath.Join(dir, "tokens.json"), releasedAddress(t), s.address) // The old port may be in use.

	w := open(t, dir, "--join", s.address)
	w.WaitScreen("lotto") // A newcomer would be in the lobby.
	w.WaitText("Zoë")
	wantNothingLost(t, firstData, dir)
}
