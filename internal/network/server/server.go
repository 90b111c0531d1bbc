// Package server puts a lobby on a network: WebSockets for players, and
// server-sent events for programs that follow the scores.
package server

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"lcr/internal/files/theme"
	"lcr/internal/network/web"
	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/text/lang"
)

const (
	// usualTimeout is how long a handshake, a hello or a pong may take.
	usualTimeout = 10 * time.Second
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

	timeout time.Duration // Tests shorten it.
}

// Server is a running server. Its methods are safe for concurrent use.
type Server struct {
	config  Config
	addr    *net.TCPAddr
	web     *http.Server
	scores  *scoreLog
	saver   *saver
	themeID string
	streams atomic.Int32

	steps     chan func()
	quit      chan notice   // Carries the last message for every client.
	stopped   chan struct{} // Closed once the last output is queued and stored.
	running   sync.WaitGroup
	closeOnce sync.Once

	// Only run and its steps touch these.
	lobby  *lobby.Lobby
	output lobby.Output

	mu       sync.Mutex // Guards the rest.
	peers    map[lobby.Conn]*peer
	lastConn lobby.Conn
	closed   bool
}

// Start listens, and serves until Close. Its errors are fit to show to a player.
func Start(config Config) (*Server, error) {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.timeout = cmp.Or(config.timeout, usualTimeout)
	if config.Theme == nil {
		config.Theme, _ = theme.Open(theme.Default) // A built-in theme always opens.
	}
	listener, err := listen(config.Addr)
	if err != nil {
		return nil, err
	}
	s := &Server{
		config:  config,
		addr:    listener.Addr().(*net.TCPAddr),
		themeID: config.Theme.ID(),
		steps:   make(chan func(), maxSteps),
		quit:    make(chan notice, 1),
		stopped: make(chan struct{}),
		lobby:   lobby.New(config.Lobby, table.NewDice(config.Dice)),
		peers:   map[lobby.Conn]*peer{},
	}
	config.Log.Info("listening", "addr", s.addr.String())
	s.scores = openScores(config.DataDir, config.Log)
	s.saver = openSaver(config, s.scores, s.lobby)
	s.web = &http.Server{
		Handler:        s.routes(),
		ReadTimeout:    config.timeout,
		WriteTimeout:   config.timeout,
		MaxHeaderBytes: maxHeaderBytes,
		ErrorLog:       slog.NewLogLogger(config.Log.Handler(), slog.LevelWarn),
	}
	go s.saver.run()
	go s.run()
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

// Host opens a party for the window that runs the server, and returns the token to connect with.
func (s *Server) Host(invitation lobby.Invitation) (token string, err error) {
	opened := make(chan struct{})
	s.change(func() {
		token, err = s.lobby.Host(time.Now(), invitation)
		close(opened)
	})
	select {
	case <-opened:
		return token, err
	case <-s.stopped:
		return "", lang.Errorf("the server has stopped")
	}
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
		s.shutDown(codeDismissed, "The host has shut down the server.")
		if err := s.saver.db.Delete(); err != nil {
			s.config.Log.Warn("cannot forget the tables", "error", err)
		}
	})
}

func (s *Server) shutDown(code protocol.Code, text lang.Text) {
	s.admitNoMore()
	s.quit <- closing(code, text)

	grace, cancel := context.WithTimeout(context.Background(), closeWait)
	defer cancel()
	if s.web.Shutdown(grace) != nil {
		_ = s.web.Close() // Its only error is the listener's, which is closed.
	}
	<-s.stopped
	for _, p := range s.allPeers() {
		select {
		case <-p.gone:
		case <-grace.Done():
			p.cut()
		}
	}
	s.running.Wait()
	s.config.Log.Info("stopped")
}
