package routes

import (
	"net"
	"unsafe"

	"golang.org/x/sys/windows"
)

func readDefault() (devices []string) {
	var table *windows.MibIpForwardTable2
	if windows.GetIpForwardTable2(windows.AF_INET, &table) != nil {
		return nil
	}
	defer windows.FreeMibTable(unsafe.Pointer(table))
	for _, route := range table.Rows() {
		if route.DestinationPrefix.PrefixLength != 0 {
			continue
		}
		if device, err := net.InterfaceByIndex(int(route.InterfaceIndex)); err == nil {
			devices = append(devices, device.Name)
		}
	}
	return devices
}
