package server

import (
	"maps"
	"net/http"
	"slices"

	"golang.org/x/time/rate"

	"lcr/internal/night/lobby"
)

// Connections counts the open connections, of either kind.
func (d *Door) Connections() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return len(d.peers)
}

// newPeer makes a peer that has no wire yet. If the server is full, it answers the request instead.
func (d *Door) newPeer(w http.ResponseWriter, r *http.Request) (p *peer, ok bool) {
	if d.Connections() >= d.config.MaxPlayers+spareSockets {
		http.Error(w, "The server is full.", http.StatusServiceUnavailable)
		return nil, false
	}
	limit := rate.NewLimiter(requestsPerSecond, requestsPerSecond)
	return &peer{door: d, from: r.RemoteAddr, limit: limit, gone: make(chan struct{})}, true
}

// admit numbers a peer and starts to serve it. It is false once the door is shut.
func (d *Door) admit(p *peer) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.shut.Load() {
		return false
	}
	p.conn = lobby.Conn(d.config.LastConn.Add(1))
	d.peers[p.conn] = p
	d.running.Go(func() { d.serve(p) })
	return true
}

func (d *Door) admitNoMore() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.shut.Store(true)
}

func (d *Door) forget(p *peer) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.peers, p.conn)
}

// peer is nil once a connection has ended.
func (d *Door) peer(conn lobby.Conn) *peer {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.peers[conn]
}

func (d *Door) allPeers() []*peer {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Collect(maps.Values(d.peers))
}
