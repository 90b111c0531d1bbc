// Package game opens the window and runs the Ebitengine loop.
package game

import (
	"image"
	"runtime/debug"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"lcr/audio"
	"lcr/internal/files/settings"
	"lcr/internal/home"
	"lcr/internal/platform"
	"lcr/internal/screen/art"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

// gcPercent is below Go's default, as the heap is mostly sounds and fonts that stay, and a frame makes little garbage.
// Lower still, the collector would often take a core from a frame.
const gcPercent = 45

// Run opens the window, and returns when it has closed.
func Run(launch settings.Launch) error {
	if ebiten.Monitor() == nil {
		return lang.Errorf("there is no display to open the window on; start LCR from a desktop")
	}
	debug.SetGCPercent(gcPercent)
	l := &loop{probe: newProbe()}
	defer l.probe.close()
	if _, restarted := platform.Restarted(); restarted {
		launch.Muted = true
	}
	app, err := NewApp(launch, l.wake)
	if err != nil {
		return err
	}
	l.app, l.stage = app, app.Stage
	size := devicePixels(l.window.open(&l.stage.Settings))
	l.ready = sync.OnceValue(func() error { return l.warmUp(size) })
	go l.ready() //nolint:errcheck // The first Update gets the same error.
	err = ebiten.RunGameWithOptions(l, &ebiten.RunGameOptions{X11ClassName: "lcr", X11InstanceName: "lcr"})
	l.window.display.Close()
	opened := l.ready() == nil // It may still be under way, if the engine could not start.
	if opened && audio.DeviceLost(err) {
		err = app.restart()
	} else {
		app.Close()
	}
	if err != nil {
		return lang.Errorf("the window stopped: %v", err)
	}
	return nil
}

// warmUp opens the app, and bakes the first screen's pictures, on the core that is idle while the window opens.
func (l *loop) warmUp(size image.Point) error {
	s := l.stage
	if err := l.app.Open(home.Config{}); err != nil {
		return err
	}
	if doing, restarted := platform.Restarted(); restarted {
		l.app.GoOn(doing)
	}
	s.Clipboard, s.Viewer = newClipboard(s), platform.NewViewer()
	s.Begin(size, ui.Input{})
	s.Scene.Frame(s)
	s.End()
	s.CacheGlyphs()
	ebiten.SetWindowIcon([]image.Image{art.Icon(16), art.Icon(32), art.Icon(64)})
	return nil
}
