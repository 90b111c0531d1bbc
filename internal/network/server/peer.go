package server

import (
	"context"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"lcr/internal/night/lobby"
)

// peer is one WebSocket, and what waits to be written to it.
type peer struct {
	door   *Door
	conn   lobby.Conn
	ws     *websocket.Conn
	socket net.Conn
	limit  *rate.Limiter
	gone   chan struct{} // Closed with the socket.

	welcomed atomic.Bool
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
	if err := p.ws.Ping(ctx); err != nil {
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
		p.door.config.Log.Info("dropped a client", "from", p.socket.RemoteAddr().String(), "reason", reason)
	}
	p.cut()
}

// cut closes the socket at once, which ends any read or write.
func (p *peer) cut() {
	_ = p.socket.Close() // It may be closed already.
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
