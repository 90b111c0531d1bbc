package released

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"lcr/e2e/harness"
)

// recordData has the release fill a data folder, and then notes what the release reads back from it.
func recordData(t *testing.T, binary string) {
	t.Helper()
	dir := t.TempDir()
	exported := filepath.Join(t.TempDir(), "theme")
	run(t, dir, binary, "theme", "export", exported, "--theme", "symbols")
	write(t, filepath.Join(dir, "themes", "ours", "piece-01.png"), read(t, exported, "piece-01.png"))
	playAtHome(t, binary, dir)
	tokens := leaveTablesRunning(t, binary, dir)
	must(t, os.RemoveAll(releasedData))
	must(t, os.CopyFS(releasedData, os.DirFS(dir)))
	replaceIn(t, filepath.Join(releasedData, "settings.json"), dir, ownPath)

	answers := map[string]json.RawMessage{}
	for _, command := range readingCommands(t) {
		answers[command] = json.RawMessage(answer(t, binary, dir, command))
	}
	text, err := json.MarshalIndent(answers, "", " ")
	must(t, err)
	write(t, answersFile, string(text)+"\n")

	r := newRecorder(t, binary, copyOfData(t))
	playOnStoredTables(r, tokens)
	r.save(storedTables)
}

// playAtHome finishes both games of turns, saves another of each, and changes the settings.
func playAtHome(t *testing.T, binary, dir string) {
	t.Helper()
	w := open(t, binary, dir, "--seed", "2740", "--speed", "instant", "--listen", "127.0.0.1:0")
	w.Resize(800, 600)
	fill(w, "name-1", "Ada")
	fill(w, "name-2", "Ben")
	click(w, "kind-4", "start")
	playToVictory(t, w)
	click(w, "menu", "wild")
	fill(w, "chips", "5")
	saveAGame(w)

	w.Click("tab-flying-chess")
	fill(w, "name-1", "Cleo")
	w.Click("start")
	playToVictory(t, w)
	w.Click("menu")
	saveAGame(w)

	w.Click("tab-lotto")
	fill(w, "bots", "4")
	click(w, "sharp", "host")
	fill(w, "start-delay", "5s")
	fill(w, "max-players", "12")
	w.Click("start")
	w.WaitScreen("lobby")
	click(w, "pause", "menu")
	click(w, "settings", "fast", "volume", "large-text", "reduced-motion", "theme", "theme", "close")
	quit(t, w)
}

func saveAGame(w *harness.Window) {
	w.Click("start")
	for range 3 {
		takeTurn(w)
	}
	click(w, "pause", "menu")
}

// leaveTablesRunning stops a server that has tables in every state, and returns the players' tokens by name.
func leaveTablesRunning(t *testing.T, binary, dir string) map[string]string {
	t.Helper()
	r := newRecorder(t, binary, dir, "--piece-interval", "0.5s")
	r.greet("Gus")
	w := open(t, binary, dir, "--join", r.address, "--name", "Zoë")
	w.Click("create")
	w.WaitScreen("lotto")
	r.ask("Gus", `{"type":"enter","table":1}`)
	w.Click("start")
	r.until("Gus", func(m message) bool { return m.Table.View.Call == 3 })
	r.ask("Gus", `{"type":"leave"}`)
	harness.Eventually(t, "Lotto in the history", func() bool { return len(records(t, dir, "history")) == 3 })
	w.Click("rematch") // Zoë now waits at a new table, to which her token leads.
	w.WaitText("Waiting for a rival")
	w.Kill()

	r.greet("Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Hana")
	r.ask("Ada", `{"type":"create","name":"Wild","game":"lcr","options":{"rules":"wild","chips":4},"private":true}`)
	r.enter("Ben", "Ada")
	r.ask("Ada", `{"type":"add-seat","name":"Ivy"}`)
	r.ask("Ada", `{"type":"turn-time","seconds":600}`)
	r.ask("Ada", `{"type":"start"}`)
	r.move("Ada", 3)
	r.enter("Gus", "Ada")

	seatAtOneScreen(r, "Cleo", `"name":"Race","game":"flying-chess"`, "Jo")
	r.move("Cleo", 8)

	r.ask("Dev", `{"type":"create","name":"Later","game":"lcr","screen":true}`)
	r.ask("Dev", `{"type":"add-bot","level":"sharp"}`)

	seatAtOneScreen(r, "Hana", `"name":"Done","game":"lcr","options":{"chips":3}`, "Kim", "Lee")
	r.finish("Hana")

	r.ask("Eve", `{"type":"create","name":"Bingo"}`)
	r.enter("Finn", "Eve")
	r.ask("Eve", `{"type":"pace","pace":"relaxed"}`)
	r.tell("Eve", `{"type":"start"}`)
	pauseAtTheLastPiece(r, "Eve")
	r.stop()

	tokens := map[string]string{}
	for who, p := range r.players {
		tokens[who] = p.token
	}
	return tokens
}

// pauseAtTheLastPiece claims 14 pieces of a grid, and pauses when the 15th is called.
func pauseAtTheLastPiece(r *recorder, who string) {
	p := r.players[who]
	needed := slices.Clone(p.grid)
	for {
		r.until(who, func(m message) bool { return len(m.Events) > 0 && m.Events[0].Kind == "called" })
		at := slices.Index(needed, p.table.View.Piece)
		switch {
		case at < 0:
		case len(needed) == 1:
			r.ask(who, `{"type":"pause","on":true}`)
			return
		default:
			needed = slices.Delete(needed, at, at+1)
			r.tell(who, `{"type":"claim","call":%d}`, p.table.View.Call)
		}
	}
}

func playOnStoredTables(r *recorder, tokens map[string]string) {
	for _, who := range []string{"Ada", "Ben", "Gus", "Cleo", "Dev", "Hana", "Eve", "Finn"} {
		r.resume(who, tokens[who])
	}
	r.greet("Newcomer")
	r.browse("Newcomer", `"pageSize":20`)
	r.enter("Newcomer", "Dev")
	r.move("Ada", 3)
	r.move("Cleo", 4)
	r.ask("Hana", `{"type":"rematch"}`)
	r.ask("Eve", `{"type":"pause"}`)
	r.ask("Eve", `{"type":"claim","call":%d}`, r.players["Eve"].table.View.Call)
	r.readScores(3)
}
