//go:build linux

package window

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"lcr/e2e/harness"
)

// messageBox puts a zenity on the PATH that writes down what it was asked to show.
func messageBox(t *testing.T) (env, shown string) {
	t.Helper()
	dir := t.TempDir()
	shown = filepath.Join(dir, "shown")
	must(t, os.WriteFile(filepath.Join(dir, "zenity"), []byte("#!/bin/sh\necho \"$*\" >"+shown+"\n"), 0o700))
	return "PATH=" + dir, shown
}

func holds(path, text string) bool {
	data, _ := os.ReadFile(path)
	return strings.Contains(string(data), text)
}

func TestACrashIsLoggedAndShown(t *testing.T) {
	t.Parallel()
	env, shown := messageBox(t)
	w := open(t, "normal", harness.Options{Env: []string{env}})
	must(t, syscall.Kill(w.PID(), syscall.SIGABRT))
	log := filepath.Join(w.DataDir, "lcr.log")
	harness.Eventually(t, "a message box that names the log", func() bool { return holds(shown, log) })
	if !holds(log, "SIGABRT") || !holds(log, "goroutine") {
		t.Error("the log lacks the cause")
	}
}

func TestAFailureToStartIsLogged(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "new")
	cmd := exec.Command(harness.Binary(t), "--data-dir", dir, "--listen", "127.0.0.1:0")
	cmd.Env = []string{}
	if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 1 ||
		!holds(filepath.Join(dir, "lcr.log"), "no display") {
		t.Errorf("exit code %d, and no log of: %s", cmd.ProcessState.ExitCode(), out)
	}
}

func TestQuittingLeavesNoLog(t *testing.T) {
	t.Parallel()
	w := open(t, "normal", harness.Options{})
	w.Click("quit")
	wantCleanExit(t, w)
	if _, err := os.Stat(filepath.Join(w.DataDir, "lcr.log")); err == nil {
		t.Error("there is a log")
	}
}
