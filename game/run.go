// Package game opens the window and runs the Ebitengine loop.
package game

import (
	"cmp"
	"errors"
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"lcr/audio"
	"lcr/game/lcrgame"
	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/settings"
	"lcr/internal/store"
	"lcr/internal/table"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
)

// Run opens the window, and returns when it has closed.
func Run(launch settings.Launch) error {
	if ebiten.Monitor() == nil {
		return errors.New("there is no display to open the window on; start LCR from a desktop")
	}
	l := &loop{probe: newProbe()}
	defer l.probe.close()
	picture, err := canvas.New(l.wake)
	if err != nil {
		return fmt.Errorf("loading the fonts: %w", err)
	}
	l.stage = &scene.Stage{
		Sound: audio.New(), Store: store.New(launch.DataDir), Chores: scene.NewChores(l.wake),
		Dice: table.NewDice(launch.Seed), Speed: cmp.Or(launch.Speed, settings.Normal), Muted: launch.Mute,
		Scene: lcrgame.NewSetup(),
	}
	l.stage.UI = ui.New(picture, l.stage.Play)
	defer l.stage.Chores.Wait()
	dressWindow()
	if err := ebiten.RunGameWithOptions(l, &ebiten.RunGameOptions{X11ClassName: "lcr", X11InstanceName: "lcr"}); err != nil {
		return fmt.Errorf("the window stopped: %w", err)
	}
	return nil
}

func dressWindow() {
	const width, height = 1280, 720
	screenW, screenH := ebiten.Monitor().Size()
	ebiten.SetWindowSize(min(width, screenW), min(height, screenH))
	ebiten.SetWindowTitle("LCR")
	ebiten.SetWindowIcon([]image.Image{art.Icon(16), art.Icon(32), art.Icon(64)})
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	// Animations follow the clock, so they are smooth at any refresh rate.
	ebiten.SetTPS(ebiten.SyncWithFPS)
}
