package phone_test

import (
	"io"
	"net"
	"sync"
	"testing"

	"lcr/e2e/harness"
)

// wifi relays one phone's connections to the server, and can lose them.
type wifi struct {
	port int

	mu    sync.Mutex
	down  bool
	dials int
	conns []net.Conn
	// held were dialled while it was down. They hang, as they would out of range.
	held []func()
}

func newWifi(t *testing.T, server string) *wifi {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	check(t, err)
	w := &wifi{port: listener.Addr().(*net.TCPAddr).Port}
	t.Cleanup(func() {
		_ = listener.Close()
		w.drop()
	})
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			w.admit(conn, server)
		}
	}()
	return w
}

func (w *wifi) admit(conn net.Conn, server string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.dials++
	w.conns = append(w.conns, conn)
	if w.down {
		w.held = append(w.held, func() { relay(conn, server) })
	} else {
		go relay(conn, server)
	}
}

func relay(phone net.Conn, address string) {
	defer phone.Close()
	server, err := net.Dial("tcp", address)
	if err != nil {
		return // The page reports it.
	}
	go func() {
		_, _ = io.Copy(server, phone)
		_ = server.Close()
	}()
	_, _ = io.Copy(phone, server)
}

func (w *wifi) drop() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, conn := range w.conns {
		_ = conn.Close()
	}
	w.down, w.conns = true, nil
}

// awaitDials waits until the phone has dialled so many more times.
func (w *wifi) awaitDials(t *testing.T, more int) {
	t.Helper()
	count := func() int {
		w.mu.Lock()
		defer w.mu.Unlock()
		return w.dials
	}
	before := count()
	harness.Eventually(t, "the phone to keep dialling", func() bool { return count() >= before+more })
}

// restore waits until the phone has noticed the drop and dialled again.
func (w *wifi) restore(t *testing.T) {
	t.Helper()
	harness.Eventually(t, "the phone to redial", func() bool {
		w.mu.Lock()
		defer w.mu.Unlock()
		for _, resume := range w.held {
			w.down = false
			go resume()
		}
		w.held = nil
		return !w.down
	})
}
