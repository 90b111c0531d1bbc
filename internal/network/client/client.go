// Package client connects a window to a lobby, in this process or across a network.
package client

import (
	"time"

	"lcr/internal/night/protocol"
	"lcr/internal/text/lang"
)

// Client is one player's connection. Its methods belong to one goroutine, and never wait.
type Client interface {
	// Send passes a request on. It is dropped while there is no connection.
	Send(request protocol.Request)
	// Poll returns the messages that have arrived. A lobby in this process
	// first moves its clock on by the time given, so polling with none pauses it.
	Poll(elapsed time.Duration) []protocol.Message
	// Link says how the connection is, and why it has failed or is held up, in plain words.
	Link() (link Link, reason lang.Phrase)
	// Close says goodbye and ends the connection. Across a network it may take a moment, and
	// may be left to another goroutine. In this process it may not: the lobby throws the caller's dice.
	Close()
}

// Link is the state of a connection.
type Link int

// The states.
const (
	Dialling Link = iota
	Connected
	Redialling
	Failed
)
