package cli

import (
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"lcr/internal/play/odds"
	"lcr/internal/text/lang"
)

// progressBar shows on a terminal only, and only once a run has turned out to be long.
func progressBar(out io.Writer) (progress odds.Progress, clearBar func()) {
	const steps, long = 1000, 500 * time.Millisecond
	if file, ok := out.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return nil, func() {}
	}
	throttle := progressbar.OptionThrottle(100 * time.Millisecond)
	bar := progressbar.NewOptions(steps, progressbar.OptionSetWriter(out), throttle)
	start := time.Now()
	var once sync.Once
	// A bar that cannot be drawn is no reason to stop.
	return func(done float64) {
		if time.Since(start) > long {
			once.Do(func() { _ = bar.RenderBlank() }) // It would otherwise wait for the first whole percent.
			_ = bar.Set(int(done * steps))
		}
	}, func() { _ = bar.Clear() }
}

func oddsTable(names []string, result odds.Result, l lang.Language) string {
	const barWidth = 40
	best := slices.Max(result.Win)
	rows := make([][]string, len(names))
	for i, name := range names {
		bar := strings.Repeat("█", int(barWidth*result.Win[i]/best+0.5))
		rows[i] = []string{name, l.Say("%.2f%%", 100*result.Win[i]), bar}
	}
	return tabulate(rows, column{}, column{gap: 2, least: len("100.00%"), right: true}, column{gap: 2}) +
		"\n" + l.Say("%.1f more rolls on average.", result.Rolls) + "\n" + tellMethod(result, l) + "\n"
}

func tellMethod(result odds.Result, l lang.Language) string {
	switch {
	case result.Method == odds.Exact:
		return l.Say("These odds are exact.")
	case result.Games == 1:
		return l.Say("Simulated over 1 game, which is too few to tell the chances.")
	default:
		return l.Say("Simulated over %d games: each chance is within %.2f points, 19 times in 20.",
			result.Games, 100*result.Margin)
	}
}
