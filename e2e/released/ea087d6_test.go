package released

import (
	"encoding/json"
	"fmt"
	"net"
	"slices"
	"testing"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/screen/inspect"
)

const secondRelease = releases + "/ea087d6"

// copyOfSecondData is the second release's data folder, as if its window had been killed some time ago.
func copyOfSecondData(t *testing.T, ago time.Duration) (dir string, dates shift) {
	t.Helper()
	killed := time.Date(2026, time.December, 30, 5, 31, 31, 0, time.UTC)
	dir, dates = copyOf(t, secondRelease+"/data"), shift(time.Since(killed.Add(ago)).Truncate(time.Second))
	dates.folder(t, dir)
	return dir, dates
}

// wantTonight expects the evening's score from `lcr stats`.
func wantTonight(t *testing.T, dir string) {
	t.Helper()
	var answers struct {
		Stats struct{ Tonight json.RawMessage } `json:"stats --json"`
	}
	must(t, json.Unmarshal([]byte(read(t, secondRelease, "answers.json")), &answers))
	wantCovered(t, "stats", fmt.Sprintf(`{"games":3,"tonight":%s}`, answers.Stats.Tonight), answer(t, dir, "stats --json"))
}

func waitPayments(w *harness.Window) {
	w.Click("tonight")
	w.WaitText("3 games")
	w.Click("settle")
	for _, text := range []string{"Ada pays Gran $2.25.", "Ben pays Gran $0.75.", "Cleo pays Gran $0.75."} {
		w.WaitText(text)
	}
	w.Click("close")
}

func TestTheReleasedEveningGivesTheSameGamesAndMoney(t *testing.T) {
	t.Parallel()
	dir, dates := copyOfSecondData(t, 10*time.Minute)
	released := copyOf(t, dir)
	wantAnswers(t, dates.text(read(t, secondRelease, "answers.json")), dir)
	wantNothingLost(t, released, dir)
}

func TestTheReleasedEveningLapsesAndKeepsItsGames(t *testing.T) {
	t.Parallel()
	dir, _ := copyOfSecondData(t, 72*time.Hour)
	var stats struct {
		Games            int
		Players, Tonight []any
	}
	must(t, json.Unmarshal([]byte(answer(t, dir, "stats --json")), &stats))
	if stats.Games != 3 || len(stats.Players) != 5 || len(stats.Tonight) != 0 {
		t.Errorf("the statistics are %+v", stats)
	}
}

func TestTheWindowKeepsTheReleasedEveningAndContinuesBothSaves(t *testing.T) {
	t.Parallel()
	dir, _ := copyOfSecondData(t, 10*time.Minute)
	released := copyOf(t, dir)
	w := open(t, dir, "--speed", "instant")
	w.Click("not-now")
	waitLabel(w, "name-1", "Ada")
	waitLabel(w, "name-2", "Gran")
	waitLabel(w, "name-3", "Zoë")
	waitPayments(w)
	w.Click("house-rules")
	waitLabel(w, "stake", "0.25")
	w.Wait("dollars", func(s inspect.Screen) bool {
		return slices.ContainsFunc(s.Controls, func(c inspect.Control) bool { return c.Label == "$" && c.Selected })
	})
	w.Click("close")
	continueSave(t, w, "saves/lcr.json")
	w.Click("tab-flying-chess")
	continueSave(t, w, "saves/flying-chess.json")
	quit(t, w)
	wantTonight(t, dir)
	wantNothingLost(t, released, dir)
}

// partyTable is what a party must keep of its table. The ids of tables and devices may change.
type partyTable struct {
	Game, Phase, Code, Secret, First, PlayedFor string
	Options, View, Evening                      json.RawMessage
	Chairs                                      []struct {
		Name, Character string
		Seat            int
	}
}

func partyTableIn(t *testing.T, text string) string {
	t.Helper()
	var m struct{ Table partyTable }
	must(t, json.Unmarshal([]byte(text), &m))
	kept, err := json.Marshal(m.Table)
	must(t, err)
	return string(kept)
}

func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, listener.Close())
	return listener.Addr().String()
}

func TestTheReleasedPartyGoesOnWithItsGuests(t *testing.T) {
	t.Parallel()
	dir, _ := copyOfSecondData(t, 10*time.Minute)
	released, party := copyOf(t, dir), read(t, secondRelease, "party.json")
	var guests struct{ Tokens map[string]string }
	must(t, json.Unmarshal([]byte(party), &guests))

	phones := serverAt(t, freeAddress(t))
	w := open(t, dir, "--seed", "1", "--speed", "instant", "--listen", phones.address)
	w.Click("resume-party")
	w.WaitScreen("lcr")
	for _, name := range []string{"Ben", "Cleo"} {
		phones.send(name, fmt.Sprintf(`{"type":"hello","version":1,"token":%q}`, guests.Tokens[name]))
		if welcome := phones.receive(name, "a welcome"); welcome.Name != name {
			t.Fatalf("%s was sent %s", name, welcome.json)
		}
		m := phones.until(name, "the table", func(m message) bool { return m.Type == "table" })
		wantCovered(t, name+"'s table", partyTableIn(t, party), partyTableIn(t, m.json))
	}

	// Ada, Gran and Zoë roll at the screen, until the turn comes to a phone.
	const benSeat, cleoSeat = 1, 2
	game := parseMessage(t, party).Table.View
	nextMove := func(m message) bool { return m.Type == "table" && m.Table.View.Moves > game.Moves }
	for game.Turn != benSeat && game.Turn != cleoSeat {
		takeTurn(w)
		game = phones.until("Ben", "a move at the screen", nextMove).Table.View
	}
	guest := map[int]string{benSeat: "Ben", cleoSeat: "Cleo"}[game.Turn]
	phones.send(guest, fmt.Sprintf(`{"type":"move","seat":%d,"turn":%d,"intent":"roll"}`, game.Turn, game.Moves))
	phones.until("Ben", guest+"'s move", nextMove)
	wantTonight(t, dir)
	wantNothingLost(t, released, dir)
}
