package harness

import "syscall"

// diesWithParent leaves no server behind when a test panics or times out.
func diesWithParent() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
}
