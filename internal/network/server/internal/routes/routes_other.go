//go:build !windows

package routes

import (
	"os"
	"os/exec"
	"runtime"
)

func readDefault() []string {
	if runtime.GOOS == "darwin" {
		report, _ := exec.Command("/sbin/route", "-n", "get", "default").Output() // No report names no interface.
		return inRouteGet(string(report))
	}
	table, _ := os.ReadFile("/proc/net/route") // Nor does no table.
	return inProc(string(table))
}

func isVirtual(int) bool { return false }
