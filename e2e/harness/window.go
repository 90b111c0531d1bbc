package harness

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"lcr/internal/screen/inspect"
)

// Options say how to start a window. The zero value is ready to use.
type Options struct {
	// Binary is the program to run, by default that of Binary.
	Binary string
	// Args follow --data-dir. Env holds further NAME=value pairs.
	Args, Env []string
	// DataDir is by default a new, empty folder.
	DataDir string
	// ScreenWidth and ScreenHeight are the monitor's pixels, by default 1920x1080.
	ScreenWidth, ScreenHeight int
	// Scale is the desktop's scaling, such as 1.25 or 2.
	Scale float64
	// WindowManager is needed by Close, Minimise and Restore.
	WindowManager bool
	// Speaker is the sound device. Without one, the program finds none.
	Speaker *Speaker
	// Blind runs without LCR_INSPECT, which costs time. There is then no Screen,
	// and input is followed by a fixed delay.
	Blind bool
	// Wine runs Binary as a Windows program, on Wine's own monitor and with its window manager.
	Wine *Wine

	// taskbar is the pixels that the window manager keeps free at the bottom.
	taskbar int
}

// Window is the running program, alone on its own display.
type Window struct {
	// DataDir is the folder given as --data-dir.
	DataDir string
	// Startup is the time from starting the process to its first pixels on the display.
	Startup time.Duration

	tb         TB
	options    Options
	display    *display
	process    *process
	id         string
	screenFile string
}

// Start runs the program, and returns when it has drawn its first frame.
func Start(tb TB, o Options) *Window {
	tb.Helper()
	if o.Binary == "" {
		o.Binary = Binary(tb)
	}
	if o.DataDir == "" {
		o.DataDir = tb.TempDir()
	}
	w := &Window{DataDir: o.DataDir, tb: tb, options: o}
	if o.Wine == nil {
		w.display = newDisplay(tb, o)
	} else {
		w.display, w.options.WindowManager = o.Wine.display.of(tb), true
	}
	cmd := w.command()
	began := time.Now()
	w.process = spawn(tb, cmd)
	w.process.await(tb, "the first frame", w.display.lit)
	w.Startup = time.Since(began)

	w.Refocus()
	if !o.Blind {
		w.Wait("the first screen", func(s inspect.Screen) bool { return s.Name != "" })
	}
	return w
}

// Refocus finds the program's window, which is a new one after it has restarted itself.
func (w *Window) Refocus() {
	w.tb.Helper()
	w.id = w.xdotool("search", "--sync", "--onlyvisible", "--limit", "1", "--pid", strconv.Itoa(w.PID()))
	w.xdotool("mousemove", "0", "0", "windowfocus", w.id)
}

func (w *Window) command() *exec.Cmd {
	o, dir := w.options, w.tb.TempDir()
	if !o.Blind {
		w.screenFile = filepath.Join(dir, "screen.json")
	}
	screenFile := w.screenFile
	socket := filepath.Join(dir, "no-sound")
	if o.Speaker != nil {
		socket = o.Speaker.socket
	}
	cmd := exec.Command(o.Binary, append([]string{"--data-dir", o.DataDir}, o.Args...)...)
	cmd.Env = w.display.environ()
	if o.Wine != nil {
		cmd = o.Wine.Command(o.Binary, append([]string{"--data-dir", WindowsPath(o.DataDir)}, o.Args...)...)
		screenFile = WindowsPath(screenFile)
	}
	// An empty ALSA configuration hides the machine's own sound cards.
	cmd.Env = append(cmd.Env, inspect.ScreenVariable+"="+screenFile,
		"PULSE_SERVER=unix:"+socket, "ALSA_CONFIG_PATH="+os.DevNull)
	cmd.Env = append(cmd.Env, o.Env...)
	return cmd
}

// PID is the program's process number.
func (w *Window) PID() int { return w.process.cmd.Process.Pid }

// Stderr is what the program has written there so far.
func (w *Window) Stderr() string { return w.process.stderr.String() }

// Exited reports whether the program has ended.
func (w *Window) Exited() bool { return w.process.exited() }

// WaitExit waits for the program to end, and returns its exit code.
func (w *Window) WaitExit() int {
	w.tb.Helper()
	if !poll(patience, w.Exited) {
		w.fail("gave up waiting for the program to exit")
	}
	return w.process.cmd.ProcessState.ExitCode()
}

// Kill ends the program with no warning, as a crash would.
func (w *Window) Kill() {
	_ = w.process.cmd.Process.Kill() // It may have ended already.
	<-w.process.done
}

// Title is the text of the title bar.
func (w *Window) Title() string { return w.xdotool("getwindowname", w.id) }

// Resize moves the window to the corner, sets its size in device pixels, and
// waits for a frame at that size.
func (w *Window) Resize(width, height int) {
	w.tb.Helper()
	w.ForceSize(width, height)
	// With scaling, the engine rounds the size to whole unscaled pixels.
	near := func(a, b int) bool { return max(a-b, b-a) <= int(w.options.Scale) }
	w.Wait(fmt.Sprintf("a size of %dx%d", width, height), func(s inspect.Screen) bool {
		return near(s.Width, width) && near(s.Height, height)
	})
}

// ForceSize is Resize without the wait, for sizes at which nothing may be drawn.
// A window manager holds it to the window's limits.
func (w *Window) ForceSize(width, height int) {
	w.tb.Helper()
	w.xdotool("windowmove", w.id, "0", "0", "windowsize", w.id, strconv.Itoa(width), strconv.Itoa(height))
}

// Close asks the window to close, as its title bar's button does.
func (w *Window) Close() {
	w.tb.Helper()
	w.manage("windowactivate", "--sync", w.id, "key", closeKey)
}

// Minimise hides the window.
func (w *Window) Minimise() {
	w.tb.Helper()
	w.manage("windowminimize", "--sync", w.id)
}

// Restore brings back a minimised window whose screen is moving.
func (w *Window) Restore() {
	w.tb.Helper()
	w.manage("windowactivate", "--sync", w.id)
	// The window manager animates the return, and clicks miss until it is done.
	before := w.Screen().Frame
	w.Wait("a frame after the return", func(s inspect.Screen) bool { return s.Frame > before })
}

func (w *Window) manage(args ...string) {
	w.tb.Helper()
	if !w.options.WindowManager {
		w.tb.Fatalf("%s needs Options.WindowManager", args[0])
	}
	w.xdotool(args...)
}

func (w *Window) xdotool(args ...string) string {
	w.tb.Helper()
	return w.display.run("xdotool", args...)
}

// Bounds is the window's place on its display.
func (w *Window) Bounds() image.Rectangle {
	w.tb.Helper()
	var id, x, y, width, height int
	out := strings.Join(strings.Fields(w.xdotool("getwindowgeometry", "--shell", w.id)), " ")
	_, err := fmt.Sscanf(out, "WINDOW=%d X=%d Y=%d WIDTH=%d HEIGHT=%d", &id, &x, &y, &width, &height)
	check(w.tb, err)
	return image.Rect(x, y, x+width, y+height)
}

// Screenshot is the window's pixels, which may be a frame behind Screen.
func (w *Window) Screenshot() *image.RGBA {
	w.tb.Helper()
	return w.Camera()()
}

// Camera returns a quicker Screenshot, for as long as the window stays in place.
func (w *Window) Camera() func() *image.RGBA {
	w.tb.Helper()
	bounds := w.Bounds()
	return func() *image.RGBA { return w.display.capture(bounds) }
}

// SavePNG writes a screenshot.
func (w *Window) SavePNG(path string) {
	w.tb.Helper()
	picture := w.Screenshot()
	file, err := os.Create(path)
	check(w.tb, err)
	check(w.tb, png.Encode(file, picture))
	check(w.tb, file.Close())
}
