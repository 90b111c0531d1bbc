package game

import (
	"image"
	"io/fs"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lcr/game/results"
	"lcr/game/room"
	"lcr/game/stage"
	"lcr/internal/files/settings"
	"lcr/internal/platform"
	"lcr/internal/play/record"
)

const (
	// lookEvery spaces out the questions that cost a trip to the window system.
	lookEvery = 400 * time.Millisecond
	// settleTime allows for macOS, which slides into and out of full screen.
	settleTime = 2 * time.Second
)

// A smaller window is survived, but not remembered.
const leastWidth, leastHeight = 640, 480

// window keeps the real window and the settings in step.
type window struct {
	minimised, fullScreen bool
	// size is as the layout was told it: ebiten.WindowSize misses a resize by the user.
	size image.Point
	// lastSize is what size was at lastLook.
	lastSize image.Point
	lastLook time.Time
	// settled is when the last change to or from full screen is surely over.
	settled time.Time
	display platform.Display
}

// look is what the window system says of the window.
type look struct {
	fullScreen, minimised, closing bool
	monitor                        image.Point
}

// open sets the window up, and returns its size.
func (w *window) open(prefs *settings.Settings) (width, height float64) {
	// A size from a larger monitor, or one too small to find again, is not restored.
	monitor := ebiten.Monitor()
	screenW, screenH := monitor.Size()
	prefs.Width = min(max(prefs.Width, leastWidth), screenW)
	prefs.Height = min(max(prefs.Height, leastHeight), screenH)
	if room := platform.WindowRoom(monitor.DeviceScaleFactor()); !room.Empty() {
		place := platform.PlaceWindow(image.Pt(prefs.Width, prefs.Height), room)
		prefs.Width, prefs.Height = place.Dx(), place.Dy()
		ebiten.SetWindowPosition(place.Min.X, place.Min.Y)
	}
	ebiten.SetWindowSize(prefs.Width, prefs.Height)
	w.noteFullScreen(prefs.FullScreen, time.Now())
	ebiten.SetFullscreen(w.fullScreen)
	ebiten.SetWindowTitle("LCR")
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	// Animations follow the clock, so they are smooth at any refresh rate.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return float64(prefs.Width), float64(prefs.Height)
}

func (w *window) follow(preferences *stage.Preferences, now time.Time, closing bool) {
	prefs := &preferences.Settings
	if w.noteFullScreen(prefs.FullScreen, now) {
		ebiten.SetFullscreen(w.fullScreen)
	}
	if now.Sub(w.lastLook) < lookEvery && !closing {
		return
	}
	seen := look{fullScreen: ebiten.IsFullscreen(), minimised: ebiten.IsWindowMinimized(), closing: closing}
	if monitor := ebiten.Monitor(); monitor != nil {
		seen.monitor = image.Pt(monitor.Size())
	}
	if w.update(prefs, seen, now) {
		preferences.Remember()
	}
}

// noteFullScreen reports whether this is a change.
func (w *window) noteFullScreen(fullScreen bool, now time.Time) bool {
	if fullScreen == w.fullScreen {
		return false
	}
	w.fullScreen, w.settled = fullScreen, now.Add(settleTime)
	return true
}

// update puts what the user has done to the window into the settings, and reports whether they changed.
func (w *window) update(prefs *settings.Settings, seen look, now time.Time) bool {
	steady := w.size == w.lastSize || seen.closing
	w.lastLook, w.lastSize, w.minimised = now, w.size, seen.minimised
	if now.Before(w.settled) || w.minimised {
		return false
	}
	if w.noteFullScreen(seen.fullScreen, now) { // By a Mac's green button, or its Window menu.
		prefs.FullScreen = w.fullScreen
		return true
	}
	// The engine does not know of a full screen that a Linux desktop made.
	fillsMonitor := w.fullScreen || w.size == seen.monitor
	worthKeeping := steady && !fillsMonitor && min(w.size.X, w.size.Y) >= leastHeight
	if !worthKeeping || w.size == image.Pt(prefs.Width, prefs.Height) {
		return false
	}
	prefs.Width, prefs.Height = w.size.X, w.size.Y
	return true
}

// takeDrop opens a record that is dropped on the window.
func (l *loop) takeDrop() {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return
	}
	entries, _ := fs.ReadDir(dropped, ".")
	if len(entries) == 0 {
		return
	}
	l.wake()
	if shown, inRoom := l.stage.Scene.(*room.Room); inRoom && (shown != l.app.Party || shown.Connected()) {
		l.stage.Notify("Leave the lobby first, then drop the record again.")
		return
	}
	name := entries[0].Name()
	results.Watch(l.stage, l.app.boards, name, func() (record.Record, error) {
		file, err := dropped.Open(name)
		if err != nil {
			return record.Record{}, err
		}
		defer file.Close()
		return record.Read(file)
	})
}
