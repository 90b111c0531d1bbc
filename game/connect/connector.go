package connect

import (
	"log/slog"
	"net"
	"strconv"

	"lcr/game/room"
	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/network/server"
	"lcr/internal/night/lobby"
	"lcr/internal/text/lang"
)

// Connector makes connections to lobbies other than the own party's, and shows their rooms.
type Connector struct {
	Window *room.Window
	// Back is the own party, to which those rooms return.
	Back stage.Scene
	// Listen and DataDir say where this window's open lobby listens and keeps its tables.
	Listen, DataDir string
	// OrNextPort lets a busy port give way.
	OrNextPort bool
	// Seed fixes that lobby's dice, if it is set.
	Seed *uint64
}

// Enter connects, and shows the room.
func (c *Connector) Enter(s *stage.Stage, entry room.Entry) {
	entry.Back = c.Back
	if entry.Local != nil {
		s.Show(room.New(c.Window, entry, entry.Local()))
		return
	}
	// The token of the last visit gives the seat back after a crash, the host's own too.
	token := s.Store.Token(entry.Address)
	s.Show(room.New(c.Window, entry, client.Resume(entry.Address, Name(s), token, s.Language, s.Jobs.Wake)))
}

// Join enters the lobby at an address, and the table whose code the address ends with.
func (c *Connector) Join(s *stage.Stage, address string) {
	s.Address = address
	remember(s)
	c.Enter(s, room.Entry{Address: address, Code: client.CodeIn(address)})
}

// OpenLobby starts a server, and enters its lobby. Nothing listens until the user has chosen to host.
func (c *Connector) OpenLobby(s *stage.Stage, limits lobby.Settings) {
	remember(s)
	s.Jobs.Wait() // The last server may still be stopping.
	running, err := server.Start(server.Config{
		Addr: c.Listen, OrNextPort: c.OrNextPort, InWindow: true, DataDir: c.DataDir, Dice: c.Seed,
		Lobby: limits, Theme: s.Theme, Log: slog.New(slog.DiscardHandler),
		Notify: func(notice lang.Phrase) { s.Jobs.Post(func() { s.NotifyOnce(notice) }) },
	})
	if err != nil {
		s.Notify("Cannot host: %v.", err)
		return
	}
	c.Enter(s, room.Entry{Server: running, Address: loopback(running.Addr())})
}

// loopback is the address at which the host's own window joins.
func loopback(addr *net.TCPAddr) string {
	if addr.IP.IsUnspecified() {
		return net.JoinHostPort("127.0.0.1", strconv.Itoa(addr.Port))
	}
	return addr.String()
}
