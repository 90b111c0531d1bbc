package server

import (
	"bytes"
	"encoding/json"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.etcd.io/bbolt"

	"lcr/internal/network/client"
	"lcr/internal/network/server/internal/tabledb"
	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestOnlyADismissalEndsATable(t *testing.T) {
	config := Config{DataDir: t.TempDir()}
	s := start(t, config)
	ada := client.Resume(s.Addr().String(), "Ada", "", lang.English, nil)
	defer ada.Close()
	var last protocol.Message
	hear := func(kind protocol.News) func() bool {
		return func() (heard bool) {
			for _, m := range ada.Poll(0) {
				if m.Type == kind {
					last, heard = m, true
				}
			}
			return heard
		}
	}
	eventually(t, "a welcome", hear(protocol.Welcome))
	token := last.Token
	ada.Send(protocol.Request{Type: protocol.Create, Game: "lcr", Private: true, Screen: true})
	eventually(t, "a table", hear(protocol.Seated))
	before := last.Table
	s.Close()

	s = must(Start(Config{Addr: s.Addr().String(), DataDir: config.DataDir, Lobby: lobby.Defaults()}))
	defer s.Close()
	eventually(t, "the table again", hear(protocol.Seated))
	if !bytes.Equal(must(json.Marshal(before)), must(json.Marshal(last.Table))) {
		t.Errorf("%+v came back as %+v", before, last.Table)
	}
	s.Dismiss()
	eventually(t, "the end", func() bool { link, _ := ada.Link(); return link == client.Failed })

	g := connect(t, start(t, config))
	g.say(`{"type":"hello","version":1,"token":"` + token + `"}`)
	if g.await(protocol.Welcome).Token == token {
		t.Error("the table outlived its dismissal")
	}
}

func TestAScoreCaughtByACrashIsAddedOnce(t *testing.T) {
	for _, written := range []string{"", `{"id":1}` + "\n", `{"id":1}` + "\n" + `{"id":2,"na`} {
		dir := t.TempDir()
		tables, _, _ := tabledb.Open(dir)
		check(t, tables.Write(&tabledb.Batch{Scores: []protocol.Score{{ID: 1}, {ID: 2}}}))
		tables.Close()
		check(t, os.WriteFile(filepath.Join(dir, "scores.jsonl"), []byte(written), 0o600))
		start(t, Config{DataDir: dir}).Close()
		s := start(t, Config{DataDir: dir})
		finishGame(s)
		s.Close()
		var ids []byte
		for score := range s.door.scores.all {
			ids = append(ids, '0'+byte(score.ID))
		}
		if string(ids) != "123" {
			t.Errorf("after %q: %s", written, ids)
		}
	}
}

func sample(t *testing.T) (dir, path string, data []byte) {
	dir, data = t.TempDir(), must(os.ReadFile("../../../testdata/tables1.db"))
	path = filepath.Join(dir, "tables.db")
	check(t, os.WriteFile(path, data, 0o600))
	return dir, path, data
}

func TestTheSampleOfFormat1IsRestored(t *testing.T) {
	dir, _, _ := sample(t)
	g := connect(t, start(t, Config{DataDir: dir}))
	g.say(`{"type":"hello","version":1}`)
	playing := map[rules.GameID]bool{}
	for _, table := range g.await(protocol.Listing).Lobby.Tables {
		playing[table.Game] = table.Phase == protocol.Playing
	}
	if !playing["lcr"] || !playing["flying-chess"] || !playing["lotto"] {
		t.Error(playing)
	}
}

func TestIDsStayUniqueWithoutTheCounters(t *testing.T) {
	dir, path, data := sample(t)
	check(t, os.WriteFile(path, bytes.ReplaceAll(data, []byte(`counters{`), []byte(`counters[`)), 0o600))
	g := connect(t, start(t, Config{DataDir: dir}))
	g.say(`{"type":"hello","version":1,"name":"Dev"}`)
	player := g.await(protocol.Welcome).Player
	g.say(`{"type":"create"}`)
	if table := g.await(protocol.Seated).Table.ID; table <= 3 || player <= 3 {
		t.Errorf("table %d and player %d are in the sample", table, player)
	}
}

func TestAFaultyStoreIsKeptAndStopsNothing(t *testing.T) {
	const aside, alone = "tables.db.damaged", "tables.db"
	rewrite := func(change func([]byte) []byte) func(*testing.T, string, []byte) {
		return func(t *testing.T, path string, data []byte) { check(t, os.WriteFile(path, change(data), 0o600)) }
	}
	rename := func(b []byte) []byte { return bytes.ReplaceAll(b, []byte("Ada"), []byte("Eve")) }
	for name, fault := range map[string]struct {
		spoil        func(t *testing.T, path string, data []byte)
		keptAs, said string
	}{
		"text":      {rewrite(func([]byte) []byte { return []byte("hello") }), aside, "damaged"},
		"zeros":     {rewrite(func(b []byte) []byte { clear(b); return b }), aside, "damaged"},
		"half zero": {rewrite(func(b []byte) []byte { clear(b[8192:]); return b }), aside, "damaged"},
		"cut short": {rewrite(func(b []byte) []byte { return b[:8192] }), aside, "damaged"},
		"altered":   {rewrite(rename), aside, "damaged"},
		"newer": {func(t *testing.T, path string, _ []byte) {
			db := must(bbolt.Open(path, 0o600, nil))
			check(t, db.Update(func(tx *bbolt.Tx) error {
				return tx.Bucket([]byte("meta")).Put([]byte("format"), []byte("2"))
			}))
			check(t, db.Close())
		}, alone, "newer"},
		"locked": {func(t *testing.T, path string, _ []byte) {
			db, _, err := tabledb.Open(filepath.Dir(path))
			check(t, err)
			t.Cleanup(db.Close)
		}, alone, "another server"},
	} {
		t.Run(name, func(t *testing.T) {
			dir, path, data := sample(t)
			fault.spoil(t, path, data)
			data = must(os.ReadFile(path))
			var log, notices bytes.Buffer
			notify := func(notice lang.Phrase) { notices.WriteString(notice.String()) }
			s := start(t, Config{DataDir: dir, Log: slog.New(slog.NewTextHandler(&log, nil)), Notify: notify})
			g := join(t, s)
			g.say(`{"type":"create"}`)
			g.await(protocol.Seated)
			check(t, g.ws.CloseNow())
			s.Dismiss()
			kept, _ := os.ReadFile(filepath.Join(dir, fault.keptAs))
			if !bytes.Equal(kept, data) || !strings.Contains(log.String(), fault.said) {
				t.Errorf("kept %d of %d bytes, and logged:\n%s", len(kept), len(data), &log)
			}
			if said := notices.String(); !strings.Contains(said, fault.said) || strings.Contains(said, dir) {
				t.Errorf("the player is told %q", said)
			}
		})
	}
}
