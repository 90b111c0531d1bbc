// Package routes reads the system's routing table. It sends nothing.
package routes

import "strings"

// Default names the interfaces that have an IPv4 default route. It gives none if the table cannot be read.
func Default() []string { return readDefault() }

// IsVirtual reports whether Windows gives the interface with an index the type of a VPN's adapter. Elsewhere it is false.
func IsVirtual(index int) bool { return isVirtual(index) }

// inProc reads Linux's /proc/net/route.
func inProc(table string) (devices []string) {
	const device, destination, mask, anywhere = 0, 1, 7, "00000000"
	for line := range strings.Lines(table) {
		row := strings.Fields(line)
		if len(row) > mask && row[destination] == anywhere && row[mask] == anywhere {
			devices = append(devices, row[device])
		}
	}
	return devices
}

// inRouteGet reads what "route -n get default" prints on macOS.
func inRouteGet(report string) []string {
	for line := range strings.Lines(report) {
		if device, ok := strings.CutPrefix(strings.TrimSpace(line), "interface: "); ok {
			return []string{device}
		}
	}
	return nil
}
