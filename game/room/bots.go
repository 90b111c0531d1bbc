package room

import (
	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
)

// botGame takes the player of a lobby in this process past its lists, to the one game that waits there.
type botGame struct {
	// last is the table that the player was last seated at, if any.
	last *protocol.Table
	// entering is set until the lobby answers, as it may send its lists again meanwhile.
	entering bool
}

func (b *botGame) hear(s *stage.Stage, c *client.Session, m protocol.Message, back stage.Scene) {
	started := b.last != nil && b.last.View != nil
	switch {
	case m.Type == protocol.Seated:
		b.last, b.entering = m.Table, false
	case m.Type == protocol.Refused:
		b.entering = false
	case m.Type == protocol.Free && started:
		s.Show(back)
	case m.Type == protocol.Listing && !started && !b.entering && len(c.Lists.Tables) > 0:
		b.enter(c)
	}
}

func (b *botGame) enter(c *client.Session) {
	b.entering = true
	c.Send(protocol.Request{Type: protocol.Enter, Table: c.Lists.Tables[0].ID})
	if b.last != nil { // They left for another grid, and want time to look at it.
		c.Send(protocol.Request{Type: protocol.SetPace, Pace: b.last.Pace})
		c.Send(protocol.Request{Type: protocol.Hold, On: true})
	}
}
