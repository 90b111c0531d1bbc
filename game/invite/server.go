package invite

import (
	"net"
	"strconv"

	"lcr/internal/network/server"
)

// Server is the server that a window runs for the local network.
type Server struct {
	*server.Server
	// addresses are those to give out, the likeliest first.
	addresses []string
	shown     int
}

// Local is the address at which the host's own window joins.
func (s *Server) Local() string {
	addr := s.Addr()
	if addr.IP.IsUnspecified() {
		return net.JoinHostPort("127.0.0.1", strconv.Itoa(addr.Port))
	}
	return addr.String()
}

// Address is the one to give out.
func (s *Server) Address() string { return s.addresses[s.shown] }

// Stop sends the guests away.
func (s *Server) Stop() { s.Dismiss() }

// HasGuests reports whether anybody else is connected.
func (s *Server) HasGuests() bool { return s.Connections() > 1 }

// NewServer notes the addresses of a server that has started.
func NewServer(running *server.Server) *Server {
	return &Server{Server: running, addresses: running.Addresses()}
}
