package lobby_test

import (
	"strings"
	"testing"

	"lcr/internal/night/lobby"
)

func TestFieldsKeepToTheirDefaultsAndRanges(t *testing.T) {
	var settings lobby.Settings
	var lines []string
	for _, f := range lobby.Fields() {
		least, most, _ := strings.Cut(f.Range, " to ")
		for _, text := range []string{least, most, f.Default} {
			equal(t, f.Set(&settings, text), nil)
		}
		for _, text := range []string{"", "-1", "soon", "NaN", "1 5s", "1" + most + "0", "100001"} {
			if err := f.Set(&settings, text); err == nil || !strings.Contains(err.Error(), f.Range) {
				t.Errorf("%s %q: %v", f.Flag, text, err)
			}
		}
		equal(t, len(f.Label) <= 14, true)
		lines = append(lines, f.Default+" ("+f.Range+")")
	}
	equal(t, settings, lobby.Defaults())
	prints(t, lines, "[10000 (2 to 100000) 2000 (1 to 50000) 2m (1s to 30m) 10s (0s to 10m) 3s (0.1s to 1m) 15s (1s to 10m)]")
}

func TestTimesAreReadAsPeopleTypeThem(t *testing.T) {
	var settings lobby.Settings
	interval := field("piece-interval")
	for text, ms := range map[string]int64{"2": 2000, "1,5": 1500, " 0.3 S ": 300, "700ms": 700, "0m 4s": 4000, "５": 5000} {
		equal(t, interval.Set(&settings, text), nil)
		equal(t, settings.PieceInterval.Milliseconds(), ms)
	}
	prints(t, interval.Set(&settings, "0.25"), `"0.25" is not a time from 0.1s to 1m in steps of 0.1s`)
}
