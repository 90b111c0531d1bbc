package harness

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
)

// PlainProxy stands for a poor network that passes no WebSockets. It also loses the answer to every third
// request of a polled connection, after the server has acted on it.
type PlainProxy struct {
	// Address is its HOST:PORT, on loopback.
	Address string
	// Hang leaves upgrades unanswered. Otherwise they get 501.
	Hang atomic.Bool

	server         *httputil.ReverseProxy
	sends, fetches atomic.Int64
}

// NewPlainProxy stands in front of a server's HOST:PORT.
func NewPlainProxy(tb TB, server string) *PlainProxy {
	p := &PlainProxy{server: httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: server})}
	p.server.ErrorHandler = func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
	front := httptest.NewServer(http.HandlerFunc(p.serve))
	tb.Cleanup(func() {
		front.CloseClientConnections()
		front.Close()
	})
	p.Address = front.Listener.Addr().String()
	return p
}

func (p *PlainProxy) serve(w http.ResponseWriter, r *http.Request) {
	upgrade := r.Header.Get("Upgrade") != ""
	switch {
	case upgrade && p.Hang.Load():
		<-r.Context().Done()
	case upgrade:
		http.Error(w, "No upgrades.", http.StatusNotImplemented)
	case strings.HasSuffix(r.URL.Path, "/send") && p.sends.Add(1)%3 == 0,
		strings.HasSuffix(r.URL.Path, "/receive") && p.fetches.Add(1)%3 == 0:
		p.server.ServeHTTP(httptest.NewRecorder(), r)
		panic(http.ErrAbortHandler) // It cuts the connection.
	default:
		p.server.ServeHTTP(w, r)
	}
}
