package server

import (
	"context"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"lcr/internal/lobby"
	"lcr/internal/protocol"
)

// maxBacklog is how many bytes may wait for a client before it is dropped.
const maxBacklog = 1 << 20

// mostResting bounds the writers that wait for work.
const mostResting = 256

// peer is one WebSocket, and what waits to be written to it.
type peer struct {
	server *Server
	conn   lobby.Conn
	ws     *websocket.Conn
	socket net.Conn
	cork   cork
	pace   *rate.Limiter
	gone   chan struct{} // Closed with the socket.
	held   []letter      // Only the courier touches it.

	welcomed atomic.Bool
	heard    atomic.Bool // Since the last check.
	ending   atomic.Bool // Nothing more joins the queue. It is set under the lock.

	mu      sync.Mutex
	queue   *outbox // Nil while nothing waits.
	writing bool
	timer   *time.Timer
}

// enqueue copies the text, and never waits. A goroutine writes only while there
// is something to write, so if the peer was idle the caller must start one.
func (p *peer) enqueue(kind protocol.News, text []byte) (wasIdle bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.ending.Load() {
		return false
	}
	if p.queue == nil {
		p.queue = p.server.outboxes.Get().(*outbox)
	}
	if len(p.queue.text) > maxBacklog {
		p.ending.Store(true)
		p.server.running.Go(func() { p.drop("it stopped reading") })
		return false
	}
	p.queue.add(text)
	switch kind {
	case protocol.Welcome:
		p.welcomed.Store(true)
	case protocol.Closing:
		p.ending.Store(true)
	}
	wasIdle, p.writing = !p.writing, true
	return wasIdle
}

// startFlush hands a peer to a resting writer, or to a new one, so that no
// client waits behind a slow one. Writers are kept because a new goroutine
// spends more on growing its stack than on the write.
func (s *Server) startFlush(p *peer) {
	select {
	case s.toFlush <- p:
	default:
		s.running.Go(func() { s.write(p) })
	}
}

func (s *Server) write(p *peer) {
	for {
		p.flush()
		if s.resting.Add(1) > mostResting {
			s.resting.Add(-1)
			return
		}
		if p = <-s.toFlush; p == nil {
			return // The courier has finished.
		}
		s.resting.Add(-1)
	}
}

// flush sets no deadline, which would cost a timer for each message: a client
// that blocks it is cut off by its backlog, or by the next ping.
func (p *peer) flush() {
	for {
		batch, last := p.take()
		if batch != nil && p.send(batch) != nil {
			p.cut()
			return
		}
		if last {
			_ = p.ws.Close(websocket.StatusNormalClosure, "") // The reason has gone ahead.
			p.cut()
		}
		if last || batch == nil {
			return
		}
	}
}

func (p *peer) send(batch *outbox) error {
	defer batch.recycle(p.server.outboxes)
	begin := 0
	for i, end := range batch.ends {
		p.cork.more.Store(i < len(batch.ends)-1)
		if err := p.ws.Write(context.Background(), websocket.MessageText, batch.text[begin:end]); err != nil {
			return err
		}
		begin = end
	}
	return nil
}

// take hands over what is queued, if anything.
func (p *peer) take() (batch *outbox, last bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	batch, p.queue, p.writing = p.queue, nil, p.queue != nil
	return batch, p.ending.Load()
}

// watch sets the time of the next check.
func (p *peer) watch() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.isGone() {
		p.timer = time.AfterFunc(p.server.config.patience, p.check)
	}
}

// check ends a connection that has brought no hello, or whose other end has died.
func (p *peer) check() {
	switch {
	case p.ending.Load():
		p.cut() // It has had its time to take the last message.
	case !p.welcomed.Load():
		p.server.tell(p, notice(protocol.Closing, codeSilent, "No hello came in time."))
	case !p.heard.Swap(false):
		ctx, cancel := context.WithTimeout(context.Background(), p.server.config.patience)
		defer cancel()
		if p.ws.Ping(ctx) != nil {
			p.drop("it did not answer a ping")
		}
	}
	p.watch()
}

// pinged says whether to answer a ping, which counts as a message.
func (p *peer) pinged(context.Context, []byte) bool {
	p.heard.Store(true)
	return p.pace.Allow()
}

func (p *peer) drop(reason string) {
	if !p.isGone() {
		p.server.config.Log.Info("dropped a client", "from", p.socket.RemoteAddr().String(), "reason", reason)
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
