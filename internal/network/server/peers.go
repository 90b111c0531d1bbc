package server

import (
	"maps"
	"slices"

	"lcr/internal/night/lobby"
)

// Connections counts the open WebSockets.
func (s *Server) Connections() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.peers)
}

// admit numbers a peer and starts to serve it. It is false once the server is closing.
func (s *Server) admit(p *peer) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return false
	}
	s.lastConn++
	p.conn = s.lastConn
	s.peers[p.conn] = p
	s.running.Go(func() { s.serve(p) })
	return true
}

func (s *Server) admitNoMore() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
}

func (s *Server) forget(p *peer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.peers, p.conn)
}

// peer is nil once a connection has ended.
func (s *Server) peer(conn lobby.Conn) *peer {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.peers[conn]
}

func (s *Server) allPeers() []*peer {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Values(s.peers))
}
