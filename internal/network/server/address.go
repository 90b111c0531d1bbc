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

// Addresses lists the HOST:PORT addresses to give out, likeliest first. It is
// never empty, and sends nothing to find them.
func (d *Door) Addresses() []string {
	addr := d.Addr()
	if !addr.IP.IsUnspecified() {
		return []string{addr.String()}
	}
	return giveOut(localAddresses(), addr.Port)
}

// localAddress is an address of this computer, with the name of its interface.
type localAddress struct {
	device string
	ip     netip.Addr
	// routed is set if the interface has a default route, which a virtual machine's adapter has not.
	routed bool
}

func localAddresses() (found []localAddress) {
	devices, _ := net.Interfaces() // Without them there is still loopback.
	routed := routes.Default()
	for _, device := range devices {
		if device.Flags&net.FlagUp == 0 || device.Flags&net.FlagLoopback != 0 {
			continue
		}
		addrs, _ := device.Addrs()
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil && prefix.Addr().Is4() {
				found = append(found, localAddress{device.Name, prefix.Addr(), slices.Contains(routed, device.Name)})
			}
		}
	}
	return found
}

func giveOut(found []localAddress, port int) (addresses []string) {
	if len(found) == 0 {
		found = []localAddress{{ip: netip.MustParseAddr("127.0.0.1")}}
	}
	slices.SortStableFunc(found, func(a, b localAddress) int {
		return cmp.Or(cmp.Compare(a.deviceRank(), b.deviceRank()), cmp.Compare(a.rangeRank(), b.rangeRank()))
	})
	for _, local := range found {
		addresses = append(addresses, net.JoinHostPort(local.ip.String(), strconv.Itoa(port)))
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
	case a.ip.IsLinkLocalUnicast():
		return 3
	case a.named(vpns): // A VPN often takes the default route, and guests are not on it.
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
	switch first := a.ip.As4()[0]; {
	case !a.ip.IsPrivate():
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
	device := strings.ToLower(a.device)
	return slices.ContainsFunc(strings.Fields(prefixes), func(prefix string) bool { return strings.HasPrefix(device, prefix) })
}
