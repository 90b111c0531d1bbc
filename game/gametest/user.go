package gametest

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/command/cli"
	"lcr/internal/files/settings"
	"lcr/internal/home"
	"lcr/internal/home/hometest"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

// Options say how a user starts the program.
type Options struct {
	// Args are its command line. It speaks English unless they, or SystemLanguage, say otherwise.
	Args           []string
	SystemLanguage bool
	// DataDir is by default a new, empty folder.
	DataDir string
	// Live puts the window on the real clock and on loopback. Without it the test must be in a synctest bubble.
	Live *Live
	// Listen is where a live window listens, by default on a free port of loopback.
	Listen string
}

// Live is the windows of a test that run on the real clock, so that they can meet through sockets.
// All of them make frames while any user waits.
type Live struct{ users []*User }

// User works a window as a person does: waits for a control, and then presses it.
// Its methods are those of a window in e2e/harness, so that a test reads the same with and without a display.
type User struct {
	*Window
	DataDir string

	house *hometest.House
	live  *Live
	mouse geom.Point
}

// Start runs a command line that opens the window, at 800 by 600 pixels.
func Start(t *testing.T, o Options) *User {
	t.Helper()
	u := &User{DataDir: cmp.Or(o.DataDir, t.TempDir()), live: o.Live}
	args := slices.Concat([]string{"--data-dir", u.DataDir}, o.Args)
	if !o.SystemLanguage {
		args = slices.Concat([]string{"--lang", "en"}, args)
	}
	var said strings.Builder
	exitCode := cli.Run(args, cli.Streams{Out: &said, Err: &said}, "test", func(launch settings.Launch) error {
		launch.Listen, launch.OrNextPort = cmp.Or(o.Listen, "127.0.0.1:0"), false
		u.open(t, launch)
		return nil
	})
	if exitCode != 0 {
		t.Fatalf("%q: %s", args, &said)
	}
	u.Size, u.Unpainted = image.Pt(800, 600), true
	u.tick()
	return u
}

func (u *User) open(t *testing.T, launch settings.Launch) {
	if u.live != nil {
		u.Window = open(t, launch, home.Config{AnswerWait: patience}, func(time.Duration) {})
		u.live.users = append(u.live.users, u)
		return
	}
	u.house = hometest.New(t)
	u.house.Dir = u.DataDir
	u.Window = open(t, launch, u.house.Config(home.Config{}), waitInBubble)
}

// Kill stops a window in a bubble as a power cut does.
func (u *User) Kill() { u.Window.Kill(u.house) }

// Phone opens the page of a window in a bubble.
func (u *User) Phone(name string) *hometest.Phone { return u.house.Phone(name) }

// tick lets a moment pass.
func (u *User) tick() {
	if u.live == nil {
		u.frame(40*time.Millisecond, ui.Input{})
		return
	}
	time.Sleep(5 * time.Millisecond)
	for _, each := range u.live.users {
		each.frame(max(0, time.Since(each.Now)), ui.Input{})
	}
}

func (u *User) frame(elapsed time.Duration, in ui.Input) {
	in.Now, in.Mouse = u.Now.Add(elapsed), u.mouse
	u.Frame(elapsed, in)
}

// act gives an input, and shows what the party has answered.
func (u *User) act(in ui.Input) {
	u.frame(0, in)
	if u.live != nil {
		u.tick()
	}
	u.frame(0, ui.Input{Held: in.Held})
}

// Watch lets some time pass, frame by frame.
func (u *User) Watch(duration time.Duration) {
	for began := time.Now(); time.Since(began) < duration; {
		u.tick()
	}
}

// Click waits for each control in turn, and clicks it.
func (u *User) Click(ids ...string) {
	u.t.Helper()
	for _, id := range ids {
		s := u.Wait("the control "+id, func(s inspect.Screen) bool { return harness.Reachable(s, id) })
		for _, door := range harness.Doors(s, id) {
			u.Click(door)
		}
		u.ClickAt(centre(u.WaitControl(id).Box))
	}
}

// ClickAt clicks a pixel.
func (u *User) ClickAt(at geom.Point) { u.dragAt(at, at) }

// Drag drags one control on to another.
func (u *User) Drag(from, to string) {
	u.t.Helper()
	u.dragAt(centre(u.WaitControl(from).Box), centre(u.WaitControl(to).Box))
}

func (u *User) dragAt(from, to geom.Point) {
	u.mouse = from
	u.frame(0, ui.Input{Pressed: true, Held: true})
	u.mouse = to
	u.frame(0, ui.Input{Held: true})
	u.act(ui.Input{Released: true, Presses: 1})
}

func centre(b inspect.Box) geom.Point { return geom.Pt(float64(b.X+b.W/2), float64(b.Y+b.H/2)) }

// Key presses keys in turn. Enter and Space wait until no control is guarded.
func (u *User) Key(keys ...ui.Action) {
	u.t.Helper()
	for _, key := range keys {
		if key == ui.Confirm || key == ui.Space {
			u.Wait("no guard", func(s inspect.Screen) bool {
				return !slices.ContainsFunc(s.Controls, func(c inspect.Control) bool { return c.Guarded })
			})
		}
		u.Mash(key)
	}
}

// Mash presses a key at once.
func (u *User) Mash(key ui.Action) { u.act(ui.Input{Actions: []ui.Action{key}, Presses: 1}) }

// Type types into the field that has the focus.
func (u *User) Type(text string) {
	u.typist.Text = text
	u.act(ui.Input{Presses: 1})
}

// TypeWith types a text and presses some keys, all within one frame.
func (u *User) TypeWith(text string, keys ...ui.Action) {
	u.typist.Text = text
	u.act(ui.Input{Actions: keys, Presses: 1 + len(keys)})
}

// Fill replaces a field's text. The field keeps the focus.
func (u *User) Fill(id, text string) {
	u.t.Helper()
	u.Click(id)
	u.Key(ui.SelectAll, ui.Erase)
	u.Type(text)
	u.WaitLabel(id, text)
}
