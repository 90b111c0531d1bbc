package home

import (
	"time"

	"lcr/internal/network/client"
	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/text/lang"
)

const (
	// windowConn is the window's number. The phones' numbers follow it.
	windowConn lobby.Conn = 1
	// answerWait lets a press be answered in its own frame, and leaves that frame time to be drawn.
	answerWait = 12 * time.Millisecond
)

// connection is the window's end of the mailbox.
type connection struct {
	home       *Home
	answerWait time.Duration
	// unanswered closes when the jobs posted since the last Poll are done. It is nil if there were none.
	unanswered <-chan struct{}
}

func (c *connection) Send(request protocol.Request) {
	c.home.post(func() { c.home.loop.lobby.Handle(time.Now(), windowConn, request) })
	if request.Type == protocol.CallNext { // Like a call on the clock, it rolls in once it is saved, and holds up no frame.
		c.unanswered = nil
	}
}

// Poll passes on a panic of the lobby's goroutine.
func (c *connection) Poll(time.Duration) []protocol.Message {
	if c.unanswered != nil {
		await(c.unanswered, c.answerWait)
		c.unanswered = nil
	}
	c.home.mail.passOnPanic()
	return c.home.mail.takeMessages()
}

func (*connection) Link() (client.Link, lang.Phrase) { return client.Connected, lang.Phrase{} }

// Close does nothing: the window stays at its party until the home is closed.
func (*connection) Close() {}
