package harness

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/godbus/dbus/v5"
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/screensaver"
	"github.com/jezek/xgb/xproto"
)

// DesktopSaver stands in for a desktop's screen saver, on a private session bus.
type DesktopSaver struct {
	// Env is the entry of Options.Env that leads a window to it.
	Env string

	tb      TB
	bus     *dbus.Conn
	mu      sync.Mutex
	callers []string
}

// NewDesktopSaver starts the bus and the service.
func NewDesktopSaver(tb TB) *DesktopSaver {
	tb.Helper()
	const service = "org.freedesktop.ScreenSaver"
	address := "unix:path=" + filepath.Join(tb.TempDir(), "bus")
	daemon := spawn(tb, exec.Command("dbus-daemon", "--session", "--nofork", "--print-address", "--address", address))
	daemon.await(tb, "dbus-daemon", func() bool { return strings.HasSuffix(daemon.stdout.String(), "\n") })
	bus, err := dbus.Connect(address)
	check(tb, err)
	tb.Cleanup(func() { _ = bus.Close() })
	s := &DesktopSaver{Env: "DBUS_SESSION_BUS_ADDRESS=" + address, tb: tb, bus: bus}
	check(tb, bus.ExportMethodTable(map[string]any{"Inhibit": s.inhibit}, "/org/freedesktop/ScreenSaver", service))
	_, err = bus.RequestName(service, dbus.NameFlagDoNotQueue)
	check(tb, err)
	return s
}

func (s *DesktopSaver) inhibit(caller dbus.Sender, _, _ string) (cookie uint32, _ *dbus.Error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.callers = append(s.callers, string(caller))
	return uint32(len(s.callers)), nil
}

// WaitInhibits waits for each request so far to be in force or not, as given. One ends when its caller leaves the bus.
func (s *DesktopSaver) WaitInhibits(when string, want ...bool) {
	s.tb.Helper()
	Eventually(s.tb, "the desktop's saver "+when, func() bool {
		s.mu.Lock()
		callers := slices.Clone(s.callers)
		s.mu.Unlock()
		inForce := make([]bool, len(callers))
		for i, caller := range callers {
			check(s.tb, s.bus.BusObject().Call("org.freedesktop.DBus.NameHasOwner", 0, caller).Store(&inForce[i]))
		}
		if len(inForce) > len(want) {
			s.tb.Fatalf("the desktop's saver %s has the inhibits %v, want %v", when, inForce, want)
		}
		return slices.Equal(inForce, want)
	})
}

// WaitXSaver gives the X server's own saver a delay of one second, and waits for it to blank the display,
// or to let its time pass. Tests that call it cannot run beside each other, as xgb keeps extensions in globals.
func (w *Window) WaitXSaver(blanks bool) {
	w.tb.Helper()
	const delaySeconds, overdueMilliseconds = 1, 1300
	x, err := xgb.NewConnDisplay(w.display.name)
	check(w.tb, err)
	defer x.Close()
	check(w.tb, screensaver.Init(x))
	root := xproto.Drawable(xproto.Setup(x).DefaultScreen(x).Root)
	setDelay := func(seconds int16) {
		check(w.tb, xproto.SetScreenSaverChecked(x, seconds, 0, xproto.BlankingPreferred, xproto.ExposuresAllowed).Check())
	}
	setDelay(delaySeconds)
	defer setDelay(0)
	Eventually(w.tb, "the X server's saver", func() bool {
		info, err := screensaver.QueryInfo(x, root).Reply()
		check(w.tb, err)
		if info.State != screensaver.StateOn {
			return !blanks && info.MsSinceUserInput > overdueMilliseconds
		}
		check(w.tb, xproto.ForceScreenSaverChecked(x, xproto.ScreenSaverReset).Check())
		return blanks
	})
}
