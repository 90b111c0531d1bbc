// Package game opens the window and runs the Ebitengine loop.
package game

import (
	"fmt"
	"image"
	"runtime/debug"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"lcr/audio"
	"lcr/game/room"
	"lcr/internal/files/settings"
	"lcr/internal/platform"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

// gcPercent is below Go's default, as the heap is mostly sounds and fonts that stay, and a frame makes little garbage.
const gcPercent = 30

// Run opens the window, and returns when it has closed.
func Run(launch settings.Launch) error {
	if ebiten.Monitor() == nil {
		return lang.Errorf("there is no display to open the window on; start LCR from a desktop")
	}
	debug.SetGCPercent(gcPercent)
	l := &loop{probe: newProbe()}
	defer l.probe.close()
	var err error
	l.stage, l.screens, err = newStage(launch, l.wake)
	if err != nil {
		return err
	}
	size := devicePixels(l.window.open(&l.stage.Settings))
	l.ready = sync.OnceValue(func() error { return l.warmUp(size) })
	go l.ready() //nolint:errcheck // The first Update gets the same error.
	err = ebiten.RunGameWithOptions(l, &ebiten.RunGameOptions{X11ClassName: "lcr", X11InstanceName: "lcr"})
	l.window.display.Close()
	if audio.DeviceLost(err) {
		err = l.restart()
	} else {
		l.stage.Show(nil)
		l.stage.Jobs.Wait()
	}
	if err != nil {
		return lang.Errorf("the window stopped: %v", err)
	}
	return nil
}

// restart comes back muted in a new process, as only a new process can
// open a sound device again. A lobby is not told goodbye, so
// that the player's seat, and a host's tables, are still there.
func (l *loop) restart() error {
	var playing rules.GameID
	if local, ok := l.stage.Scene.(*room.Local); ok {
		playing = local.Game()
	}
	l.stage.Jobs.Wait()
	l.stage.Store.Close()
	return platform.Restart(string(playing))
}

// warmUp loads the fonts and the language, and bakes the first screen's pictures, on the core
// that is idle while the window opens.
func (l *loop) warmUp(size image.Point) error {
	picture, err := canvas.New(l.wake)
	if err != nil {
		return fmt.Errorf("loading the fonts: %w", err)
	}
	l.stage.UI = ui.New(picture, l.stage.Play)
	l.stage.Clipboard = newClipboard(l.stage)
	picture.AwaitFont(l.stage.WantedLanguage().Name())
	l.stage.FollowLanguage()
	l.stage.Begin(size, ui.Input{})
	l.stage.Scene.Frame(l.stage)
	l.stage.End()
	l.stage.CacheGlyphs()
	ebiten.SetWindowIcon([]image.Image{art.Icon(16), art.Icon(32), art.Icon(64)})
	return nil
}
