package platform

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// withoutConsole keeps a child process from flashing a console window.
func withoutConsole() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{HideWindow: true, CreationFlags: windows.CREATE_NO_WINDOW}
}
