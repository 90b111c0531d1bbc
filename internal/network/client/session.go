package client

import (
	"math"
	"slices"

	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Session is what a lobby has told this player.
type Session struct {
	Client
	// Local is set for a lobby in this process.
	Local bool
	Me    protocol.PlayerID
	Name  string
	Grid  *rules.Grid
	// AtHome is set in the lobby of a window's party, which has no lists.
	AtHome bool
	// Lists are what a free player sees, and SelectedView is the game of the table selected there, once it has started.
	Lists        protocol.Lobby
	SelectedView rules.View
	// Barred are the listed tables that the player has left, and cannot enter again.
	Barred []protocol.TableID
	// Table is the player's, or nil while they are free. View is its game, once that has started.
	Table *protocol.Table
	View  rules.View
	// Record is that game once it is over, if the player has kept it.
	Record *record.Record
	// Left is the seconds left of the table's timer, counted down between messages.
	Left float64

	// greeted is set from a welcome until the next table. A server that has restarted may use a table's id again.
	greeted bool
}

// Hear takes in a message that Poll has returned.
func (c *Session) Hear(m protocol.Message) {
	switch m.Type {
	case protocol.Welcome:
		c.Me, c.Name, c.greeted = m.Player, m.Name, true
		c.AtHome = m.AtHome
	case protocol.Offer:
		c.Grid = m.Grid
	case protocol.Listing:
		c.Lists, c.SelectedView = *m.Lobby, viewOf(m.Lobby.Selected)
	case protocol.Free:
		c.Table, c.View, c.Record, c.Barred = nil, nil, nil, m.Left
	case protocol.Seated:
		if c.Table != nil && c.Table.ID != m.Table.ID || c.greeted && m.Record == nil {
			c.Record = nil
		}
		c.greeted = false
		c.Table, c.View = m.Table, viewOf(m.Table)
		c.Left = float64(m.Table.LeftMs) / 1000
	}
}

// Speak names the player's language. The lobby then sends its state again, without events.
// English is named too, as the lobby may remember another from the last visit.
func (c *Session) Speak(l lang.Language) {
	c.Send(protocol.Request{Type: protocol.Speak, Language: l.OrEnglish()})
}

func viewOf(t *protocol.Table) rules.View {
	if t == nil || t.View == nil {
		return nil
	}
	_, view, _ := decodeView(t) // A Reader has decoded it before, or this program made it.
	return view
}

// CountDown runs the table's timer, unless it is stopped.
func (c *Session) CountDown(seconds float64) {
	t := c.Table
	if t == nil || t.Paused || t.Held && t.Count > 1 { // A hold does not put off the closing of a lone table.
		return
	}
	c.Left = max(0, c.Left-seconds)
}

// Seconds is the table's timer in whole seconds, rounded up.
func (c *Session) Seconds() int { return int(math.Ceil(c.Left)) }

// Seat is the player's first seat at their table, or nobody for one who only watches.
func (c *Session) Seat() rules.Seat {
	hasMe := func(p protocol.Player) bool { return c.isMine(p) || slices.ContainsFunc(p.Members, c.isMine) }
	return rules.SeatAt(slices.IndexFunc(c.Table.Players, hasMe))
}

// Plays reports whether a seat's next move is made by a person at this screen.
func (c *Session) Plays(seat rules.Seat) bool {
	if seat == rules.Nobody {
		return false
	}
	player := c.Table.Players[seat.Index()]
	return c.isMine(player) && player.Bot == rules.Person
}

// StandsIn reports whether the player, as a party's host, may move for a seat whose person is not there.
func (c *Session) StandsIn(seat rules.Seat) bool {
	if seat == rules.Nobody || !c.Table.Party || !c.Hosts() {
		return false
	}
	player := c.Table.Players[seat.Index()]
	return player.Bot == rules.Person && (player.Away || player.Left)
}

func (c *Session) isMine(p protocol.Player) bool { return p.ID == c.Me && !p.Left }

// Creator reports whether the player runs their table.
func (c *Session) Creator() bool { return c.Table.Creator == c.Me }

// Hosts reports whether the player has the host's controls, as the creator or by the creator's leave.
func (c *Session) Hosts() bool { return c.Table.Hosts(c.Me) }

// May reports whether the lobby would take a request about the player's table now. A free player has no table to ask about.
func (c *Session) May(ask protocol.Ask) bool { return c.Table != nil && c.Table.May(c.Me, ask) }

// Ask sends a request that has no fields.
func (c *Session) Ask(ask protocol.Ask) { c.Send(protocol.Request{Type: ask}) }

// TogglePause stops the game for everyone, or lets it go on.
func (c *Session) TogglePause() {
	c.Send(protocol.Request{Type: protocol.Pause, On: !c.Table.Paused})
}
