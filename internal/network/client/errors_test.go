package client

import (
	"context"
	"net"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"
)

func dialError(cause syscall.Errno) error {
	return &net.OpError{Op: "dial", Err: os.NewSyscallError("connect", cause)}
}

func TestEachSystemsErrorsAreExplained(t *testing.T) {
	for _, c := range []struct {
		system string
		err    error
		want   string
	}{
		{"darwin", dialError(syscall.EHOSTUNREACH), "Local Network"},
		{"darwin", &net.DNSError{Name: "Den.local."}, "Local Network"},
		{"darwin", &net.DNSError{Name: "den"}, "No computer was found at den:7"},
		{"darwin", dialError(syscall.ECONNREFUSED), "Nobody is hosting at den:7"},
		{"linux", dialError(syscall.EHOSTUNREACH), "no way to reach den:7"},
		{"linux", &net.DNSError{Name: "den.local"}, "No computer was found"},
		{"windows", dialError(10013), "firewall"},
		{"windows", dialError(10051), "no way to reach"},
		{"windows", dialError(10061), "Nobody is hosting"},
	} {
		if got := explain(c.system, c.err, "ws://den:7/ws").String(); !strings.Contains(got, c.want) {
			t.Errorf("%s, %v: %s", c.system, c.err, got)
		}
	}
}

// denying is a system that has no route for as long as it is sent true.
func denying(name string, denials <-chan bool) system {
	return system{name, func(ctx context.Context, network, address string) (net.Conn, error) {
		if <-denials {
			return nil, dialError(syscall.EHOSTUNREACH)
		}
		return thisSystem().connect(ctx, network, address)
	}}
}

func TestAMacJoinsOnceItIsAllowed(t *testing.T) {
	server, denials := mock(t, answering(t, welcome, nil)), make(chan bool)
	r, _ := dialFrom(t, denying("darwin", denials), server.URL, time.Hour)
	denials <- true
	denials <- true
	if link, reason := r.Link(); link != Dialling || !strings.Contains(reason.String(), "Local Network") {
		t.Error(link, reason)
	}
	close(denials)
	select {
	case <-r.inbox:
	case <-time.After(time.Minute):
		t.Error("no welcome came")
	}
}

func TestWithNoRouteAMacGivesUpInTimeAndOthersAtOnce(t *testing.T) {
	server := mock(t, answering(t, welcome, nil))
	for name, redial := range map[string]time.Duration{"darwin": -time.Second, "linux": time.Hour} {
		denials := make(chan bool, 1)
		denials <- true
		close(denials)
		_, await := dialFrom(t, denying(name, denials), server.URL, redial)
		if reason := await(Failed); strings.Contains(reason, "macOS") != (name == "darwin") {
			t.Error(name, reason)
		}
	}
}
