package window

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"lcr/e2e/harness"
	"lcr/internal/screen/inspect"
)

func TestTinySizesAreSurvived(t *testing.T) {
	t.Parallel()
	w := open(t, "normal", harness.Options{})
	shrink := func() {
		for _, size := range [][2]int{{1, 1}, {800, 1}, {1, 600}, {40, 30}, {800, 600}} {
			w.Resize(size[0], size[1])
		}
	}
	shrink()
	begin(w)
	w.Key("space")
	shrink()
	w.WaitText("Hopper to roll")
	w.Tidy()
}

func TestDrawsInDevicePixels(t *testing.T) {
	t.Parallel()
	for _, scale := range []float64{1.25, 2} {
		t.Run(fmt.Sprint(scale), func(t *testing.T) {
			w := open(t, "instant", harness.Options{
				Scale: scale, ScreenWidth: int(800 * scale), ScreenHeight: int(600 * scale),
			})
			w.Resize(1000, 750)
			if s, size := w.Screen(), w.Bounds().Size(); s.Width != size.X || s.Height != size.Y {
				t.Errorf("a picture of %dx%d is stretched over a window of %v", s.Width, s.Height, size)
			}
			w.Click("start") // The mouse is in the same pixels.
			w.WaitScreen("lcr")
			w.Tidy()
		})
	}
}

func TestCrowdedTableIsTidyInASmallWindow(t *testing.T) {
	t.Parallel()
	w := open(t, "instant", harness.Options{})
	w.Click("how")
	w.Tidy()
	w.Click("close")
	fill(w, "players", "20")
	fill(w, "chips", "99")
	for seat := range 20 {
		id := "name-" + strconv.Itoa(seat+1)
		// Names must differ, and M is about as wide as W.
		name := []byte(strings.Repeat("W", 16))
		for bit := range 5 {
			name[bit] = "WM"[seat>>bit&1]
		}
		w.Click(id)
		w.TypeFast(string(name))
		waitLabel(w, id, string(name))
	}
	w.Tidy()
	begin(w)
	for range 20 {
		w.Tidy()
		w.Key("space")
	}
	w.Key("Escape")
	w.Tidy()
	w.Click("menu")
	skipBotsGame(w)
	w.Tidy()
}

// skipBotsGame makes every seat a bot, and goes to their victory.
func skipBotsGame(w *harness.Window) {
	seatBots(w)
	w.Click("start")
	w.Click("yes") // The saved game is given up.
	w.Click("result")
	w.WaitScreen("victory")
}

func TestF11FillsTheScreenAndComesBack(t *testing.T) {
	t.Parallel()
	w := open(t, "instant", harness.Options{WindowManager: true, ScreenWidth: 1400, ScreenHeight: 900})
	begin(w)
	for _, want := range [][2]int{{1400, 900}, {1280, 720}} {
		w.Key("F11")
		w.Wait(fmt.Sprint("a size of ", want), func(s inspect.Screen) bool { return [2]int{s.Width, s.Height} == want })
		w.Tidy()
	}
}
