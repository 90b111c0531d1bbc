// Package game opens the window and runs the Ebitengine loop.
package game

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"lcr/audio"
	"lcr/game/flyinggame"
	"lcr/game/lcrgame"
	"lcr/game/lottogame"
	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/settings"
	"lcr/internal/store"
	"lcr/internal/table"
	"lcr/internal/theme"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
)

// Run opens the window, and returns when it has closed.
func Run(launch settings.Launch) error {
	if ebiten.Monitor() == nil {
		return errors.New("there is no display to open the window on; start LCR from a desktop")
	}
	themeName := cmp.Or(launch.Theme, theme.Default)
	pictures, err := theme.Open(themeName)
	if err != nil {
		return err
	}
	l := &loop{probe: newProbe()}
	defer l.probe.close()
	l.stage = &scene.Stage{
		Sound: audio.New(), Store: store.New(launch.DataDir), Chores: scene.NewChores(l.wake),
		Dice: table.NewDice(launch.Seed), Speed: cmp.Or(launch.Speed, settings.Normal), Muted: launch.Mute,
		Kits:   []scene.Kit{lcrgame.Kit(), flyinggame.Kit(), lottogame.Kit()},
		Launch: launch, Wake: l.wake, Theme: pictures, ThemeName: themeName,
	}
	l.stage.Scene = l.stage.Kit(launch.Game).Front
	defer l.stage.Chores.Wait()
	defer l.stage.Show(nil)
	size := devicePixels(dressWindow())
	l.ready = sync.OnceValue(func() error { return l.rehearse(size) })
	go l.ready() //nolint:errcheck // The first Update gets the same error.
	if err := ebiten.RunGameWithOptions(l, &ebiten.RunGameOptions{X11ClassName: "lcr", X11InstanceName: "lcr"}); err != nil {
		return fmt.Errorf("the window stopped: %w", err)
	}
	return nil
}

// rehearse loads the fonts and bakes the first screen's pictures, on the core
// that is idle while the window opens.
func (l *loop) rehearse(size image.Point) error {
	picture, err := canvas.New(l.wake)
	if err != nil {
		return fmt.Errorf("loading the fonts: %w", err)
	}
	l.stage.UI = ui.New(picture, l.stage.Play)
	l.stage.Begin(size, ui.Input{})
	l.stage.Scene.Frame(l.stage)
	l.stage.End()
	l.stage.CacheGlyphs()
	ebiten.SetWindowIcon([]image.Image{art.Icon(16), art.Icon(32), art.Icon(64)})
	return nil
}

// dressWindow sets the window up, and returns its size.
func dressWindow() (width, height float64) {
	screenW, screenH := ebiten.Monitor().Size()
	w, h := min(1280, screenW), min(720, screenH)
	ebiten.SetWindowSize(w, h)
	ebiten.SetWindowTitle("LCR")
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	// Animations follow the clock, so they are smooth at any refresh rate.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return float64(w), float64(h)
}
