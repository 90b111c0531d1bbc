//go:build systems

package systems_test

import (
	"image"
	"regexp"
	"testing"

	"lcr/e2e/harness"
	"lcr/internal/screen/inspect"
)

// register sets a value in the user's registry, until the test ends.
func (pc windows) register(t *testing.T, key, name, kind, value string) {
	t.Helper()
	key = `HKCU\` + key
	check(t, pc.wine.Command("reg", "add", key, "/v", name, "/t", kind, "/d", value, "/f").Run())
	t.Cleanup(func() { check(t, pc.wine.Command("reg", "delete", key, "/v", name, "/f").Run()) })
}

// Wine keeps Windows' clipboard in step with its display's.
func (pc windows) textIsCopiedAndPasted(t *testing.T) {
	w := pc.open(t, harness.Options{})
	w.Click("name-1")
	w.Key("ctrl+a", "ctrl+c")
	w.WaitClipboard("Rusty")
	w.SetClipboard("Zoë")
	harness.Eventually(t, "the pasted name", func() bool {
		w.Key("ctrl+a", "ctrl+v") // Wine notices another program's copy a little later.
		return harness.HasText(w.Screen(), "Zoë")
	})
}

// Wine has no display to put to sleep, so this reads its trace of the program's requests.
func (pc windows) theDisplayStaysAwakeDuringAGame(t *testing.T) {
	const awake, released = "80000003", "80000000"
	pc.register(t, `Software\Wine\Debug`, "RelayInclude", "REG_SZ", "kernel32.SetThreadExecutionState")
	w := pc.open(t, harness.Options{Env: []string{"WINEDEBUG=-all,+relay"}})
	request := regexp.MustCompile(`Call KERNEL32\.SetThreadExecutionState\((\w+)\)`)
	waitRequest := func(want string) {
		w.Wait("the request "+want, func(inspect.Screen) bool {
			all := request.FindAllStringSubmatch(w.Stderr(), -1)
			return len(all) > 0 && all[len(all)-1][1] == want
		})
	}
	w.Click("start")
	waitRequest(awake)
	w.Click("pause")
	w.Click("menu")
	waitRequest(released)
}

func (pc windows) theWindowKeepsClearOfTheTaskbar(t *testing.T) {
	const titleBar = 24 // The least that it takes at 150%. This window manager draws none.
	pc.register(t, `Control Panel\Desktop`, "LogPixels", "REG_DWORD", "144")
	w := pc.open(t, harness.Options{})
	first, room := w.Bounds(), image.Rect(0, titleBar, 1920, 1080-harness.Taskbar)
	if !first.In(room) || first.Dx() <= 1280 {
		t.Errorf("at 150%% the window is at %v, and has room in %v", first, room)
	}
	look(t, w, "scaled")

	w.Key("F11")
	w.Wait("full screen", func(s inspect.Screen) bool { return s.Width == 1920 && s.Height == 1080 })
	w.Key("F11")
	w.Wait("the window to come back", func(inspect.Screen) bool { return w.Bounds() == first })
}
