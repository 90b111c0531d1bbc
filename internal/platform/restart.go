package platform

import (
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
)

const restartVariable = "LCR_RESTARTED"

// Restart runs the program anew with the same arguments, and a note for Restarted.
// It replaces this process, or on Windows, which cannot, starts the new one and returns.
func Restart(note string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	if err := os.Setenv(restartVariable, ":"+note); err != nil {
		return err
	}
	if runtime.GOOS != "windows" {
		return syscall.Exec(self, os.Args, os.Environ())
	}
	return exec.Command(self, os.Args[1:]...).Start()
}

// Restarted gives the note of the process that called Restart, if one did.
func Restarted() (note string, restarted bool) {
	return strings.CutPrefix(os.Getenv(restartVariable), ":")
}
