// Package gametest drives the real screens in tests, with no display.
package gametest

import (
	"cmp"
	"errors"
	"image"
	"testing"
	"testing/synctest"
	"time"

	"lcr/e2e/harness"
	"lcr/game"
	"lcr/game/stage"
	"lcr/internal/files/settings"
	"lcr/internal/home"
	"lcr/internal/home/hometest"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/speech"
	"lcr/internal/text/lang"
)

// shrink makes the window small, as baking pictures is most of the work.
const shrink = 4

// Window is the whole window. Its frames are laid out, and never painted.
type Window struct {
	*stage.Stage
	App *game.App
	// Spoken stands in for the system's voice, and for the speakers.
	Spoken *Voice
	// Size is in pixels.
	Size image.Point

	t testing.TB
	// wait lets time pass for all that runs beside the window.
	wait      func(elapsed time.Duration)
	clipboard *clipboard
	typist    *ui.Typist
	closed    bool
}

// Open opens a window in a house, on the fake clock of a synctest bubble. Time passes with its frames.
func Open(t testing.TB, house *hometest.House, launch settings.Launch) *Window {
	t.Helper()
	config := house.Config(home.Config{})
	launch.DataDir = config.Dir
	return open(t, inEnglish(launch), config, waitInBubble)
}

func waitInBubble(elapsed time.Duration) {
	time.Sleep(elapsed)
	synctest.Wait()
}

func inEnglish(launch settings.Launch) settings.Launch {
	launch.Language = cmp.Or(launch.Language, lang.English)
	return launch
}

// OpenStill opens a window outside a bubble, on a new folder. Time passes only for its screens,
// which suits a test that supplies a room's messages itself.
func OpenStill(t testing.TB, launch settings.Launch) *Window {
	t.Helper()
	launch.DataDir = t.TempDir()
	return open(t, inEnglish(launch), home.Config{}, func(time.Duration) {})
}

func open(t testing.TB, launch settings.Launch, config home.Config, wait func(time.Duration)) *Window {
	t.Helper()
	launch.Listen = cmp.Or(launch.Listen, "127.0.0.1:0")
	app, err := game.NewApp(launch, func() {})
	voice := new(Voice)
	if err == nil {
		app.Stage.Voice = speech.NewVoice(voice.engine, voice, func() {})
		err = app.Open(config)
	}
	if err != nil {
		t.Fatal(err)
	}
	w := &Window{Stage: app.Stage, App: app, Spoken: voice, t: t, wait: wait, clipboard: new(clipboard), typist: app.Stage.UseTypist()}
	w.Now, w.Clipboard = time.Now(), w.clipboard
	w.Size = image.Pt(canvas.MinWidth/shrink, canvas.MinHeight/shrink)
	w.Viewer = func(string) error { return errors.New("a test has no viewer") }
	t.Cleanup(w.Close)
	w.Frame(0, ui.Input{})
	return w
}

// Close ends the program without a question, as an error of the engine does. After that it does nothing.
func (w *Window) Close() {
	if !w.closed {
		w.closed = true
		w.App.Close()
	}
}

// Kill stops the window as a power cut does.
func (w *Window) Kill(house *hometest.House) {
	w.closed = true
	w.Jobs.Wait()
	house.Kill(w.App.Home)
	w.Store.Close()
}

// Table is the own party's, as the window last heard of it.
func (w *Window) Table() *protocol.Table { return w.App.Party.Session().Table }

// Frame makes one frame after some time, and names the screen in front. A window that has quit then closes.
func (w *Window) Frame(elapsed time.Duration, in ui.Input) (screen string) {
	if w.closed {
		return ""
	}
	w.wait(elapsed)
	w.Seconds, w.Now = elapsed.Seconds(), w.Now.Add(elapsed)
	w.App.Frame(w.Size, in)
	if w.Done {
		w.Close()
	}
	return w.FrontLayer()
}

// Pass lets some time pass in one frame, and names the screen in front.
func (w *Window) Pass(elapsed time.Duration) (screen string) {
	w.Frame(0, ui.Input{})
	w.Frame(elapsed, ui.Input{})
	return w.Frame(0, ui.Input{})
}

// Settle lets any animation, notice or news end, and names the screen in front.
func (w *Window) Settle() (screen string) { return w.Pass(30 * time.Second) }

// Press presses a key. No time passes.
func (w *Window) Press(key ui.Action) { w.Frame(0, ui.Input{Actions: []ui.Action{key}, Presses: 1}) }

// Click clicks some controls, one after the other. No time passes.
func (w *Window) Click(ids ...string) {
	w.t.Helper()
	for _, id := range ids {
		for _, door := range harness.Doors(inspect.Screen{Controls: w.Controls}, id) {
			w.Click(door)
		}
		c, found := w.Control(id)
		if !found {
			w.t.Fatalf("%s has no %s among %q", w.FrontLayer(), id, w.ids())
		}
		mouse := geom.Pt(float64(c.X+c.W/2), float64(c.Y+c.H/2))
		w.Frame(0, ui.Input{Mouse: mouse, Pressed: true, Held: true})
		w.Frame(0, ui.Input{Mouse: mouse, Released: true, Presses: 1})
		w.Frame(0, ui.Input{})
	}
}

// Type clicks a field, and types a text over what it has. The field keeps the focus.
func (w *Window) Type(id, text string) {
	w.t.Helper()
	w.Click(id)
	w.Press(ui.SelectAll)
	w.Press(ui.Erase)
	w.typist.Text = text
	w.Frame(0, ui.Input{Presses: 1})
}

// Copied is the text on the clipboard.
func (w *Window) Copied() string { return w.clipboard.text }

type clipboard struct{ text string }

func (c *clipboard) Paste(then func(string)) { then(c.text) }

func (c *clipboard) Copy(text string, then func(bool)) {
	c.text = text
	then(true)
}
