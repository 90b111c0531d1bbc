//go:build !windows

package platform

import "syscall"

// withoutConsole has nothing to do: only Windows opens a console for a child.
func withoutConsole() *syscall.SysProcAttr { return nil }
