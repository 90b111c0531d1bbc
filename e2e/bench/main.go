// Command bench measures the built program beside two reference windows, prints
// a Markdown table, and exits 1 if a target is missed. Run it on an idle machine.
package main

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"runtime"

	"lcr/e2e/harness"
)

// bench holds the three programs that are compared.
type bench struct {
	tb                        harness.TB
	ours, example, background string
	speaker                   *harness.Speaker
}

// measure is a group of rows that come from the same runs.
type measure struct {
	name string
	take func() []row
}

func main() {
	only := flag.String("only", "",
		"take only the measures that match this `pattern`: start, length, GAME/idle, GAME/frames, GAME/memory")
	flag.Parse()
	os.Exit(harness.Run(func(tb harness.TB) {
		pattern, err := regexp.Compile(*only)
		if err != nil {
			tb.Fatalf("-only: %v", err)
		}
		b := bench{
			tb:         tb,
			ours:       harness.Binary(tb),
			example:    harness.Build(tb, "lcr/e2e/bench/example"),
			background: harness.Build(tb, "lcr/e2e/bench/background"),
			speaker:    harness.NewSpeaker(tb),
		}
		b.report(pattern)
	}))
}

func (b bench) measures() []measure {
	all := []measure{{"start", b.startup}, {"length", b.length}}
	for _, g := range games() {
		all = append(all,
			measure{g.id + "/idle", func() []row { return b.idle(g) }},
			measure{g.id + "/frames", func() []row { return b.frames(g) }},
			measure{g.id + "/memory", func() []row { return b.memory(g) }})
	}
	return all
}

func (b bench) report(only *regexp.Regexp) {
	fmt.Printf("Xvfb, %dx%d, with sound, %d cores, %s\n\n", width, height, runtime.NumCPU(), runtime.Version())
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

const width, height = 1280, 720

// start opens a window, which the caller kills before the next takes the cores.
func (b bench) start(binary string, o harness.Options) *harness.Window {
	o.Binary, o.Speaker = binary, b.speaker
	o.Args = append(o.Args, "--seed", "1")
	w := harness.Start(b.tb, o)
	if size := w.Bounds().Size(); size.X != width || size.Y != height {
		b.tb.Fatalf("%s opened at %v, not %dx%d", binary, size, width, height)
	}
	return w
}
