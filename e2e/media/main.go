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

// lively is a seed with lively first turns: the fourth roll is L, C, R.
const lively = 2410

// picture is a file, and how to make it from a window at its start screen.
type picture struct {
	file          string
	width, height int
	seed          uint64
	take          func(tb harness.TB, w *harness.Window, path string)
}

func pictures() []picture {
	return []picture{
		{"start.png", 1280, 720, lively, lcrStart},
		{"lcr.png", 1280, 720, lively, lcrTable},
		{"lcr.gif", 800, 450, suddenEnd(), lcrEnding},
		{"flying-chess.png", 1280, 720, flyingSeed, flyingWheel},
		{"lotto.png", 1280, 720, lively, lottoBigScreen},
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
				Binary: binary, Speaker: speaker, Args: []string{"--seed", strconv.FormatUint(p.seed, 10)},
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
