package room

import (
	"lcr/game/play"
	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/rules"
)

// Table is a game's screen for a player who is at a table of a lobby.
type Table interface {
	// Hear takes in a message about the table, after the session has.
	Hear(s *stage.Stage, session *client.Session, m protocol.Message)
	// Frame draws all but the top bar, and may return a note for that. Time passes only while running.
	Frame(s *stage.Stage, session *client.Session, running bool) (note string)
	// Dialogs draws what stands over the top bar too.
	Dialogs(s *stage.Stage, session *client.Session)
}

// filler is a table whose picture may take all of the top bar but its corners.
type filler interface {
	FillsWindow() bool
}

// Game is a game in the window.
type Game struct {
	stage.Kit
	Start    start.Screen
	NewBoard func(setup table.Setup) play.Board
	// NewTable makes the screen of a table. Without it, a table shows the board and takes turns.
	NewTable func(in *Room) Table
}

// Games are the games by their ids.
type Games map[rules.GameID]Game
