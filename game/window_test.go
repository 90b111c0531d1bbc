package game

import (
	"image"
	"testing"
	"time"

	"lcr/internal/files/settings"
)

// desktop plays the window system's part.
type desktop struct {
	window window
	prefs  settings.Settings
	now    time.Time
}

func newDesktop() *desktop {
	return &desktop{prefs: settings.Settings{General: settings.General{Width: 1000, Height: 700}}, now: time.Unix(0, 0)}
}

// show has the window look so for a while.
func (d *desktop) show(width, height int, fullScreen bool, duration time.Duration) {
	d.window.size = image.Pt(width, height)
	for range duration / lookEvery {
		d.now = d.now.Add(lookEvery)
		d.window.noteFullScreen(d.prefs.FullScreen, d.now)
		d.window.update(&d.prefs, look{fullScreen: fullScreen, monitor: image.Pt(1512, 982)}, d.now)
	}
}

func (d *desktop) expect(t *testing.T, when string, width, height int, fullScreen bool) {
	t.Helper()
	if p := d.prefs; p.Width != width || p.Height != height || p.FullScreen != fullScreen {
		t.Errorf("%s: %dx%d, full screen %t; want %dx%d, %t", when, p.Width, p.Height, p.FullScreen, width, height, fullScreen)
	}
}

func TestSettingsFollowTheGreenButton(t *testing.T) {
	d := newDesktop()
	d.show(1000, 700, false, time.Minute)
	d.show(1512, 945, false, lookEvery)
	d.show(1512, 945, true, time.Minute)
	d.expect(t, "in full screen", 1000, 700, true)
	d.show(1512, 945, false, 3*lookEvery)
	d.expect(t, "while it slides back", 1000, 700, false)
	d.show(1100, 750, false, time.Minute)
	d.expect(t, "after a resize", 1100, 750, false)
}

func TestFullScreenSettingWaitsForTheSystem(t *testing.T) {
	d := newDesktop()
	d.prefs.FullScreen = true
	d.show(1000, 700, false, 3*lookEvery)
	d.expect(t, "before the system has begun", 1000, 700, true)
	d.show(1000, 700, false, time.Minute)
	d.expect(t, "when the system has ignored it", 1000, 700, false)
}

func TestDesktopsOwnFullScreenIsNotTheWindowsSize(t *testing.T) {
	d := newDesktop()
	d.show(1512, 982, false, time.Minute)
	d.expect(t, "filling the monitor", 1000, 700, false)
}
