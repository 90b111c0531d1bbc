package store_test

import (
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"lcr/internal/files/settings"
	"lcr/internal/night/ledger"
	"lcr/internal/night/lobby"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
)

func TestAChairAndASettingChangeInTwoCopies(t *testing.T) {
	dir := t.TempDir()
	put(t, filepath.Join(dir, "settings.json"), textOf("../../../testdata/settings1-people.json"))
	first, second := open(t, dir), open(t, dir)
	h, _ := first.LoadHousehold(eight())
	second.LoadSettings()
	before := first.Stamp()
	check(t, first.SaveParty(h.Party))
	check(t, first.SaveLedger(h.Ledger))
	if first.Stamp() != before {
		t.Error("a file was written though nothing had changed")
	}
	renamed := must(h.Party.Rename("ada", "Adele"))
	check(t, first.SaveParty(renamed))
	check(t, second.UpdateSettings(func(s *settings.Settings) { s.Muted = true }))
	check(t, first.SaveLedger(ledger.Ledger{}))
	if got, _ := open(t, dir).LoadSettings(); !got.Muted || got.Evening.Stake.Worth != 0 || !reflect.DeepEqual(got.Party, renamed) {
		t.Errorf("got %+v", got)
	}
}

func TestGuestsLastForABreak(t *testing.T) {
	dir, changed := t.TempDir(), time.Date(2026, 3, 14, 18, 0, 0, 0, time.UTC)
	path := filepath.Join(dir, "party.json")
	put(t, path, "\ufeff"+strings.Replace(textOf("../../../testdata/party1.json"), `"code"`, `"Code"`, 1))
	s := open(t, dir)
	h, notices := s.LoadHousehold(changed)
	guests := h.Guests
	if notices != nil || guests.Code != "K7M2QX" || guests.Removed[0].Name != "Eve" || guests.Visit.Phones[0].People[0] != "zoe" {
		t.Fatalf("loaded %+v and %q", guests, notices)
	}
	check(t, s.SaveGuests(eight(), guests))
	if mode := must(os.Stat(path)).Mode(); mode != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the tokens are in a file of mode %v", mode)
	}
	expect := func(at int, want lobby.Guests) {
		t.Helper()
		if got, _ := s.LoadHousehold(hour(at)); !reflect.DeepEqual(got.Guests, want) {
			t.Errorf("after %d hours: %+v", at, got.Guests)
		}
	}
	expect(5, guests)
	win(t, s, ledger.Ledger{}, hour(4), "saturday")
	expect(9, guests)
	expect(10, guests.Stale())
	win(t, s, ledger.Ledger{}, hour(11), "sunday")
	expect(11, guests.Stale())
}

func TestUnusableGuestsAreSetAside(t *testing.T) {
	for _, c := range []struct{ good, bad, told string }{
		{`"lcr"`, `"ludo"`, "set aside as party.json.damaged"},
		{`"table": 1`, `"table": "n/a"`, "value for visit.table"},
	} {
		dir := t.TempDir()
		put(t, filepath.Join(dir, "party.json"), strings.Replace(textOf("../../../testdata/party1.json"), c.good, c.bad, 1))
		h, notices := open(t, dir).LoadHousehold(eight())
		if len(notices) != 1 || !reflect.DeepEqual(h.Guests, lobby.Guests{}) {
			t.Fatalf("loaded %+v and %q", h.Guests, notices)
		}
		wantNotice(t, notices[0], c.told)
	}
}

func TestTheStampFollowsAnotherCopy(t *testing.T) {
	dir := t.TempDir()
	idle, other := open(t, dir), open(t, dir)
	stake := record.Stake{Worth: 1}
	for i, change := range []func() error{
		func() error { return other.SaveParty(party.Party{}.Filled(3)) },
		func() error { return other.SaveLedger(ledger.Ledger{Stake: stake}) },
		func() error { return other.SaveLedger(ledger.Ledger{Stake: stake}.Begin(eight(), "saturday")) },
		func() error { return other.SaveGuests(eight(), lobby.Guests{}) },
		func() error { _, err := other.AddHistory(game()); return err },
		func() error { return other.Save(unfinished(1)) },
		func() error { other.ReleaseSave("lcr"); return nil },
		func() error { return other.ClearSave("lcr") },
	} {
		before := idle.Stamp()
		check(t, change())
		after := idle.Stamp()
		idle.LoadHousehold(eight())
		if after == before || idle.Stamp() != after {
			t.Errorf("change %d: the stamp was %v, then %v, and after a load %v", i+1, before, after, idle.Stamp())
		}
	}
}
