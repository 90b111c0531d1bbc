package server

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// Windows has numbers of its own for these errors.
const (
	errWindowsAddrInUse    = syscall.Errno(10048)
	errWindowsAddrNotAvail = syscall.Errno(10049)
)

func listen(addr string) (net.Listener, error) {
	listener, err := net.Listen("tcp", addr)
	if err == nil {
		return listener, nil
	}
	_, port, _ := net.SplitHostPort(addr)
	switch failed, ok := errors.AsType[*net.OpError](err); {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, errWindowsAddrInUse):
		return nil, fmt.Errorf("port %s is already in use, perhaps by another LCR server", port)
	case errors.Is(err, syscall.EADDRNOTAVAIL), errors.Is(err, errWindowsAddrNotAvail):
		err = errors.New("that is not an address of this computer")
	case errors.Is(err, fs.ErrPermission):
		err = errors.New("the system does not allow it; try a port above 1023")
	case ok:
		err = failed.Err
	}
	return nil, fmt.Errorf("cannot listen on %s: %w", addr, err)
}

// Addresses lists the HOST:PORT addresses to give out, likeliest first. It is
// never empty, and sends nothing to find them.
func (s *Server) Addresses() []string {
	if !s.addr.IP.IsUnspecified() {
		return []string{s.addr.String()}
	}
	return giveOut(localAddresses(), s.addr.Port)
}

// localAddress is an address of this computer, with the name of its interface.
type localAddress struct {
	device string
	ip     netip.Addr
}

func localAddresses() (found []localAddress) {
	devices, _ := net.Interfaces() // Without them there is still loopback.
	for _, device := range devices {
		if device.Flags&net.FlagUp == 0 || device.Flags&net.FlagLoopback != 0 {
			continue
		}
		addrs, _ := device.Addrs()
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil && prefix.Addr().Is4() {
				found = append(found, localAddress{device.Name, prefix.Addr()})
			}
		}
	}
	return found
}

func giveOut(found []localAddress, port int) (addresses []string) {
	if len(found) == 0 {
		found = []localAddress{{ip: netip.MustParseAddr("127.0.0.1")}}
	}
	slices.SortStableFunc(found, func(a, b localAddress) int { return cmp.Compare(a.rank(), b.rank()) })
	for _, local := range found {
		addresses = append(addresses, net.JoinHostPort(local.ip.String(), strconv.Itoa(port)))
	}
	return addresses
}

// rank is lowest for the address that someone in the same house is likeliest to reach.
func (a localAddress) rank() int {
	switch first := a.ip.As4()[0]; {
	case a.ip.IsLinkLocalUnicast():
		return 5
	case a.virtual():
		return 4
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

// virtual recognises containers, virtual machines and VPNs by their usual names.
func (a localAddress) virtual() bool {
	prefixes := strings.Fields("docker br- bridge veth virbr vmnet vmware vbox virtualbox lx cni podman " +
		"tun tap utun wg wireguard ppp ipsec tailscale zt zerotier openvpn nordlynx")
	device := strings.ToLower(a.device)
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(device, prefix) })
}
