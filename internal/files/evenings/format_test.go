package evenings_test

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"lcr/internal/files/evenings"
	"lcr/internal/night/ledger"
	"lcr/internal/play/record"
)

func sampleText(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../../../testdata/evenings1.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func sample() evenings.File {
	march := func(day, hour int) time.Time { return time.Date(2026, time.March, day, hour, 0, 0, 0, time.UTC) }
	return evenings.File{
		Tonight: evenings.Entry{
			ID: "saturday", Began: march(14, 18), Ended: true,
			Paid:   []ledger.Transfer{{ID: "5d41402abc4b", From: "ada", To: "cleo", Amount: 75}},
			Purses: []ledger.Purse{{Person: "zoe", PaidBy: "ada"}},
		},
		Earlier: []evenings.Entry{{ID: "friday", Began: march(13, 19)}},
		Settled: []string{"thursday"}, SettledUntil: march(1, 21),
	}
}

func TestEditedFilesReadLikeCleanOnes(t *testing.T) {
	clean := sampleText(t)
	written, _ := evenings.Encode(sample())
	for name, text := range map[string]string{
		"clean":   clean,
		"written": string(written),
		"Notepad": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"typed": strings.NewReplacer(`"amount": 75`, `"Amount": "75.0"`, "true", `"TRUE"`, `"saturday"`, `" saturday"`,
			"T18:00:00Z", " 19:00:00+0100", `"format": 1,`, "").Replace(clean),
	} {
		if got, err := evenings.Decode([]byte(text)); err != nil || !got.Same(sample()) {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
}

func TestALargePaymentIsExact(t *testing.T) {
	got, err := evenings.Decode([]byte(strings.Replace(sampleText(t), ": 75", ": 20000000001", 1)))
	if err != nil || got.Tonight.Paid[0].Amount != 20_000_000_001 {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestAnUnusableValueIsNamed(t *testing.T) {
	for _, c := range []struct{ good, bad, key string }{
		{": 75", ": 0.75", "amount"},
		{": 75", ": -75", "amount"},
		{"true", `"soon"`, "ended"},
		{`"2026-03-14T18:00:00Z"`, `"03/14/2026"`, "began"},
		{`"friday"`, `"saturday"`, "id"},
		{`"id": "friday", `, "", "id"},
		{`"to": "cleo", `, "", "to"},
		{`["thursday"]`, `"thursday"`, "settled"},
	} {
		_, err := evenings.Decode([]byte(strings.Replace(sampleText(t), c.good, c.bad, 1)))
		if err == nil || !strings.Contains(err.Error(), `"`+c.key+`"`) {
			t.Errorf("%s for %s gives %v", c.bad, c.good, err)
		}
	}
	if _, err := evenings.Decode([]byte(`{"format": 2, "tonight": 7}`)); !errors.Is(err, record.ErrNewer) {
		t.Errorf("a later format gives %v", err)
	}
}
