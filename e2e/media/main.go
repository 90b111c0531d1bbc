// Command media remakes the pictures in docs/images from the real program.
// It is run from the repository's root, by make media.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"lcr/e2e/harness"
)

// seed gives lively first turns, and the fourth roll is L, C, R.
const seed = "2410"

// picture is a file, and how to make it from a window at its start screen.
type picture struct {
	file          string
	width, height int
	take          func(tb harness.TB, w *harness.Window, path string)
}

func pictures() []picture {
	return []picture{
		{"lcr.png", 1280, 720, lcrTable},
		{"lcr.gif", 800, 500, lcrTurns},
		{"flying-chess.png", 1280, 720, flyingWheel},
		{"lotto.png", 1280, 720, lottoCall},
	}
}

func main() {
	os.Exit(harness.Run(func(tb harness.TB) {
		binary, speaker := harness.Binary(tb), harness.NewSpeaker(tb) // With no speaker, the muted icon shows.
		dir := filepath.Join("docs", "images")
		check(tb, os.MkdirAll(dir, 0o755))
		saveCast(tb, filepath.Join(dir, "cast.png"))
		for _, p := range pictures() {
			w := harness.Start(tb, harness.Options{
				Binary: binary, Speaker: speaker, Args: []string{"--seed", seed},
				ScreenWidth: p.width, ScreenHeight: p.height,
			})
			path := filepath.Join(dir, p.file)
			p.take(tb, w, path)
			w.Kill()
			fmt.Println(path)
		}
	}))
}

func check(tb harness.TB, err error) {
	if err != nil {
		tb.Fatalf("%v", err)
	}
}

func startLCR(w *harness.Window, names ...string) {
	for range len(names) - 4 {
		w.Click("players-more")
	}
	for i, name := range names {
		w.Click("name-" + strconv.Itoa(i+1))
		w.Type(name)
	}
	w.MoveTo(0, 0)
	w.Key("Return")
	w.WaitScreen("lcr")
}

// turn rolls, and waits for the chips to land.
func turn(w *harness.Window) {
	w.Key("space")
	w.WaitText(" to roll ")
}

func lcrTable(_ harness.TB, w *harness.Window, path string) {
	startLCR(w, "Ada", "Ben", "Cleo", "Dev", "Elif", "Finn")
	for range 4 {
		turn(w)
	}
	w.Key("Shift_L") // One more frame, so that the display has caught up.
	w.SavePNG(path)
}

func lcrTurns(tb harness.TB, w *harness.Window, path string) {
	startLCR(w, "Ada", "Ben", "Cleo", "Dev")
	w.Key("a")
	saveGIF(tb, path, film(w, func() bool {
		return harness.HasText(w.Screen(), "Dev to roll") || harness.HasText(w.Screen(), "Dev rolls")
	}))
}
