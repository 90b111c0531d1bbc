package game

import (
	"image"
	"math"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lcr/game/stage"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
)

// loop is the ebiten.Game.
type loop struct {
	stage   *stage.Stage
	app     *App
	devices ui.Devices
	probe   *probe
	size    image.Point
	mouse   geom.Point
	woken   atomic.Bool
	// ready returns once the stage has its canvas.
	ready func() error

	// unpainted is set while the canvas has a frame that is not yet on the screen.
	unpainted  bool
	lastChange time.Time
	rest       rest
	window     window
	pointing   bool
}

// wake asks for a frame. Any goroutine may call it.
func (l *loop) wake() {
	l.woken.Store(true)
	interruptRest()
}

func devicePixels(width, height float64) image.Point {
	scale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		scale = monitor.DeviceScaleFactor()
	}
	return image.Pt(max(1, int(math.Round(width*scale))), max(1, int(math.Round(height*scale))))
}

// LayoutF makes the screen as large as the window is in device pixels.
func (l *loop) LayoutF(width, height float64) (float64, float64) {
	l.window.size = image.Pt(int(math.Round(width)), int(math.Round(height)))
	size := devicePixels(width, height)
	if size != l.size {
		l.size = size
		l.wake()
	}
	return float64(size.X), float64(size.Y)
}

// Layout is never called, as there is a LayoutF.
func (l *loop) Layout(width, height int) (int, int) { return width, height }

func (l *loop) Update() error {
	if err := l.ready(); err != nil {
		return err
	}
	now, s := time.Now(), l.stage
	inputs := l.devices.Read(now)
	in := inputs[0]
	s.Closing = ebiten.IsWindowBeingClosed()
	woken := l.woken.Swap(false)
	if woken || in.Acted() || in.Mouse != l.mouse || s.Closing {
		l.mouse, l.lastChange = in.Mouse, now
	}
	l.window.follow(s.Preferences, now, s.Closing)
	l.keepAwake()
	l.takeDrop()
	s.Sound.SetVolume(s.Volume())
	s.Sound.SetMusicVolume(math.Pow(float64(s.Settings.MusicVolume)/100, 2)) // The ear hears a square as even steps.
	if ebiten.Tick() > 1 {                                                   // The search for a sound device would slow the first frame down.
		s.Sound.Update()
	}
	s.Tick(now)
	for _, in := range inputs {
		l.runScenes(in)
		l.probe.updated(now, in)
	}
	if s.Done {
		return ebiten.Termination
	}
	return nil
}

func (l *loop) runScenes(in ui.Input) {
	s := l.stage
	l.app.Frame(l.size, in)
	if !s.Awake() || l.window.minimised {
		s.Sound.Music(cue.NoMusic)
	}
	l.unpainted = true
	l.showCursor(s.Pointing)
}

func (l *loop) showCursor(pointing bool) {
	if pointing == l.pointing {
		return
	}
	l.pointing = pointing
	if pointing {
		ebiten.SetCursorShape(ebiten.CursorShapePointer)
	} else {
		ebiten.SetCursorShape(ebiten.CursorShapeDefault)
	}
}

func (l *loop) Draw(screen *ebiten.Image) {
	if l.unpainted && !l.window.minimised {
		l.paint(screen)
	}
	l.rest.set(l.window.minimised || time.Since(l.lastChange) > restAfter)
}

// DrawFinalScreen copies the picture where the engine would blend it: it is opaque, and copying is quicker.
func (l *loop) DrawFinalScreen(screen ebiten.FinalScreen, picture *ebiten.Image, place ebiten.GeoM) {
	if place.Element(0, 0) != 1 {
		ebiten.DefaultDrawFinalScreen(screen, picture, place)
		return
	}
	screen.DrawImage(picture, &ebiten.DrawImageOptions{GeoM: place, Blend: ebiten.BlendCopy})
}

func (l *loop) paint(screen *ebiten.Image) {
	start := time.Now()
	l.unpainted = false
	painted := l.stage.Paint(screen)
	if painted {
		l.lastChange = start
	}
	l.probe.drew(start, painted, l.stage, l.size)
}
