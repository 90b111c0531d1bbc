package server

import (
	"bytes"
	"context"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"lcr/internal/night/lobby"
)

// wire carries one client's messages, in order: a socket, or polling.
type wire interface {
	// read waits for the next message, and puts it in text.
	read(text *bytes.Buffer) (binary bool, err error)
	// write waits while the client is behind.
	write(text []byte) error
	// ping waits for a sign of life.
	ping(ctx context.Context) error
	// finish follows the last write, and gives the client time to take it.
	finish()
	// cut ends any read or write, and never waits.
	cut()
	// release frees the rest.
	release()
}

// peer is one connection, and what waits to be written to it.
type peer struct {
	door  *Door
	conn  lobby.Conn
	wire  wire
	from  string // The client's address, for the log.
	limit *rate.Limiter
	gone  chan struct{} // Closed when the wire is cut.

	welcomed atomic.Bool
	invited  atomic.Bool // It has been at the table of a party by invitation.
	heard    atomic.Bool // Since the last check.
	ending   atomic.Bool // Nothing more joins the queue. It is set under the lock.

	mu          sync.Mutex
	queue       []outgoing
	queuedBytes int
	writing     bool // A goroutine is emptying the queue.
	timer       *time.Timer
}

func (p *peer) scheduleCheck() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.isGone() {
		p.timer = time.AfterFunc(p.door.config.timeout, p.check)
	}
}

// check ends a connection that has brought no hello, or whose other end has died.
func (p *peer) check() {
	switch {
	case p.ending.Load():
		p.cut() // It has had its time to take the last message.
	case !p.welcomed.Load():
		p.door.tell(p, closing(codeSilent, "No hello came in time."))
	case p.heard.Load():
		p.heard.Store(false)
	default:
		p.ping()
	}
	p.scheduleCheck()
}

func (p *peer) ping() {
	ctx, cancel := context.WithTimeout(context.Background(), p.door.config.timeout)
	defer cancel()
	if err := p.wire.ping(ctx); err != nil {
		p.drop("it did not answer a ping")
	}
}

// pinged says whether to answer a ping, which counts as a message.
func (p *peer) pinged(context.Context, []byte) bool {
	p.heard.Store(true)
	return p.limit.Allow()
}

func (p *peer) drop(reason string) {
	if !p.isGone() {
		p.door.config.Log.Info("dropped a client", "from", p.from, "reason", reason)
	}
	p.cut()
}

// cut ends the connection at once.
func (p *peer) cut() {
	p.wire.cut()
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.isGone() {
		return
	}
	close(p.gone)
	p.ending.Store(true)
	p.queue = nil
	if p.timer != nil {
		p.timer.Stop()
	}
}

func (p *peer) isGone() bool {
	select {
	case <-p.gone:
		return true
	default:
		return false
	}
}
