package window

import (
	"fmt"
	"path/filepath"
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

func TestTheWindowComesBackAtItsSize(t *testing.T) {
	t.Parallel()
	o := harness.Options{DataDir: t.TempDir(), ScreenWidth: 900, ScreenHeight: 700}
	w := open(t, "instant", o)
	w.Resize(800, 600)
	harness.Eventually(t, "the size to be stored", func() bool {
		return holds(filepath.Join(o.DataDir, "settings.json"), `"width": 800`)
	})
	w.Kill()
	if s := open(t, "instant", o).Screen(); s.Width != 800 || s.Height != 600 {
		t.Errorf("the window came back at %dx%d", s.Width, s.Height)
	}
}
