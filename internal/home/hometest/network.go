package hometest

import (
	"context"
	"errors"
	"net"
	"net/http"
	"sync"
)

// Address is where a home in a house seems to listen, whatever it asked for.
const Address = "127.0.0.1:7777"

// ErrPortInUse is the error of a second Listen.
var ErrPortInUse = errors.New("port 7777 is already in use")

// network has one port, whose connections are pipes in memory.
type network struct {
	mu    sync.Mutex
	port  *port
	pipes []net.Conn
}

// Listen takes the house's one port.
func (h *House) Listen(string) (net.Listener, error) {
	n := &h.network
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.port != nil {
		return nil, ErrPortInUse
	}
	opened := &port{arrivals: make(chan net.Conn), closed: make(chan struct{})}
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
	arrivals chan net.Conn
	closed   chan struct{}
	close    func()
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

func (*port) Addr() net.Addr {
	addr, _ := net.ResolveTCPAddr("tcp", Address) // It is well formed.
	return addr
}
