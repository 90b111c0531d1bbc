package online

import (
	"encoding/json"
	"fmt"

	"lcr/game/scene"
	"lcr/internal/protocol"
	"lcr/internal/rules"
	"lcr/internal/table"
)

// turnTable is the screen of a game of turns whose dice the server rolls.
type turnTable struct {
	kit     scene.Kit
	show    *scene.Show
	turns   scene.Turns
	victory scene.Victory
	// moves is how far the server's game has got, and sent is one more than the turn last answered.
	moves, sent int
}

func (t *turnTable) Hear(s *scene.Stage, c *Session, m protocol.Message) {
	view := t.kit.NewView()
	if m.Table == nil || m.Table.View == nil || json.Unmarshal(m.Table.View, view) != nil {
		return
	}
	moves := view.Common().Moves
	switch t.sent = 0; {
	case t.show != nil && moves == t.moves:
	case t.show != nil && moves == t.moves+1 && len(m.Events) > 0:
		if t.show.View.Common().Moves < t.moves-1 { // The picture must not fall ever further behind the phones.
			t.show.Jump()
		}
		t.show.Present(table.Update{Events: m.Events, View: view})
	default: // The start, or a return after missed moves.
		setup := table.Setup{Game: c.Table.Game, Options: c.Table.Options}
		for _, p := range c.Table.Players {
			setup.Players = append(setup.Players, table.Player{Name: p.Name, Bot: p.Bot})
		}
		t.show = scene.NewShow(s, t.kit.NewBoard(setup), setup.Names(), view)
	}
	t.moves = moves
}

func (t *turnTable) Frame(s *scene.Stage, c *Session, _ bool) (note string) {
	if t.show == nil {
		s.Felt(s.Bounds)
		return ""
	}
	t.show.Run()
	bars, view := s.Bars(), t.show.View.Common()
	t.show.DrawBoard(s, bars.Board)
	ours := c.Plays(view.Turn) && !c.Table.Paused && t.sent != view.Moves+1
	if command, given := t.turns.Frame(s, bars.Bottom, t.show, ours); given {
		t.sent = command.Turn + 1
		c.Send(protocol.Request{Type: protocol.Move, Seat: command.Seat, Turn: command.Turn, Intent: command.Intent})
	}
	return t.timer(c, view)
}

// timer says when the turn will be played for a person who does not.
func (t *turnTable) timer(c *Session, view *rules.Overview) string {
	if c.Table.Paused {
		return "Paused for everyone"
	}
	if t.show.Busy() || view.Over || c.Table.Players[view.Turn.Index()].Bot != "" {
		return ""
	}
	player := c.Table.Players[view.Turn.Index()]
	if player.Away || player.Left {
		return fmt.Sprintf("%s is away: played in %d s", player.Name, c.Seconds())
	}
	return fmt.Sprintf("%d s for this turn", c.Seconds())
}

func (t *turnTable) Dialogs(s *scene.Stage, c *Session) {
	if t.show == nil {
		return
	}
	t.turns.RefuseStray(s, t.show)
	if view := t.show.View.Common(); view.Over {
		if c.archived == c.Table.ID {
			t.victory.Record = c.record
		}
		Rematch(s, c, &t.victory, t.victory.Standings(s, view, t.show.Said))
	}
}
