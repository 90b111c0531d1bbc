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

	"lcr/internal/files/settings"
	"lcr/internal/files/theme"
	"lcr/internal/network/web"
	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/text/lang"
)

const (
	// usualTimeout is how long a handshake, a hello or a pong may take.
	usualTimeout = 10 * time.Second
	// closeWait is how long Close gives clients to take their leave.
	closeWait      = time.Second
	maxHeaderBytes = 16 << 10
)

// Step is a piece of work for the goroutine that runs a lobby. Out has what that goroutine has yet to deliver.
type Step func(l *lobby.Lobby, out *lobby.Output)

// DoorConfig joins a door to a lobby.
type DoorConfig struct {
	// Take has the lobby's goroutine take a step, after the steps that are waiting. It does nothing once the lobby has stopped.
	Take func(Step)
	// LastConn is the highest number that any connection to the lobby has had. Its doors share it.
	LastConn   *atomic.Uint64
	MaxPlayers int
	// DataDir has scores.jsonl.
	DataDir string
	// Theme may be nil, for the default.
	Theme *theme.Theme
	// Log may be nil, for silence.
	Log *slog.Logger
	// PublicLink may be empty.
	PublicLink settings.PublicLink
	// InWindow follows changes of network, and serves no score from before the door opened.
	InWindow bool
	// ByInvitation serves no scores, and the theme only to those who have been at the table.
	ByInvitation bool
	// Adapters is nil, except in tests that stand in for the network.
	Adapters func() []Adapter

	// awaitStored holds a message back until its mark is stored. It is nil if the owner stores before it delivers.
	awaitStored func(mark uint64, cancel <-chan struct{}) bool
	timeout     time.Duration
}

// Door is the network side of a lobby: the page, the sockets, the theme and the scores. A lobby can have one
// after another. Deliver, SetTheme and Shut belong to the lobby's goroutine, and Close to any other.
type Door struct {
	config   DoorConfig
	listener net.Listener
	web      *http.Server
	scores   *scoreLog
	theme    atomic.Pointer[servedTheme]
	// defaultTheme is what a stranger gets at a party by invitation.
	defaultTheme *servedTheme
	studio       studio
	streams      atomic.Int32
	closing      chan struct{} // Closed when no more scores will come.
	running      sync.WaitGroup
	polls        sync.Map // Each *polling, by its id.

	addresses  atomic.Pointer[[]string]
	publicLink atomic.Pointer[settings.PublicLink]
	pageLoads  atomic.Uint64
	// connsBefore is the number of the last connection before the door opened.
	connsBefore uint64
	// scoresAfter is the id of the last score that is too old to serve.
	scoresAfter int64

	mu    sync.Mutex // Guards peers, and changes of shut.
	peers map[lobby.Conn]*peer
	shut  atomic.Bool
}

// OpenDoor serves on a TCP listener until Shut.
func OpenDoor(listener net.Listener, config DoorConfig) *Door {
	d := newDoor(listener, config)
	d.open()
	return d
}

func newDoor(listener net.Listener, config DoorConfig) *Door {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.timeout = cmp.Or(config.timeout, usualTimeout)
	if config.Adapters == nil {
		config.Adapters = systemAdapters
	}
	config.Log.Info("listening", "addr", listener.Addr().String())
	d := &Door{
		config:   config,
		listener: listener,
		scores:   openScores(config.DataDir, config.Log),
		studio:   studio{easel: make(chan struct{}, 1)},
		closing:  make(chan struct{}),
		peers:    map[lobby.Conn]*peer{},
	}
	d.theme.Store(newServedTheme(config.Theme))
	d.defaultTheme = newServedTheme(nil)
	d.SetPublicLink(config.PublicLink)
	d.connsBefore = config.LastConn.Load()
	if config.InWindow {
		d.scoresAfter, _ = d.scores.latest()
	}
	d.findAddresses()
	d.web = &http.Server{
		Handler:        d.receive(d.routes()),
		ReadTimeout:    config.timeout,
		WriteTimeout:   config.timeout,
		MaxHeaderBytes: maxHeaderBytes,
		ErrorLog:       slog.NewLogLogger(config.Log.Handler(), slog.LevelWarn),
	}
	return d
}

func (d *Door) open() {
	d.running.Go(func() {
		if err := d.web.Serve(d.listener); !d.shut.Load() {
			d.config.Log.Error("no longer accepting connections", "error", err)
		}
	})
}

func (d *Door) routes() http.Handler {
	routes := http.NewServeMux()
	routes.Handle("GET /", web.Handler())
	routes.HandleFunc("GET /theme/{name}", d.serveTheme)
	routes.HandleFunc("GET "+lobby.PicturePath+"{name}", d.servePicture)
	routes.HandleFunc("GET /ws", d.acceptSocket)
	d.routePolling(routes)
	if !d.config.ByInvitation {
		routes.HandleFunc("GET /scores", d.streamScores)
	}
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "ok\n") // Whoever asked has gone.
	})
	return routes
}

// Addr is the address that the door is bound to.
func (d *Door) Addr() *net.TCPAddr { return d.listener.Addr().(*net.TCPAddr) }

// AddScores appends to scores.jsonl, and then tells the followers of /scores.
func (d *Door) AddScores(scores []protocol.Score) { d.scores.add(scores) }

// Shut frees the port, and lets no more requests through. It adds a closing for every client to the output.
func (d *Door) Shut(l *lobby.Lobby, out *lobby.Output, code protocol.Code, text lang.Text) {
	d.admitNoMore()
	_ = d.listener.Close() // It takes no more connections either way.
	for _, p := range d.allPeers() {
		post(l, out, p, closing(code, text))
	}
}

// Close follows Shut, once its output is delivered. It waits briefly for the clients, and then cuts them off.
func (d *Door) Close() {
	close(d.closing)
	grace, cancel := context.WithTimeout(context.Background(), closeWait)
	defer cancel()
	for _, p := range d.allPeers() {
		select {
		case <-p.gone:
		case <-grace.Done():
			p.cut()
		}
	}
	// This comes last, as a client that polls needs a request to fetch its closing.
	if errors.Is(d.web.Shutdown(grace), context.DeadlineExceeded) {
		_ = d.web.Close() // Its only error is the listener's, which is closed.
	}
	d.running.Wait()
	d.config.Log.Info("stopped")
}
