// Package server puts a lobby on a network: WebSockets or polling for players, and
// server-sent events for programs that follow the scores.
//
// A Door stands in front of a lobby that somebody else runs. A Server is a door with a lobby of its own, kept in tables.db.
package server

import (
	"log/slog"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"lcr/internal/files/settings"
	"lcr/internal/files/theme"
	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/text/lang"
)

// Config is what a server starts from.
type Config struct {
	Addr string
	// OrNextPort lets a busy port give way.
	OrNextPort bool
	// PublicLink and InWindow are as in DoorConfig.
	PublicLink settings.PublicLink
	InWindow   bool
	DataDir    string
	Lobby      lobby.Settings
	// Dice is a seed. Without it the system seeds them.
	Dice *uint64
	// Theme may be nil, for the default.
	Theme *theme.Theme
	// Log may be nil, for silence.
	Log *slog.Logger
	// Notify may be nil. It is told of trouble with tables.db, in words for a player,
	// from any goroutine and during Start too. It must not wait.
	Notify func(lang.Phrase)

	timeout time.Duration // Tests shorten it.
}

// Server is a running server. Its methods are safe for concurrent use.
type Server struct {
	door  *Door
	saver *saver

	steps     chan Step
	quit      chan Step     // Carries the last step.
	stopped   chan struct{} // Closed once the last output is queued and stored.
	closeOnce sync.Once

	// Only run and its steps touch these.
	lobby  *lobby.Lobby
	output lobby.Output
}

// Start listens, and serves until Close. Its errors are fit to show to a player.
func Start(config Config) (*Server, error) {
	listener, err := config.listen()
	if err != nil {
		return nil, err
	}
	s := &Server{
		steps:   make(chan Step, maxSteps),
		quit:    make(chan Step, 1),
		stopped: make(chan struct{}),
		lobby:   lobby.New(config.Lobby, table.NewDice(config.Dice)),
	}
	s.door = newDoor(listener, DoorConfig{
		Take: s.take, LastConn: new(atomic.Uint64), MaxPlayers: config.Lobby.MaxPlayers,
		DataDir: config.DataDir, Theme: config.Theme, Log: config.Log, timeout: config.timeout,
		PublicLink: config.PublicLink, InWindow: config.InWindow,
	})
	s.saver = openSaver(config.DataDir, reporter{s.door.config.Log, config.Notify}, s.door.scores, s.lobby)
	s.door.config.awaitStored = s.saver.await
	go s.saver.run()
	go s.run()
	s.door.open()
	return s, nil
}

func (c Config) listen() (net.Listener, error) {
	if c.OrNextPort {
		return ListenNear(Listen, c.Addr, 0)
	}
	return Listen(c.Addr)
}

// Visits counts the times that the page has been fetched, or a connection made.
func (s *Server) Visits() int { return s.door.Visits() }

// SetPublicLink lets in the page that a tunnel or a proxy serves at a link.
func (s *Server) SetPublicLink(link settings.PublicLink) { s.door.SetPublicLink(link) }

// Addr is the address that the server is bound to.
func (s *Server) Addr() *net.TCPAddr { return s.door.Addr() }

// Addresses lists the HOST:PORT addresses to give out, likeliest first. With no network there are none.
func (s *Server) Addresses() []string { return s.door.Addresses() }

// Connections counts the open connections, of either kind.
func (s *Server) Connections() int { return s.door.Connections() }

// SetTheme serves another theme, and tells the clients.
func (s *Server) SetTheme(t *theme.Theme) {
	s.take(func(*lobby.Lobby, *lobby.Output) { s.door.SetTheme(t) })
}

// Close tells the clients, waits briefly for them, and stops. The tables stay
// in the data folder, and the clients redial. It may be called again.
func (s *Server) Close() {
	s.closeOnce.Do(func() {
		s.shutDown(protocol.ShuttingDown, "The server has shut down.")
		s.saver.db.Close()
	})
}

// Dismiss is Close for good: the tables are forgotten, and nobody redials.
func (s *Server) Dismiss() {
	s.closeOnce.Do(func() {
		s.shutDown(protocol.Dismissed, "The host has shut down the server.")
		if err := s.saver.db.Delete(); err != nil {
			s.saver.report.notForgotten(err)
		}
	})
}

func (s *Server) shutDown(code protocol.Code, text lang.Text) {
	s.quit <- func(l *lobby.Lobby, out *lobby.Output) { s.door.Shut(l, out, code, text) }
	<-s.stopped
	s.door.Close()
}
