package platform

import (
	"context"
	"net"
	"os"
	"path/filepath"
	"testing"
)

func TestMain(m *testing.M) {
	if !probeIfAsked() {
		m.Run()
	}
}

// onlyServer hides every sound device but a server at the path it returns.
func onlyServer(t *testing.T) string {
	socket := filepath.Join(t.TempDir(), "s")
	t.Setenv("PULSE_SERVER", "unix:"+socket)
	t.Setenv("ALSA_CONFIG_PATH", os.DevNull)
	return socket
}

func TestNoDevice(t *testing.T) {
	onlyServer(t)
	if SoundWorks() {
		t.Error("found sound with no device")
	}
}

func TestFrozenServer(t *testing.T) {
	server, err := net.Listen("unix", onlyServer(t))
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	ctx, giveUp := context.WithCancel(t.Context())
	defer giveUp()
	works := make(chan bool)
	go func() { works <- askChild(ctx) }()
	unanswered, err := server.Accept()
	if err != nil {
		t.Fatal(err)
	}
	defer unanswered.Close()
	giveUp()
	if <-works {
		t.Error("found sound on a server that never answered")
	}
}
