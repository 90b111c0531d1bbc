// Package game opens the window and runs the Ebitengine loop.
package game

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"strings"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"lcr/audio"
	"lcr/game/flyinggame"
	"lcr/game/lcrgame"
	"lcr/game/lottogame"
	"lcr/game/online"
	"lcr/game/scene"
	"lcr/game/shelf"
	"lcr/internal/art"
	"lcr/internal/platform"
	"lcr/internal/record"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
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
	l := &loop{probe: newProbe()}
	defer l.probe.close()
	if err := l.setStage(launch); err != nil {
		return err
	}
	size := devicePixels(l.window.dress(&l.stage.Settings))
	l.ready = sync.OnceValue(func() error { return l.rehearse(size) })
	go l.ready() //nolint:errcheck // The first Update gets the same error.
	err := ebiten.RunGameWithOptions(l, &ebiten.RunGameOptions{X11ClassName: "lcr", X11InstanceName: "lcr"})
	if err != nil && strings.Contains(err.Error(), "audio: ") {
		err = l.restart()
	} else {
		l.stage.Show(nil)
		l.stage.Chores.Wait()
	}
	if err != nil {
		return fmt.Errorf("the window stopped: %w", err)
	}
	return nil
}

// restart comes back muted in a new process, as the engine can neither go on
// without its sound device nor start again. A lobby is not told goodbye, so
// that the player's seat, and a host's tables, are still there.
func (l *loop) restart() error {
	var playing rules.GameID
	if play, ok := l.stage.Scene.(*scene.Play); ok {
		playing = play.Game()
	}
	l.stage.Chores.Wait()
	l.stage.Store.Close()
	return platform.Restart(string(playing))
}

// setStage reads the user's files, and lays the flags over them for this run.
func (l *loop) setStage(launch settings.Launch) (err error) {
	files := store.New(launch.DataDir)
	prefs, notice := files.LoadSettings()
	s := &scene.Stage{
		Launch: launch, Settings: prefs, Store: files, Wake: l.wake, Chores: scene.NewChores(l.wake),
		Sound: audio.New(), Dice: table.NewDice(launch.Seed),
		Speed: cmp.Or(launch.Speed, prefs.Speed), Muted: launch.Mute || prefs.Muted,
		ThemeName: cmp.Or(launch.Theme, prefs.Theme, theme.Default),
		Kits:      []scene.Kit{lcrgame.Kit(prefs.Setups[lcr.ID]), flyinggame.Kit(prefs.Setups[flying.ID]), lottogame.Kit(prefs.Lotto)},
		Name:      cmp.Or(launch.Name, prefs.Lotto.Name),
		Links: []scene.Link{
			{ID: "open-host", Label: "Host", Open: online.OpenHost}, {ID: "open-join", Label: "Join", Open: online.OpenJoin},
			{ID: "history", Label: "History", Open: shelf.OpenHistory}, {ID: "statistics", Label: "Statistics", Open: shelf.OpenStatistics},
		},
	}
	l.stage, s.Scene = s, s.Kit(launch.Game).Front
	s.NotifyOnce(notice)
	if s.Theme, err = theme.Open(s.ThemeName); err != nil && launch.Theme == "" {
		s.Notify("Your Lotto theme cannot be used: " + err.Error() + ".")
		s.Theme, err = theme.Open(theme.Default)
	}
	s.LoadSaves()
	if launch.Watch != nil {
		shelf.Watch(s, "The record", func() (record.Record, error) { return *launch.Watch, nil })
	}
	if game, restarted := platform.Restarted(); restarted {
		s.Muted = true
		s.Notify("The sound stopped working, so it is now off.")
		s.Continue(rules.GameID(game))
	}
	return err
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
