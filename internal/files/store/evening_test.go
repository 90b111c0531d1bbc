package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"lcr/internal/play/record"
	"lcr/internal/text/lang"
)

func TestTheEveningFollowsFromTheHistory(t *testing.T) {
	dir, now := t.TempDir(), time.Now()
	s := open(t, dir)
	add := func(id, evening string, hoursAgo int) string {
		r := must(record.Decode([]byte(textOf("../../../testdata/stake1.json"))))
		r.ID, r.Evening, r.Finished = id, evening, now.Add(-time.Duration(hoursAgo)*time.Hour)
		return must(s.AddHistory(r))
	}
	expect := func(at time.Time, want string) {
		t.Helper()
		evening, _ := s.Evening(at)
		tonight := evening.Tonight(nil, lang.English)
		got := fmt.Sprint(tonight.Games, " games.")
		for _, payment := range tonight.Payments {
			got += " " + payment.Text
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	add("before the break", "saturday", 17)
	first := add("first", "saturday", 11)
	add("of another evening", "elsewhere", 8)
	add("second", "saturday", 6)
	add("third", "saturday", 3)
	add("third", "saturday", 2)
	add("of no evening", "", 1)
	add("from a wrong clock", "next year", -9000)
	put(t, filepath.Join(dir, "history", now.UTC().Format("2006-01-02T150405.000000Z")+"-0.json"), "{")

	expect(now, "3 games. Ada pays Cleo €2.25. Zoë pays Cleo €2.25.")
	check(t, os.Remove(first))
	expect(now, "2 games. Ada pays Cleo €1.50. Zoë pays Cleo €1.50.")
	expect(now.Add(4*time.Hour), "0 games.")
}
