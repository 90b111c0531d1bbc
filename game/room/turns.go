package room

import (
	"reflect"

	"lcr/game/play"
	"lcr/game/results"
	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/screen/cue"
	"lcr/internal/text/lang"
)

// turnTable is the screen of a game of turns whose dice the server rolls.
type turnTable struct {
	kit     Game
	board   play.Board
	show    *play.Show
	turns   play.Turns
	victory results.Victory
	// latest is the server's last view, which the picture may not have caught up with.
	latest rules.View
	// tonight and playedFor are from before this game's result, which they must not give away.
	tonight   party.Tonight
	playedFor string
	// answered is set from sending a move until the table is next heard of.
	answered bool
	// language is that of the sentence on show.
	language lang.Language
}

func (t *turnTable) Hear(s *stage.Stage, c *client.Session, m protocol.Message) {
	if m.Type != protocol.Seated || c.View == nil {
		return
	}
	if c.Table.Party && c.Table.Phase == protocol.Playing {
		t.tonight, t.playedFor = *c.Table.Evening, c.Table.PlayedFor
	}
	before := t.latest
	t.latest, t.answered = c.View, false
	if before == nil {
		t.language = s.Language
		if c.View.Common().Over { // As after a reconnection, which must not start the celebration again.
			t.victory.Settle()
		}
		t.restart(s, c)
		return
	}
	shown, had, moves := t.show.View.Common().Moves, before.Common().Moves, c.View.Common().Moves
	switch {
	case reflect.DeepEqual(before, c.View): // The news is of the people, or the timer.
	case moves == had: // The view is in another language, or the game has been abandoned.
		t.show.Present(table.Update{View: c.View})
	case moves == had+1 && len(m.Events) > 0:
		if shown < had-1 { // The picture must not fall ever further behind the phones.
			t.show.Jump()
		}
		t.turns.Present(t.show, table.Update{Events: m.Events, View: c.View})
	default: // Moves were missed.
		t.restart(s, c)
	}
}

// restart shows the table's position at once.
func (t *turnTable) restart(s *stage.Stage, c *client.Session) {
	setup := c.Table.Setup()
	t.board = t.kit.NewBoard(setup)
	t.show = play.NewShow(s, t.board, setup, c.View)
}

func (t *turnTable) Frame(s *stage.Stage, c *client.Session, _ bool) (note string) {
	if t.language != s.Language {
		t.language = s.Language
		t.turns.Retell(t.show, t.kit.Game, s.Language)
	}
	t.show.Run()
	bars, view := s.Bars(), t.show.View.Common()
	if view.Over {
		return ""
	}
	if c.Table.Paused {
		s.Sound.Music(cue.NoMusic)
	}
	if c.Table.Party {
		t.show.ShowWins(t.tonight)
		t.show.PlayedFor = t.playedFor
	}
	t.show.DrawBoard(s, bars.Board)
	markAbsent(s, c.Table, t.board)
	markSpots(s, c.Table, t.board)
	t.turns.For, t.turns.OnBreak = "", c.Table.Paused
	if c.StandsIn(view.Turn) {
		t.turns.For = c.Table.Players[view.Turn.Index()].Name
	}
	ours := (c.Plays(view.Turn) || c.StandsIn(view.Turn)) && !c.Table.Paused && !t.answered
	if command, given := t.turns.Frame(s, bars.Bottom, t.show, ours); given {
		t.answered = true
		c.Send(protocol.Request{Type: protocol.Move, Seat: command.Seat, Turn: command.Turn, Intent: command.Intent})
	}
	return t.timer(s, c, view)
}

// timer says when the turn will be played for a person who does not.
func (t *turnTable) timer(s *stage.Stage, c *client.Session, view *rules.Overview) string {
	if c.Table.Paused || t.show.Busy() || view.Over {
		return ""
	}
	player := c.Table.Players[view.Turn.Index()]
	switch {
	case player.Bot != rules.Person || c.Table.TotalMs == 0:
		return ""
	case player.Left:
		return s.Say("%s has gone", player.Name)
	case player.Away:
		return s.Say("%s is away: played in %d s", player.Name, c.Seconds())
	default:
		return s.Say("%d s for this turn", c.Seconds())
	}
}

func (t *turnTable) Dialogs(s *stage.Stage, c *client.Session) {
	t.turns.RefuseStray(s, t.show)
	view := t.show.View.Common()
	if !view.Over {
		t.turns.Moves.Frame(s, c.Table.Setup(), view.Moves)
		return
	}
	Rematch(s, c, &t.victory, results.Of(s, t.show))
}
