package lobby_test

import (
	"encoding/json"
	"os"
	"testing"
	"time"

	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
)

// The party that a window of ea087d6 had in tables.db when it was killed in its fourth game.
const (
	releasedCode, releasedSecret = "SP56EV", "V44EYWKI7M5NZBGP4DROSAFFZB"
	releasedBen, releasedCleo    = "XFSY7DPD4MQB6A2SP3LQ5J5THJ", "HFRJPG3WLUQ7VOJYOMGLUGDHQG"
)

func (w *world) releasedParty() (saved lobby.Saved) {
	w.now = time.Date(2026, 12, 30, 6, 0, 0, 0, time.UTC)
	equal(w.t, json.Unmarshal(must(os.ReadFile("testdata/hosted-by-ea087d6.json")), &saved), nil)
	return saved
}

func (w *world) byToken(token string) *guest {
	return w.dial().send(request{Type: protocol.Hello, Version: protocol.Version, Token: token})
}

func wantReleasedGame(t *testing.T, ben *guest) {
	t.Helper()
	equal(t, ben.table.LinkCode(), releasedCode+"-"+releasedSecret)
	equal(t, ben.chairs(), "Ada Gran Zoë Ben Cleo")
	equal(t, ben.seat() == 1 && ben.me.Player == 2 && ben.overview().Moves == 7, true)
	equal(t, ben.person("Ben"), record.NamedID("Ben"))
	equal(t, ben.table.PlayedFor, "For $0.25 a chip.")
}

func TestAPartyStoredBeforePeopleHadIDsIsRestored(t *testing.T) {
	w, d := storingWorld(t)
	saved := w.releasedParty()
	d.counters = saved.Counters
	for _, change := range saved.Changes {
		d.tables[change.ID], d.marks[change.ID] = change, make([]uint64, len(change.Moves))
	}
	d.restart(w)
	g := []*guest{w.byToken(releasedBen), w.byToken(releasedCleo)}
	wantReleasedGame(t, g[0])
	prints(t, g[0].score(), "map[Ada:[0 -225] Ben:[0 -75] Cleo:[0 -75] Gran:[2 375] Zoë:[1 0]]")
	d.compareAcrossRestart(w, g)
	equal(t, g[0].lookAt(g[0], "").You.Name, "Ben")
	w.playOut(g...)
	equal(t, g[0].table.Evening.Games, 4)
	equal(t, g[0].kept().Stake.Worth, 25)
	checkPayments(t, g[0].table.Evening)
}

func TestAWindowAdoptsThePartyThatItKeptAmongAServersTables(t *testing.T) {
	h := newHouse(t)
	_, found := lobby.Adopt(h.now, h.releasedParty(), releasedCode, "another secret")
	equal(t, found, false)
	saved := h.releasedParty()
	adopted, _ := lobby.Adopt(h.now, saved, releasedCode, releasedSecret)
	h.open(adopted)
	h.reopen()
	h.do((*lobby.Lobby).Resume)
	ben, cleo := h.byToken(releasedBen), h.byToken(releasedCleo)
	wantReleasedGame(t, ben)
	h.playOut(h.screen, ben, cleo)
	equal(t, h.history[0].Stake.Worth, 25)
}
