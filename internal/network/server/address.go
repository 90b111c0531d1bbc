package server

import (
	"cmp"
	"errors"
	"io/fs"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"lcr/internal/network/server/internal/routes"
	"lcr/internal/text/lang"
)

// Windows has numbers of its own for these errors.
const (
	errWindowsForbidden    = syscall.Errno(10013)
	errWindowsAddrInUse    = syscall.Errno(10048)
	errWindowsAddrNotAvail = syscall.Errno(10049)
)

// Listen opens a TCP port. Its errors are fit to show to a player.
func Listen(addr string) (net.Listener, error) {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, explainListen(addr, err)
	}
	return listener, nil
}

// ListenNear tries a former port if there is one, the address's own port, the next few, and at last any that is free.
func ListenNear(listen func(addr string) (net.Listener, error), addr string, former int) (listener net.Listener, err error) {
	const inARow = 10
	host, port, _ := net.SplitHostPort(addr) // A bad address fails to listen.
	first, _ := strconv.Atoi(port)
	var ports []int
	if former != 0 {
		ports = append(ports, former)
	}
	for i := range inARow {
		ports = append(ports, first+i)
	}
	for _, port := range append(ports, 0) { // Windows reserves ports by the hundred.
		if listener, err = listen(net.JoinHostPort(host, strconv.Itoa(port))); err == nil {
			break
		}
	}
	return listener, err
}

func explainListen(addr string, err error) error {
	_, port, _ := net.SplitHostPort(addr)
	switch failed, ok := errors.AsType[*net.OpError](err); {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, errWindowsAddrInUse):
		return lang.Errorf("port %s is already in use, perhaps by another LCR server", port)
	case errors.Is(err, errWindowsForbidden):
		return lang.Errorf("port %s is reserved by Windows or another program; "+
			"restart the computer, or choose another port with --listen (--addr for lcr serve)", port)
	case errors.Is(err, syscall.EADDRNOTAVAIL), errors.Is(err, errWindowsAddrNotAvail):
		err = lang.Errorf("that is not an address of this computer")
	case errors.Is(err, fs.ErrPermission):
		err = lang.Errorf("the system does not allow it; try a port above 1023")
	case ok:
		err = failed.Err
	}
	return lang.Errorf("cannot listen on %s: %v", addr, err)
}

// Adapter is an IPv4 address of this computer, with the name of its interface.
type Adapter struct {
	Name string
	IP   netip.Addr
	// VPN is set if the interface's type says so.
	VPN bool
}

// localAddress is an adapter that could be given out.
type localAddress struct {
	Adapter
	// routed is set if the interface has a default route, which a virtual machine's adapter has not.
	routed bool
}

func systemAdapters() (found []Adapter) {
	devices, _ := net.Interfaces() // Without them there is no network.
	for _, device := range devices {
		if device.Flags&net.FlagRunning == 0 || device.Flags&net.FlagLoopback != 0 {
			continue
		}
		vpn := device.Flags&net.FlagPointToPoint != 0 || routes.IsVirtual(device.Index)
		addrs, _ := device.Addrs()
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil && prefix.Addr().Is4() {
				found = append(found, Adapter{device.Name, prefix.Addr(), vpn})
			}
		}
	}
	return found
}

// giveOut puts the likeliest address first. Routed names the interfaces with a default route.
func giveOut(adapters []Adapter, routed []string, port int) (addresses []string) {
	// On an IPv6-only network a computer gives itself such an address, which no other can reach.
	translated := netip.MustParsePrefix("192.0.0.0/29")
	var found []localAddress
	for _, adapter := range adapters {
		if !translated.Contains(adapter.IP) {
			found = append(found, localAddress{adapter, slices.Contains(routed, adapter.Name)})
		}
	}
	slices.SortStableFunc(found, func(a, b localAddress) int {
		return cmp.Or(cmp.Compare(a.deviceRank(), b.deviceRank()), cmp.Compare(a.rangeRank(), b.rangeRank()))
	})
	for _, local := range found {
		addresses = append(addresses, net.JoinHostPort(local.IP.String(), strconv.Itoa(port)))
	}
	return addresses
}

// deviceRank is lowest for the interface that someone in the same house is likeliest to reach.
func (a localAddress) deviceRank() int {
	const (
		vpns     = "tun tap utun wg wireguard ppp ipsec tailscale zt zerotier openvpn nordlynx"
		machines = "docker br- bridge veth virbr vmnet vmware vbox virtualbox lx cni podman"
	)
	switch {
	case a.IP.IsLinkLocalUnicast():
		return 3
	case a.VPN, a.named(vpns): // A VPN often takes the default route, and guests are not on it.
		return 2
	case a.routed:
		return 0
	case a.named(machines):
		return 2
	default:
		return 1
	}
}

// rangeRank is lowest for the addresses that home routers give out.
func (a localAddress) rangeRank() int {
	switch first := a.IP.As4()[0]; {
	case !a.IP.IsPrivate():
		return 3
	case first == 172:
		return 2
	case first == 10:
		return 1
	default:
		return 0
	}
}

// named reports whether the interface's name starts with one of some words.
func (a localAddress) named(prefixes string) bool {
	device := strings.ToLower(a.Name)
	return slices.ContainsFunc(strings.Fields(prefixes), func(prefix string) bool { return strings.HasPrefix(device, prefix) })
}
