// Package online has the screens round a lobby: hosting and joining, the lists
// of games and players, and the wait at a table. The lobby may be in this process.
package online

import (
	"slices"
	"time"

	"lcr/game/scene"
	"lcr/internal/client"
	"lcr/internal/cue"
	"lcr/internal/protocol"
	"lcr/internal/record"
	"lcr/internal/rules"
)

// Session is what the lobby has told this player.
type Session struct {
	client.Client
	// Local is set for a lobby in this process.
	Local bool
	Me    protocol.PlayerID
	Name  string
	Grid  *rules.Grid
	// Table is the player's, or nil while they are free.
	Table *protocol.Table
	// Left is the seconds left of the table's timer, counted down between messages.
	Left float64

	lists    protocol.Lobby
	archived protocol.TableID
	// record is that table's finished game.
	record *record.Record
}

// Seat is the player's first seat at their table, or nobody for one who only watches.
func (c *Session) Seat() rules.Seat {
	return rules.SeatAt(slices.IndexFunc(c.Table.Players, func(p protocol.Player) bool { return p.ID == c.Me && !p.Left }))
}

// Plays reports whether a seat is played by a person at this screen.
func (c *Session) Plays(seat rules.Seat) bool {
	i := seat.Index()
	return i >= 0 && i < len(c.Table.Players) && c.Table.Players[i].ID == c.Me && !c.Table.Players[i].Left && c.Table.Players[i].Bot == ""
}

func (c *Session) remove(seat rules.Seat) {
	c.Send(protocol.Request{Type: protocol.Remove, Seat: seat})
}

// Creator reports whether the player runs their table.
func (c *Session) Creator() bool { return c.Table.Creator == c.Me }

// TogglePause stops the game for everyone, or lets it go on.
func (c *Session) TogglePause() {
	c.Send(protocol.Request{Type: protocol.Pause, On: !c.Table.Paused})
}

// Ask sends a request that has no fields.
func (c *Session) Ask(ask protocol.Ask) { c.Send(protocol.Request{Type: ask}) }

// poll takes in what has arrived, and hands each message on.
func (c *Session) poll(s *scene.Stage, seconds float64, each func(protocol.Message)) {
	if t := c.Table; t != nil && !t.Paused && (!t.Held || t.Count < 2) {
		c.Left = max(0, c.Left-seconds)
	}
	for _, m := range c.Poll(time.Duration(seconds * float64(time.Second))) {
		switch m.Type {
		case protocol.Welcome:
			c.Me, c.Name = m.Player, m.Name
		case protocol.Offer:
			c.Grid = m.Grid
		case protocol.Listing:
			c.lists = *m.Lobby
		case protocol.Free:
			c.Table = nil
			if m.Text != "" {
				s.Notify(m.Text)
			}
		case protocol.Seated:
			c.Table, c.Left = m.Table, float64(m.Table.LeftMs)/1000
			c.archive(s, m)
		case protocol.Refused:
			s.Notify(m.Text)
			s.Play(cue.Refuse)
		}
		each(m)
	}
}

// archive adds a finished game to the history, once however often it is sent.
func (c *Session) archive(s *scene.Stage, m protocol.Message) {
	if m.Record == nil || c.archived == m.Table.ID || c.Seat() == rules.Nobody && !c.Creator() {
		return
	}
	c.archived = m.Table.ID
	if r, err := record.Decode(m.Record); err == nil {
		c.record = &r
		s.Archive(r)
	} else {
		s.Notify("This game was not added to the history: " + err.Error() + ".")
	}
}
