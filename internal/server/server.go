// Package server puts a lobby on a network: WebSockets for players, and
// server-sent events for programs that follow the scores.
package server

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"maps"
	"net"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"lcr/internal/lobby"
	"lcr/internal/protocol"
	"lcr/internal/table"
	"lcr/internal/theme"
	"lcr/internal/web"
)

const (
	// usualPatience is how long a handshake, a hello or a pong may take.
	usualPatience = 10 * time.Second
	// closeWait is how long Close gives clients to take their leave.
	closeWait      = time.Second
	maxHeaderBytes = 16 << 10
)

// Config is what a server starts from.
type Config struct {
	Addr    string
	DataDir string
	Lobby   lobby.Settings
	// Dice is a seed. Without it the system seeds them.
	Dice *uint64
	// Theme may be nil, for the default.
	Theme *theme.Theme
	// Log may be nil, for silence.
	Log *slog.Logger

	patience time.Duration // Tests shorten it.
}

// Server is a running server. Its methods are safe for concurrent use.
type Server struct {
	config  Config
	addr    *net.TCPAddr
	web     *http.Server
	scores  *scoreLog
	clerk   *clerk
	themeID string
	streams atomic.Int32
	// toFlush reaches one of the resting writers. Only the courier sends on it.
	toFlush chan *peer
	resting atomic.Int32

	buffers  *sync.Pool // For the corks.
	outboxes *sync.Pool

	wake        chan struct{} // There is output, or a new deadline.
	quit        chan struct{}
	courierDone chan struct{}
	running     sync.WaitGroup
	closeOnce   sync.Once

	mu       sync.Mutex // Guards the rest. No I/O is done under it.
	lobby    *lobby.Lobby
	pending  lobby.Output
	peers    map[lobby.Conn]*peer
	lastConn lobby.Conn
	closed   bool
}

// Start listens, and serves until Close. Its errors are fit to show to a player.
func Start(config Config) (*Server, error) {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.patience = cmp.Or(config.patience, usualPatience)
	if config.Theme == nil {
		config.Theme, _ = theme.Open(theme.Default) // A built-in theme always opens.
	}
	listener, err := listen(config.Addr)
	if err != nil {
		return nil, err
	}
	s := &Server{
		config:      config,
		addr:        listener.Addr().(*net.TCPAddr),
		themeID:     config.Theme.ID(),
		wake:        make(chan struct{}, 1),
		toFlush:     make(chan *peer),
		buffers:     newBufferPool(),
		outboxes:    newOutboxPool(),
		quit:        make(chan struct{}),
		courierDone: make(chan struct{}),
		lobby:       lobby.New(config.Lobby, table.NewDice(config.Dice)),
		peers:       map[lobby.Conn]*peer{},
	}
	config.Log.Info("listening", "addr", s.addr.String())
	s.scores = openScores(config.DataDir, config.Log)
	s.clerk = openClerk(config, s.scores, s.lobby)
	s.web = &http.Server{
		Handler:        s.routes(),
		ReadTimeout:    config.patience,
		WriteTimeout:   config.patience,
		MaxHeaderBytes: maxHeaderBytes,
		ErrorLog:       slog.NewLogLogger(config.Log.Handler(), slog.LevelWarn),
	}
	go s.clerk.run(s.wake)
	go s.courier()
	nudge(s.wake) // Restored tables have timers.
	s.running.Go(func() {
		if err := s.web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			config.Log.Error("no longer accepting connections", "error", err)
		}
	})
	return s, nil
}

func (s *Server) routes() http.Handler {
	routes := http.NewServeMux()
	routes.Handle("GET /", web.Handler())
	routes.HandleFunc("GET /theme/{name}", serveTheme(s.config.Theme))
	routes.HandleFunc("GET /ws", s.accept)
	routes.HandleFunc("GET /scores", s.streamScores)
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "ok\n") // Whoever asked has gone.
	})
	return routes
}

// Addr is the address that the server is bound to.
func (s *Server) Addr() *net.TCPAddr { return s.addr }

// Connections counts the open WebSockets.
func (s *Server) Connections() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.peers)
}

// Close tells the clients, waits briefly for them, and stops. The tables stay
// in the data folder, and the clients redial. It may be called again.
func (s *Server) Close() {
	s.closeOnce.Do(func() {
		s.shutDown(protocol.ShuttingDown, "The server has shut down.")
		s.clerk.tables.Close()
	})
}

// Dismiss is Close for good: the tables are forgotten, and nobody redials.
func (s *Server) Dismiss() {
	s.closeOnce.Do(func() {
		s.shutDown(codeDismissed, "The host has shut down the server.")
		if err := s.clerk.tables.Delete(); err != nil {
			s.config.Log.Warn("cannot forget the tables", "error", err)
		}
	})
}

func (s *Server) shutDown(code protocol.Code, text string) {
	s.mu.Lock()
	s.closed = true
	s.lobby.SaveAll()
	peers := slices.Collect(maps.Values(s.peers))
	s.post(slices.Collect(maps.Keys(s.peers)), notice(protocol.Closing, code, text))
	s.mu.Unlock()
	close(s.quit)

	grace, cancel := context.WithTimeout(context.Background(), closeWait)
	defer cancel()
	if s.web.Shutdown(grace) != nil {
		_ = s.web.Close() // Its only error is the listener's, which is closed.
	}
	<-s.courierDone
	for _, p := range peers {
		select {
		case <-p.gone:
		case <-grace.Done():
			p.cut()
		}
	}
	s.running.Wait()
	s.config.Log.Info("stopped")
}
