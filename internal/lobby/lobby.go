package lobby

import (
	"math/rand/v2"
	"time"

	"lcr/internal/protocol"
)

// Conn names a connection. Whoever wraps the lobby numbers them, and never uses a number twice.
type Conn uint64

// Delivery is one message for some connections, so that it is encoded once.
// After a protocol.Closing the connections are to be closed.
type Delivery struct {
	To      []Conn
	Message protocol.Message
}

// Output is what the lobby wants done, in order. Scores are stored before anything is sent.
type Output struct {
	Scores     []protocol.Score
	Deliveries []Delivery
}

// Lobby holds the players and the tables. It is not safe for concurrent use.
type Lobby struct{}

// New makes an empty lobby. The dice draw grids and pieces; tokens come from the system.
func New(settings Settings, dice *rand.Rand) *Lobby { panic("to be written") }

// Handle carries out a request. A connection's first must be a hello.
func (l *Lobby) Handle(now time.Time, from Conn, request protocol.Request) { panic("to be written") }

// Drop notes that a connection has ended.
func (l *Lobby) Drop(now time.Time, conn Conn) { panic("to be written") }

// Tick fires the timers that are due.
func (l *Lobby) Tick(now time.Time) { panic("to be written") }

// Deadline is when Tick is next needed, or the zero time.
func (l *Lobby) Deadline() time.Time { panic("to be written") }

// Drain hands over what has gathered since the last call.
func (l *Lobby) Drain() Output { panic("to be written") }
