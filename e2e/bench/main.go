// Command bench measures the built program beside two reference windows, prints
// a Markdown table, and exits 1 if a target is missed. Run it on an idle machine.
package main

import (
	"flag"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"sync"

	"github.com/jezek/xgb"

	"lcr/e2e/bench/internal/size"
	"lcr/e2e/harness"
	"lcr/internal/text/lang"
)

// bench holds the programs that are compared.
type bench struct {
	tb                  harness.TB
	size                image.Point
	ours, exampleBinary string
	backgroundBinary    string
	language            lang.Language
	speaker             *harness.Speaker
	// example measures the engine's example the first time that it is called.
	example func() example
}

// measure is a group of rows that come from the same runs.
type measure struct {
	name string
	take func() []row
}

func main() {
	only := flag.String("only", "",
		"take only the measures that match this `pattern`: start, idle, key, throw, guests, duel, victory, length, GAME/roll, "+
			"GAME/evening, lotto/calls, lotto/family, lotto/idle")
	windowSize := flag.String("size", "1280x720", "the `size` of every window")
	language := flag.String("lang", "en", "the system's `language`, which our window follows")
	flag.Parse()
	xgb.Logger.SetOutput(io.Discard) // Its remarks would land in the table.
	os.Exit(harness.Run(func(tb harness.TB) {
		pattern, err := regexp.Compile(*only)
		if err != nil {
			tb.Fatalf("-only: %v", err)
		}
		b := bench{tb: tb, language: lang.Language(*language)}
		if b.size, err = size.Parse(*windowSize); err != nil {
			tb.Fatalf("-size: %v", err)
		}
		b.ours, b.exampleBinary = harness.Binary(tb), harness.Build(tb, "lcr/e2e/bench/example")
		b.speaker = harness.NewSpeaker(tb)
		b.example = sync.OnceValue(func() example { return b.measureExample(b.exampleBinary) })
		b.backgroundBinary = harness.Build(tb, "lcr/e2e/bench/background")
		b.report(pattern)
	}))
}

func (b bench) measures() []measure {
	all := []measure{
		{"start", b.startup}, {"idle", b.idle}, {"key", b.firstKey}, {"throw", b.throw}, {"guests", b.guestsThrow},
		{"duel", b.duel},
		{"victory", b.victory},
	}
	for _, g := range games() {
		all = append(all,
			measure{g.id + "/roll", func() []row { return b.rolling(g) }},
			measure{g.id + "/evening", func() []row { return b.evening(g) }})
	}
	return append(all, measure{"lotto/calls", b.lottoCalls}, measure{"lotto/family", b.familyCalls},
		measure{"lotto/idle", b.lottoIdle}, measure{"length", b.length})
}

func (b bench) report(only *regexp.Regexp) {
	fmt.Printf("Xvfb, %dx%d, in %s, with sound, %d cores, %s\n\n",
		b.size.X, b.size.Y, b.language, runtime.NumCPU(), runtime.Version())
	fmt.Println("| Measure | Ours | Beside | Target | Result |\n|---|---|---|---|---|")
	taken, missed := 0, 0
	for _, m := range b.measures() {
		if !only.MatchString(m.name) {
			continue
		}
		for _, r := range m.take() {
			result := "pass"
			if !r.met {
				result = "**FAIL**"
				missed++
			}
			taken++
			fmt.Printf("| %s | %s | %s | %s | %s |\n", r.measure, r.ours, r.beside, r.target, result)
		}
	}
	if taken == 0 {
		b.tb.Fatalf("no measure matches %q", only)
	}
	if missed > 0 {
		b.tb.Fatalf("%d of %d targets missed", missed, taken)
	}
}

// start opens a window, which the caller kills before the next takes the cores.
func (b bench) start(binary string, o harness.Options) *harness.Window {
	const margin = 100 // for a window manager's frame
	o.Binary, o.Speaker, o.DataDir = binary, b.speaker, b.tb.TempDir()
	o.ScreenWidth, o.ScreenHeight = b.size.X+margin, b.size.Y+margin
	o.Args = append(o.Args, "--seed", "1")
	o.Env = append(o.Env, fmt.Sprintf("%s=%dx%d", size.Variable, b.size.X, b.size.Y), "LANGUAGE="+string(b.language))
	settings := fmt.Appendf(nil, `{"format": 1, "width": %d, "height": %d}`, b.size.X, b.size.Y)
	if err := os.WriteFile(filepath.Join(o.DataDir, "settings.json"), settings, 0o600); err != nil {
		b.tb.Fatalf("%v", err)
	}
	w := harness.Start(b.tb, o)
	if opened := w.Bounds().Size(); opened != b.size {
		b.tb.Fatalf("%s opened at %v, not %v", binary, opened, b.size)
	}
	return w
}
