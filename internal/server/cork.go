package server

import (
	"bytes"
	"io"
	"sync"
	"sync/atomic"
)

// cork lets several messages leave in one system call, where the WebSocket
// library would make one for each. The library never overlaps its writes.
type cork struct {
	socket io.Writer
	// more says that another write follows at once.
	more atomic.Bool
	// held is borrowed from spare, so that a quiet connection has no buffer.
	held  *bytes.Buffer
	spare *sync.Pool
}

// mostHeld is where copying begins to cost more than the call that it saves.
const mostHeld = 16 << 10

func newBufferPool() *sync.Pool { return &sync.Pool{New: func() any { return new(bytes.Buffer) }} }

func (c *cork) Write(data []byte) (int, error) {
	more := c.more.Load()
	if !more && c.held == nil {
		return c.socket.Write(data)
	}
	if c.held == nil {
		c.held = c.spare.Get().(*bytes.Buffer)
	}
	c.held.Write(data)
	if more && c.held.Len() < mostHeld {
		return len(data), nil
	}
	_, err := c.socket.Write(c.held.Bytes())
	c.held.Reset()
	c.spare.Put(c.held)
	c.held = nil
	if err != nil {
		return 0, err
	}
	return len(data), nil
}
