package game

import (
	"image"
	"io/fs"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lcr/game/scene"
	"lcr/game/shelf"
	"lcr/internal/record"
	"lcr/internal/settings"
)

// lookEvery spaces out the questions that cost a trip to the window system.
const lookEvery = 400 * time.Millisecond

// A smaller window is survived, but not remembered.
const leastWidth, leastHeight = 640, 480

// window keeps the real window and the settings in step.
type window struct {
	minimised, fullScreen bool
	// size is as the layout was told it: ebiten.WindowSize misses a resize by the user.
	size     image.Point
	lastLook time.Time
}

// open sets the window up, and returns its size.
func (w *window) open(prefs *settings.Settings) (width, height float64) {
	// A size from a larger monitor, or one too small to find again, is not restored.
	screenW, screenH := ebiten.Monitor().Size()
	prefs.Width = min(max(prefs.Width, leastWidth), screenW)
	prefs.Height = min(max(prefs.Height, leastHeight), screenH)
	ebiten.SetWindowSize(prefs.Width, prefs.Height)
	w.fullScreen = prefs.FullScreen
	ebiten.SetFullscreen(w.fullScreen)
	ebiten.SetWindowTitle("LCR")
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	// Animations follow the clock, so they are smooth at any refresh rate.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return float64(prefs.Width), float64(prefs.Height)
}

func (w *window) follow(preferences *scene.Preferences, now time.Time, closing bool) {
	prefs := &preferences.Settings
	if prefs.FullScreen != w.fullScreen {
		w.fullScreen = prefs.FullScreen
		ebiten.SetFullscreen(w.fullScreen)
	}
	if now.Sub(w.lastLook) < lookEvery && !closing {
		return
	}
	w.lastLook, w.minimised = now, ebiten.IsWindowMinimized()
	worthKeeping := !w.fullScreen && !w.minimised && min(w.size.X, w.size.Y) >= leastHeight
	if worthKeeping && w.size != image.Pt(prefs.Width, prefs.Height) {
		prefs.Width, prefs.Height = w.size.X, w.size.Y
		preferences.Remember()
	}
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
	if _, connected := l.stage.Scene.(scene.Closer); connected {
		l.stage.Notify("Leave the lobby first, then drop the record again.")
		return
	}
	name := entries[0].Name()
	shelf.Watch(l.stage, name, func() (record.Record, error) {
		file, err := dropped.Open(name)
		if err != nil {
			return record.Record{}, err
		}
		defer file.Close()
		return record.Read(file)
	})
}
