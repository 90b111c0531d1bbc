package cli

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/rivo/uniseg"
	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"lcr/internal/odds"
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

func oddsTable(names []string, result odds.Result) string {
	const barWidth = 40
	widest, best := 0, slices.Max(result.Win)
	for _, name := range names {
		widest = max(widest, uniseg.StringWidth(name))
	}
	var text strings.Builder
	for i, name := range names {
		padding := strings.Repeat(" ", widest-uniseg.StringWidth(name))
		bar := strings.Repeat("█", int(barWidth*result.Win[i]/best+0.5))
		line := fmt.Sprintf("%s%s  %6.2f%%  %s", name, padding, 100*result.Win[i], bar)
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	fmt.Fprintf(&text, "\n%.1f more rolls on average.\n", result.Rolls)
	if result.Method == odds.Exact {
		return text.String() + "These odds are exact.\n"
	}
	if result.Games == 1 {
		return text.String() + "Simulated over 1 game, which is too few to tell the chances.\n"
	}
	fmt.Fprintf(&text, "Simulated over %d games: each chance is within %.2f points, 19 times in 20.\n",
		result.Games, 100*result.Margin)
	return text.String()
}
