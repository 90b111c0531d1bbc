package phone_test

import (
	"net"
	"testing"

	"lcr/internal/home"
	"lcr/internal/night/protocol"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lang"
)

// laptop hosts a party as a window does, with no display. Its watcher is the window's own connection.
type laptop struct {
	*watcher
	home         *home.Home
	dir, address string
	language     lang.Language
}

// newLaptop invites phones to a party of LCR.
func newLaptop(t *testing.T, language lang.Language) *laptop {
	t.Helper()
	l := &laptop{dir: t.TempDir(), address: freeAddress(t), language: language}
	l.open(t)
	t.Cleanup(func() { l.home.Close() })
	check(t, l.home.Invite(l.address))
	return l
}

// open starts the program on the laptop's folder.
func (l *laptop) open(t *testing.T) {
	t.Helper()
	l.home = home.Open(home.Config{
		Dir: l.dir, Seed: new(uint64(1)), Language: l.language, Game: lcr.ID, Options: lcr.Options(lcr.Knockout, 3),
	})
	l.watcher = &watcher{t: t, Client: l.home.Client()}
	l.await("the party", func() bool { return l.table.ID != 0 })
}

// freeAddress is for a host that must come back at the same port.
func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	check(t, listener.Close())
	return listener.Addr().String()
}

// chair waits for a party to have a chair of that name.
func (w *watcher) chair(name string) (found protocol.Chair) {
	w.t.Helper()
	w.await("a chair for "+name, func() bool {
		for _, chair := range w.table.Chairs {
			if chair.Name == name {
				found = chair
			}
		}
		return found.Name == name
	})
	return found
}
