package server

import (
	"io"
	"sync/atomic"
)

// cork lets several messages leave in one system call, where the WebSocket
// library would make one for each. The library never overlaps its writes.
type cork struct {
	socket io.Writer
	// more says that another write follows at once.
	more atomic.Bool
	held []byte
}

// mostHeld is where copying begins to cost more than the call that it saves.
const mostHeld = 16 << 10

func (c *cork) Write(data []byte) (int, error) {
	more := c.more.Load()
	if !more && c.held == nil {
		return c.socket.Write(data)
	}
	if c.held == nil {
		c.held = make([]byte, 0, len(data)+len(data)/4) // An answer fits behind a table.
	}
	c.held = append(c.held, data...)
	if more && len(c.held) < mostHeld {
		return len(data), nil
	}
	_, err := c.socket.Write(c.held)
	c.held = nil
	if err != nil {
		return 0, err
	}
	return len(data), nil
}
