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

func isVirtual(index int) bool {
	const proprietaryVirtual = 53 // IF_TYPE_PROP_VIRTUAL, which Wintun, WireGuard and OpenVPN's adapters have.
	row := windows.MibIfRow2{InterfaceIndex: uint32(index)}
	return windows.GetIfEntry2Ex(windows.MibIfEntryNormalWithoutStatistics, &row) == nil && row.Type == proprietaryVirtual
}
