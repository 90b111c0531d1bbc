package settings_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"lcr/internal/files/evenings"
	"lcr/internal/files/settings"
	"lcr/internal/night/cast"
	"lcr/internal/play/record"
)

func TestTheStakeIsReadAsTypedOrRefused(t *testing.T) {
	for typed, stake := range map[string]record.Stake{
		`{"Worth": "50", "unit": "€"}`: {Worth: 50, Unit: "€"},
		`"0,50 €"`:                     {Worth: 50, Unit: "€"},
		`"2 sweets"`:                   {Worth: 200, Unit: "sweets"},
		`""`:                           {},
	} {
		want := settings.Default()
		want.Evening.Stake = stake
		text := `{"evening": {"stake": ` + typed + `}}`
		expect(t, text, want)
		expect(t, string(must(settings.Encode(want, []byte(text)))), want)
		expect(t, string(must(settings.Encode(settings.Default(), []byte(text)))), settings.Default())
	}
	for _, typed := range []string{`25`, `"-1"`, `"lots"`, `{"worth": -50}`, `[]`} {
		expect(t, `{"evening": {"stake": `+typed+`}}`, settings.Default(), "evening.stake")
	}
}

func TestAnOldEveningStaysUntilItIsDropped(t *testing.T) {
	text := string(must(os.ReadFile("../../../testdata/settings1-evening.json")))
	text = strings.Replace(text, `"ended"`, `"renamed": [{"character": "owl", "from": "Hoot", "to": "Uhu"}], "Ended"`, 1)
	want := settings.Default()
	want.Evening = settings.Evening{Stake: record.Stake{Worth: 50, Unit: "€"}, OldEvening: settings.OldEvening{
		ID: "saturday", Changed: time.Date(2026, 3, 14, 18, 0, 0, 0, time.UTC), Code: "K7M2QX", Secret: "sample",
		Inviting: true, Renamed: []evenings.Renaming{{Character: cast.Owl, From: "Hoot", To: "Uhu"}},
	}}
	expect(t, text, want)
	expect(t, string(must(settings.Encode(want, []byte(text)))), want)

	want.Evening.OldEvening = settings.OldEvening{}
	dropped := string(must(settings.Encode(want, []byte(text))))
	expect(t, dropped, want)
	if strings.Contains(dropped, "Ended") {
		t.Errorf("a key is left in %s", dropped)
	}
}
