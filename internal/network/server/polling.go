package server

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	// maxBody is the same as the WebSocket library's limit on a message.
	maxBody = 32 << 10
	// maxOffered is how many bytes may wait to be confirmed. Further messages stay in the peer's queue, which has the limit.
	maxOffered = 64 << 10
)

// polling is a wire of plain HTTP requests, for a client whose WebSocket fails.
// Both sides count the messages, so any request can be repeated.
type polling struct {
	peer *peer
	// id names the connection in its requests. Nobody else can guess it.
	id       string
	incoming chan []byte

	taking sync.Mutex // Guards taken, and keeps a repeated request behind the first.
	taken  int

	mu        sync.Mutex
	confirmed int
	offered   [][]byte      // The messages that follow the confirmed ones.
	asks      int           // How often the client has asked for messages.
	changed   chan struct{} // Closed and replaced at each change.
}

func (d *Door) routePolling(routes *http.ServeMux) {
	routes.HandleFunc("POST /poll", ownOriginOnly(d.acceptPolling))
	routes.HandleFunc("POST /poll/{id}/send", d.pollRoute((*polling).serveSend))
	routes.HandleFunc("POST /poll/{id}/receive", d.pollRoute((*polling).serveReceive))
	routes.HandleFunc("POST /poll/{id}/close", d.pollRoute((*polling).serveClose))
}

// ownOriginOnly has the rule that the WebSocket library applies to a handshake.
func ownOriginOnly(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		header := r.Header.Get("Origin")
		origin, err := url.Parse(header)
		if header != "" && (err != nil || !strings.EqualFold(origin.Host, r.Host)) {
			http.Error(w, "The Origin differs from the Host.", http.StatusForbidden)
			return
		}
		w.Header().Set("Cache-Control", "no-store")
		next(w, r)
	}
}

func (d *Door) acceptPolling(w http.ResponseWriter, r *http.Request) {
	p, ok := d.newPeer(w, r)
	if !ok {
		return
	}
	poll := &polling{peer: p, id: rand.Text(), incoming: make(chan []byte), changed: make(chan struct{})}
	p.wire = poll
	d.polls.Store(poll.id, poll)
	if !d.admit(p) {
		poll.release()
		http.Error(w, "The server is stopping.", http.StatusServiceUnavailable)
		return
	}
	_, _ = io.WriteString(w, poll.id) // If the client has gone, no hello will come.
}

func (d *Door) pollRoute(serve func(*polling, http.ResponseWriter, *http.Request)) http.HandlerFunc {
	return ownOriginOnly(func(w http.ResponseWriter, r *http.Request) {
		poll, found := d.polls.Load(r.PathValue("id"))
		if !found {
			sayEnded(w)
			return
		}
		serve(poll.(*polling), w, r)
	})
}

func sayEnded(w http.ResponseWriter) { http.Error(w, "The connection has ended.", http.StatusGone) }

// countIn reads how many messages the client says came before. It answers the request if that is not from 0 to most.
func countIn(w http.ResponseWriter, r *http.Request, most int) (count int, ok bool) {
	count, err := strconv.Atoi(r.URL.Query().Get("after"))
	if err != nil || count < 0 || count > most {
		http.Error(w, "after must be a whole number from 0 to "+strconv.Itoa(most)+".", http.StatusBadRequest)
		return 0, false
	}
	return count, true
}

// serveSend takes the client's messages, one to a line, and skips any that it has already.
func (c *polling) serveSend(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		c.peer.cut()
		http.Error(w, "The body is over 32 KiB.", http.StatusRequestEntityTooLarge)
		return
	}
	if err != nil {
		http.Error(w, "The body did not arrive whole.", http.StatusRequestTimeout)
		return
	}
	c.taking.Lock()
	defer c.taking.Unlock()
	count, ok := countIn(w, r, c.taken)
	if !ok {
		return
	}
	for line := range bytes.Lines(body) {
		count++
		if count <= c.taken {
			continue
		}
		select {
		case c.incoming <- bytes.TrimSuffix(line, []byte("\n")):
			c.taken++
		case <-c.peer.gone:
			sayEnded(w)
			return
		}
	}
	w.WriteHeader(http.StatusNoContent)
}

// serveReceive answers with a JSON array of the messages that the client lacks. It waits a while for the first.
func (c *polling) serveReceive(w http.ResponseWriter, r *http.Request) {
	count, ok := countIn(w, r, c.written())
	if !ok {
		return
	}
	c.peer.heard.Store(true)
	c.change(func() {
		c.asks++
		fresh := max(0, count-c.confirmed)
		c.offered = slices.Delete(c.offered, 0, fresh)
		c.confirmed += fresh
	})
	timeout := c.peer.door.config.timeout
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(2 * timeout)) // If it fails, so does the write.
	hold, cancel := context.WithTimeout(r.Context(), timeout)
	defer cancel()
	var messages []byte
	err := c.await(hold, func() bool {
		if count < c.confirmed {
			return true // A later request has overtaken this one.
		}
		messages = bytes.Join(c.offered, []byte(","))
		return len(messages) > 0
	})
	if errors.Is(err, net.ErrClosed) {
		sayEnded(w)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(slices.Concat([]byte("["), messages, []byte("]"))) // If it is lost, the client asks again.
}

func (c *polling) serveClose(w http.ResponseWriter, _ *http.Request) {
	c.peer.cut()
	w.WriteHeader(http.StatusNoContent)
}

func (c *polling) written() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.confirmed + len(c.offered)
}

// change makes a change under the lock, and wakes all who await one.
func (c *polling) change(apply func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	apply()
	close(c.changed)
	c.changed = make(chan struct{})
}

// await waits for a condition, which it checks under the lock.
func (c *polling) await(ctx context.Context, met func() bool) error {
	for {
		c.mu.Lock()
		done, changed := met(), c.changed
		c.mu.Unlock()
		if done {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		case <-c.peer.gone:
			return net.ErrClosed
		}
	}
}

func (c *polling) read(text *bytes.Buffer) (binary bool, err error) {
	select {
	case line := <-c.incoming:
		text.Reset()
		text.Write(line)
		return false, nil
	case <-c.peer.gone:
		return false, net.ErrClosed
	}
}

func (c *polling) write(text []byte) error {
	err := c.await(context.Background(), func() bool {
		size := 0
		for _, message := range c.offered {
			size += len(message)
		}
		return size < maxOffered
	})
	if err == nil {
		c.change(func() { c.offered = append(c.offered, text) })
	}
	return err
}

// ping waits for the client to ask for messages again, which a live client does as soon as it is answered.
func (c *polling) ping(ctx context.Context) error {
	c.mu.Lock()
	before := c.asks
	c.mu.Unlock()
	return c.await(ctx, func() bool { return c.asks > before })
}

func (c *polling) finish() {
	_ = c.await(context.Background(), func() bool { return len(c.offered) == 0 }) // The peer's next check ends the wait.
}

// cut has nothing to close, as every wait here ends when the peer is gone.
func (*polling) cut() {}

func (c *polling) release() { c.peer.door.polls.Delete(c.id) }
