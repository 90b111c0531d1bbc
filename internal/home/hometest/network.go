package hometest

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"sync"

	"lcr/internal/network/server"
)

// Address is where a home in a house seems to listen, whatever it asked for, unless the house has been moved.
const Address = "127.0.0.1:7777"

// ErrPortInUse is the error of a second Listen.
var ErrPortInUse = errors.New("port 7777 is already in use")

// network has one port, whose connections are pipes in memory.
type network struct {
	mu    sync.Mutex
	port  *port
	pipes []net.Conn
	// adapters is nil until the house is moved.
	adapters []server.Adapter
}

// MoveTo gives the house's computer these addresses, or none. A port that is opened afterwards is on all of them.
func (h *House) MoveTo(addresses ...string) {
	n := &h.network
	n.mu.Lock()
	defer n.mu.Unlock()
	n.adapters = []server.Adapter{}
	for _, address := range addresses {
		n.adapters = append(n.adapters, server.Adapter{Name: "Wi-Fi", IP: netip.MustParseAddr(address)})
	}
}

func (n *network) readAdapters() []server.Adapter {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.adapters
}

// Listen takes the house's one port.
func (h *House) Listen(string) (net.Listener, error) {
	n := &h.network
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.port != nil {
		return nil, ErrPortInUse
	}
	opened := &port{arrivals: make(chan net.Conn), closed: make(chan struct{}), everywhere: n.adapters != nil}
	opened.close = sync.OnceFunc(func() {
		n.mu.Lock()
		defer n.mu.Unlock()
		n.port = nil
		close(opened.closed)
	})
	n.port = opened
	return opened, nil
}

// Browser fetches from the house's port, whatever the address in the URL.
func (h *House) Browser() *http.Client {
	return &http.Client{Transport: &http.Transport{DisableKeepAlives: true, DialContext: h.network.dial}}
}

func (n *network) dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	n.mu.Lock()
	listening := n.port
	n.pipes = append(n.pipes, near)
	n.mu.Unlock()
	if listening == nil {
		return nil, net.ErrClosed
	}
	select {
	case listening.arrivals <- far:
		return near, nil
	case <-listening.closed:
		return nil, net.ErrClosed
	}
}

// cut ends every connection without a word.
func (n *network) cut() {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, pipe := range n.pipes {
		_ = pipe.Close() // A pipe always closes.
	}
	n.pipes = nil
}

type port struct {
	arrivals   chan net.Conn
	closed     chan struct{}
	close      func()
	everywhere bool
}

func (p *port) Accept() (net.Conn, error) {
	select {
	case conn := <-p.arrivals:
		return conn, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

func (p *port) Close() error {
	p.close()
	return nil
}

func (p *port) Addr() net.Addr {
	addr, _ := net.ResolveTCPAddr("tcp", Address) // It is well formed.
	if p.everywhere {
		addr.IP = net.IPv4zero
	}
	return addr
}
