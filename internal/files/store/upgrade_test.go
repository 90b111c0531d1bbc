package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lcr/internal/night/cast"
	"lcr/internal/night/lobby"
	"lcr/internal/play/record"
)

func oldGame(evening string, at int) record.Record {
	r := staked(evening, hour(at))
	r.People = nil
	return r
}

// oldFolder is a folder of the version before evenings.json, whose settings have an evening with a stake and a code.
func oldFolder(t *testing.T, changed int, more string, games ...record.Record) string {
	dir := t.TempDir()
	put(t, filepath.Join(dir, "settings.json"), fmt.Sprintf(
		`{"evening": {"id": "saturday", "changed": %q, "stake": {"worth": 50, "unit": "€"}, "code": "K7M2QX", "secret": "s" %s}}`,
		hour(changed).Format(time.RFC3339), more))
	for _, r := range games {
		must(open(t, dir).AddHistory(r))
	}
	return dir
}

func TestAnUpgradeKeepsTonightAndSettlesTheRest(t *testing.T) {
	inSweets := oldGame("saturday", -1)
	inSweets.Stake.Unit = "sweets"
	for name, c := range map[string]struct {
		dir, shown string
		worth      record.Hundredths
		code       string
	}{
		"before the first game": {oldFolder(t, -5, ""), "0 games.", 50, "K7M2QX"},
		"no game in six hours":  {oldFolder(t, -6, ""), "0 games.", 0, ""},
		"after another evening": {oldFolder(t, -1, "", oldGame("noon", -2)), "0 games.", 50, "K7M2QX"},
		"games keep it going": {oldFolder(t, -9, "", oldGame("friday", -30), oldGame("saturday", -15),
			oldGame("saturday", -9), oldGame("elsewhere", -8), oldGame("saturday", -5), oldGame("", -1),
			oldGame("next year", 9000)), twoGames, 50, "K7M2QX"},
		"lapsed":          {oldFolder(t, -7, "", oldGame("saturday", -6)), "0 games.", 0, ""},
		"a later evening": {oldFolder(t, -2, "", oldGame("sunday", -1)), oneGame, 0, ""},
		"ended":           {oldFolder(t, 0, `, "ended": true`, oldGame("saturday", -1)), "1 games. Ended.", 0, ""},
		"dated ahead":     {oldFolder(t, 0, "", oldGame("ahead", 2), oldGame("saturday", 0)), oneGame, 50, "K7M2QX"},
		"another unit": {oldFolder(t, -2, "", inSweets),
			"1 games. Ada pays Cleo 0.75 sweets. Ben pays Cleo 0.75 sweets.", 0, "K7M2QX"},
	} {
		t.Run(name, func(t *testing.T) {
			for range 2 {
				wantShown(t, c.dir, eight(), c.shown)
				h, notices := open(t, c.dir).LoadHousehold(eight())
				if notices != nil || h.Ledger.Stake.Worth != c.worth || h.Guests.Code != c.code {
					t.Errorf("the stake is %+v and the code %q, with %q", h.Ledger.Stake, h.Guests.Code, notices)
				}
			}
			if text := textOf(filepath.Join(c.dir, "settings.json")); strings.Contains(text, "saturday") || strings.Contains(text, "K7M2QX") {
				t.Errorf("the settings still have %s", text)
			}
		})
	}
}

func TestOnlyTheEveningOfTheUpgradeKeepsItsDebts(t *testing.T) {
	dir := oldFolder(t, -1, "", oldGame("thursday", -48), oldGame("friday", -24), oldGame("saturday", -1))
	s := open(t, dir)
	h, _ := s.LoadHousehold(eight())
	wantShown(t, dir, hour(24), "0 games. 2 earlier.")
	check(t, s.SaveLedger(settle(h.Ledger).Closed()))
	for _, now := range []time.Time{hour(-48), hour(-24), hour(0)} {
		wantShown(t, dir, now, "0 games.")
	}
}

func TestNamesThatChangedWithTheLanguageStayOnePerson(t *testing.T) {
	english, german := oldGame("saturday", -2), oldGame("saturday", -1)
	english.Players[2], german.Players[2] = "Hoot", cast.Owl.Name("de")
	renamed := fmt.Sprintf(`, "renamed": [{"character": "owl", "from": "Hoot", "to": %q}]`, german.Players[2])
	dir := oldFolder(t, -1, renamed, english, german)
	s := open(t, dir)
	h, _ := s.LoadHousehold(eight())
	check(t, s.SaveLedger(h.Ledger.End()))
	wantShown(t, dir, eight(), strings.NewReplacer("Cleo", german.Players[2], "games.", "games. Ended.").Replace(twoGames))
}

func TestTheReleasedPartyKeepsItsMoneyThroughARename(t *testing.T) {
	dir, now := t.TempDir(), time.Date(2026, time.December, 30, 6, 0, 0, 0, time.UTC)
	check(t, os.CopyFS(dir, os.DirFS("../../../testdata/released/ea087d6/data")))
	s := open(t, dir)
	h, notices := s.LoadHousehold(now)
	code, secret, inviting := s.OldParty()
	if notices != nil || len(h.Saves) != 2 || h.Ledger.Stake != (record.Stake{Worth: 25, Unit: "$"}) {
		t.Errorf("loaded %+v and %q", h, notices)
	}
	if !inviting || code != "SP56EV" || h.Guests.Code != code || h.Guests.Secret != secret {
		t.Errorf("the old party is %q, %v, and the guests %+v", code, inviting, h.Guests)
	}
	check(t, s.SaveParty(must(h.Party.Rename(h.Party.Chairs[1].ID, "Granny"))))
	wantShown(t, dir, now, "3 games. Ada pays Granny $2.25. Ben pays Granny $0.75. Cleo pays Granny $0.75.")

	check(t, s.SaveGuests(now, lobby.Guests{}))
	if _, _, again := s.OldParty(); again || strings.Contains(textOf(filepath.Join(dir, "settings.json")), secret) {
		t.Error("the old party is still in the settings")
	}
}
