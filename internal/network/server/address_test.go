package server

import (
	"net"
	"net/netip"
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestTheDefaultRouteIsGivenOutFirstUnlessItIsAVPN(t *testing.T) {
	ip := netip.MustParseAddr
	virtualBox := Adapter{Name: "Ethernet 2", IP: ip("192.168.56.1")}
	routed := []string{"Wi-Fi", "vEthernet (External)", "Ethernet 3", "utun4", "Mullvad"}
	for want, found := range map[string][]Adapter{
		"10.0.0.2:7":    {virtualBox, {"Wi-Fi", ip("10.0.0.2"), false}},
		"192.168.1.2:7": {virtualBox, {"vEthernet (External)", ip("192.168.1.2"), false}},
		"192.168.1.3:7": {{"Ethernet 3", ip("10.8.0.2"), false}, virtualBox, {"Wi-Fi", ip("192.168.1.3"), false}},
		"10.0.0.4:7":    {{"utun4", ip("192.168.9.2"), false}, {"en0", ip("10.0.0.4"), false}},
		"172.20.10.2:7": {{"Mullvad", ip("10.64.0.2"), true}, {"Wi-Fi", ip("172.20.10.2"), false}},
	} {
		if got := giveOut(found, routed, 7); got[0] != want || len(got) != len(found) {
			t.Errorf("%v, want %s first", got, want)
		}
	}
}

func TestWindowsErrorsAreSaidPlainly(t *testing.T) {
	for cause, want := range map[syscall.Errno]string{
		10013: "port 7777 is reserved", 10048: "port 7777 is already in use", 10049: "not an address of this computer",
	} {
		err := explainListen("127.0.0.1:7777", &net.OpError{Op: "listen", Err: os.NewSyscallError("bind", cause)})
		if !strings.Contains(err.Error(), want) {
			t.Error(err)
		}
	}
}
