package main

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"lcr/e2e/harness"
)

// server is a child process that listens on loopback.
type server struct {
	addr string
	pid  int
	stop func()
}

func freeAddress(tb harness.TB) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(tb, err)
	defer listener.Close()
	return listener.Addr().String()
}

func startServer(tb harness.TB, addr string, cmd *exec.Cmd) *server {
	log, err := os.Create(filepath.Join(tb.TempDir(), "log"))
	must(tb, err)
	defer log.Close()
	cmd.Stderr = log
	must(tb, cmd.Start())
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // It ends by being killed, or its log says why.
		close(exited)
	}()
	s := &server{addr, cmd.Process.Pid, sync.OnceFunc(func() {
		_ = cmd.Process.Kill()
		<-exited
	})}
	tb.Cleanup(s.stop)
	harness.Eventually(tb, "the server to listen", func() bool {
		select {
		case <-exited:
			text, _ := os.ReadFile(log.Name())
			tb.Fatalf("%s ended:\n%s", cmd, text)
		default:
		}
		response, err := (&http.Client{Timeout: time.Second}).Get("http://" + addr + "/healthz")
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	})
	return s
}

// procNumber reads a field, counted from 0, of what follows a label in a file of /proc/PID.
func procNumber(tb harness.TB, pid int, file, label string, field int) float64 {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file))
	must(tb, err)
	at := strings.LastIndex(string(data), label)
	if at < 0 {
		tb.Fatalf("/proc/%d/%s has no %q", pid, file, label)
	}
	n, err := strconv.ParseFloat(strings.Fields(string(data[at+len(label):]))[field], 64)
	must(tb, err)
	return n
}

func cpuTime(tb harness.TB, pid int) time.Duration {
	const user, system, tick = 11, 12, 10 * time.Millisecond // after the bracketed name
	return time.Duration(procNumber(tb, pid, "stat", ")", user)+procNumber(tb, pid, "stat", ")", system)) * tick
}

func memory(tb harness.TB, pid int, label string) float64 {
	return procNumber(tb, pid, "status", label, 0) * 1024
}

// checkFileLimit only checks, as every Go program raises its soft limit to the hard one at its start.
func checkFileLimit(tb harness.TB, players int) {
	const spare = 100
	if limit := procNumber(tb, os.Getpid(), "limits", "Max open files", 0); limit < float64(players+spare) {
		tb.Fatalf("%d players need %d open files, but the limit is %.0f: raise `ulimit -Hn`", players, players+spare, limit)
	}
}
