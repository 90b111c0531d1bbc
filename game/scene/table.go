package scene

import (
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
)

// Table is a game's screen for a player who is at a table of a lobby.
type Table interface {
	// Hear takes in a message about the table, after the session has.
	Hear(s *Stage, session *client.Session, m protocol.Message)
	// Frame draws all but the top bar, and may return a note for that. Time passes only while running.
	Frame(s *Stage, session *client.Session, running bool) (note string)
	// Dialogs draws what stands over the top bar too.
	Dialogs(s *Stage, session *client.Session)
}
