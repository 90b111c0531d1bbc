package home_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"lcr/internal/home/hometest"
	"lcr/internal/network/server"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
)

const released = "../../testdata/released/ea087d6"

// inReleasedHouse runs a test on the folder of a window that was killed while hosting, half an hour later.
func inReleasedHouse(t *testing.T, test func(t *testing.T, house *hometest.House)) {
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(time.Date(2026, 12, 30, 6, 0, 0, 0, time.UTC)))
		test(t, hometest.CopyOf(t, released+"/data"))
	})
}

// wantOldParty resumes the released party, and plays its game out.
func wantOldParty(t *testing.T, house *hometest.House, w *window) {
	t.Helper()
	var old struct{ Tokens map[string]string }
	check(t, json.Unmarshal(must(os.ReadFile(released+"/party.json")), &old))
	w.wantChairs("Ada Gran Zoë Ben Cleo")
	w.wantGames(3)
	if want := (map[string]record.Hundredths{"Gran": 375, "Zoë": 0, "Ben": -75, "Cleo": -75, "Ada": -225}); !maps.Equal(w.balances(), want) {
		t.Errorf("the balances are %v", w.balances())
	}
	check(t, w.Resume(""))
	ben, cleo := house.PhoneWithToken("", old.Tokens["Ben"]), house.PhoneWithToken("", old.Tokens["Cleo"])
	if table := w.table(); table.Phase != protocol.Playing || w.moves() != 7 || table.Code != "SP56EV" || table.Stake.Worth != 25 {
		t.Fatalf("resumed at %+v", table)
	}
	w.finish(ben, cleo)
	w.wantGames(4)
	w.StopInviting()
	pass(2 * time.Second)
	if saved := w.table().Saved; len(saved) != 2 || len(w.balances()) != 5 {
		t.Errorf("the window's own saves are %+v, and the balances %v", saved, w.balances())
	}
}

func TestTheReleasedPartyMovesOutOfTheDatabase(t *testing.T) {
	inReleasedHouse(t, func(t *testing.T, house *hometest.House) {
		w := open(t, house)
		w.wantNotices()
		tables := must(server.OpenLeftovers(house.Dir))
		defer tables.Close() // From now on the window does not need the file.
		if len(tables.Changes) > 0 {
			t.Errorf("%d tables are left", len(tables.Changes))
		}
		house.Kill(w.Home)
		w = open(t, house)
		w.wantNotices()
		wantOldParty(t, house, w)
	})
}

func TestAnUpgradeThatIsCutShortIsFinishedAtTheNextStart(t *testing.T) {
	for writes := range 4 {
		inReleasedHouse(t, func(t *testing.T, house *hometest.House) {
			house.FillDiskAfter(writes)
			w := open(t, house)
			w.wantNotices("cannot be taken from tables.db")
			house.Kill(w.Home)
			wantOldParty(t, house, open(t, house))
		})
	}
}

func TestAHeldDatabaseIsSaidAndItsPartyWaitsUnlessAnotherBegins(t *testing.T) {
	for _, another := range []bool{false, true} {
		inReleasedHouse(t, func(t *testing.T, house *hometest.House) {
			holder := must(server.OpenLeftovers(house.Dir))
			w := open(t, house)
			w.wantNotices("another server is using it")
			if another {
				w.rename(0, "Zed")
			}
			w.Close()
			holder.Close()
			if w = open(t, house); another {
				w.wantChairs("Zed Gran Zoë")
			} else {
				wantOldParty(t, house, w)
			}
		})
	}
}

func TestADamagedDatabaseIsSaidOnceAndKept(t *testing.T) {
	inReleasedHouse(t, func(t *testing.T, house *hometest.House) {
		path := filepath.Join(house.Dir, "tables.db")
		damaged := must(os.ReadFile(path))[:5000]
		check(t, os.WriteFile(path, damaged, 0o600))
		w := open(t, house)
		w.wantNotices("kept as tables.db.damaged")
		if w.wantGames(3); !bytes.Equal(must(os.ReadFile(path+".damaged")), damaged) {
			t.Error("the original is lost")
		}
		open(t, house).wantNotices()
	})
}
