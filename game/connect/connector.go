package connect

import (
	"log/slog"

	"lcr/game/invite"
	"lcr/game/openlobby"
	"lcr/game/room"
	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/network/server"
	"lcr/internal/night/lobby"
	"lcr/internal/rules"
)

// Connector makes connections, and shows their rooms.
type Connector struct {
	Games room.Games
	// Listen and DataDir say where this window's server listens and keeps its tables.
	Listen, DataDir string
	// Seed fixes the server's dice, if it is set.
	Seed *uint64
}

// Enter connects, and shows the room.
func (c Connector) Enter(s *stage.Stage, entry room.Entry) {
	if entry.Local != nil {
		s.Show(room.New(s, c.Games, entry, entry.Local()))
		return
	}
	// The token of the last visit gives the seat back after a crash, the host's own too.
	token := s.Store.Token(entry.Address)
	s.Show(room.New(s, c.Games, entry, client.Resume(entry.Address, Name(s), token, s.Jobs.Wake)))
}

// start listens. Nothing does until the user has chosen to host.
func (c Connector) start(s *stage.Stage, limits lobby.Settings) (*invite.Server, error) {
	s.Jobs.Wait() // The last server may still be stopping.
	running, err := server.Start(server.Config{
		Addr: c.Listen, DataDir: c.DataDir, Dice: c.Seed,
		Lobby: limits, Theme: s.Theme, Log: slog.New(slog.DiscardHandler),
	})
	if err != nil {
		return nil, err
	}
	return invite.NewServer(running), nil
}

// Invite hosts a party with the window's chairs and evening, or takes up the one that a crash left behind.
func (c Connector) Invite(s *stage.Stage, game rules.GameID) {
	form := openlobby.NewLimitsForm(s.Settings.Lotto.Host)
	limits, wrong := form.Settings()
	if wrong != "" {
		limits = lobby.Defaults()
	}
	limits.MaxPlayers = max(limits.MaxPlayers, lobby.Defaults().MaxPlayers) // A small lobby must not turn guests away.
	host, err := c.start(s, limits)
	if err != nil {
		s.Notify("Cannot invite phones: %v.", err)
		return
	}
	options, _ := s.Kit(game).Chosen() // Its start screen has refused any that is wrong.
	code, secret := s.PartyCode()
	token, err := host.Host(lobby.Invitation{
		Name: s.Say("Game night"), Party: s.Settings.Party, Evening: s.BeginEvening(),
		Game: game, Options: options, Code: code, Secret: secret,
	})
	if err != nil {
		host.Stop()
		s.Notify("Cannot invite phones: %v.", err)
		return
	}
	entry := room.Entry{Server: host, Party: true, Address: host.Local(), Back: s.Scene}
	s.Show(room.New(s, c.Games, entry, client.Resume(entry.Address, Name(s), token, s.Jobs.Wake)))
}

// OpenLobby starts a server, and enters its lobby.
func (c Connector) OpenLobby(s *stage.Stage, limits lobby.Settings, back stage.Scene) {
	remember(s)
	host, err := c.start(s, limits)
	if err != nil {
		s.Notify("Cannot host: %v.", err)
		return
	}
	c.Enter(s, room.Entry{Server: host, Address: host.Local(), Back: back})
}
