package lobby

import (
	"errors"
	"fmt"
	"time"

	"lcr/internal/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/table"
)

const (
	// A screen takes about moveTime to show a move, and effectTime more for each pass or effect.
	moveTime   = 2 * time.Second
	effectTime = time.Second
	// leaverTime is the longest wait for a person who has left, or has long been away.
	leaverTime = 5 * time.Second
)

// turns is the style of a game in which one seat moves at a time.
type turns struct{}

// await sets no timer: the creator says when to start.
func (turns) await(*Lobby, *game) {}

func (turns) begin(l *Lobby, g *game, setup table.Setup) {
	g.table = must(table.New(setup, l.dice))
	l.moved(g, table.Update{View: g.table.View()})
}

func (turns) advance(l *Lobby, g *game) { l.moved(g, must(g.table.PlayTurn())) }

func (turns) respite(_ *Lobby, g *game) time.Duration { return g.turnTime(nil) }

func (turns) quit(l *Lobby, g *game, p *player) {
	if g.firstPerson() == 0 {
		l.abandon(g)
		return
	}
	if g.toMove().player == p {
		l.timeTurn(g, nil)
	}
	l.publish(g, nil)
}

func (turns) ending([]rules.Event) protocol.Ending { return protocol.Won }

func (g *game) toMove() *seat { return g.seats[g.table.Status().Turn.Index()] }

// turnTime is how long the seat to move is given, after some events.
func (g *game) turnTime(events []rules.Event) time.Duration {
	switch s := g.toMove(); {
	case s.isBot():
		return showTime(events)
	case s.left, s.lapsed:
		return min(showTime(events), leaverTime)
	default:
		return time.Duration(g.turnSeconds) * time.Second
	}
}

func showTime(events []rules.Event) time.Duration {
	total := moveTime
	for _, e := range events {
		switch e.Kind {
		case rules.Rolled, lcr.Pays, lcr.ChipMoved, flying.Flew:
		default:
			total += effectTime
		}
	}
	return total
}

func (l *Lobby) timeTurn(g *game, events []rules.Event) {
	g.stalled = false
	l.clock.set(&g.step, g.turnTime(events))
	l.halt(g)
}

// moved times the next turn, and publishes the last.
func (l *Lobby) moved(g *game, update table.Update) {
	if !update.View.Common().Over {
		l.timeTurn(g, update.Events)
	}
	l.show(g, update)
}

func (l *Lobby) move(p *player, r protocol.Request) *refusal {
	g := p.game
	switch {
	case !g.takesTurns():
		return outOfPlace("This game has no turns.")
	case !g.started():
		return outOfPlace("The game has not started yet.")
	case g.watching(p):
		return onlyWatching()
	case !g.has(r.Seat) || g.seats[r.Seat.Index()].player != p:
		return &refusal{protocol.NotYourSeat, "That is not your seat."}
	case r.Turn < len(g.table.Record().Moves):
		return nil // A repeat, or a move that the timer has made already.
	case g.phase == protocol.Finished:
		return &refusal{protocol.GameOver, "The game has finished."}
	case g.paused:
		return outOfPlace("The game is paused.")
	}
	update, err := g.table.Do(table.Command{Seat: r.Seat, Intent: r.Intent, Turn: r.Turn})
	switch {
	case errors.Is(err, table.ErrStale):
		return &refusal{protocol.NotYourTurn, "That turn has not come yet."}
	case errors.Is(err, table.ErrNotYours):
		return &refusal{protocol.NotYourTurn, "It is not your turn."}
	case err != nil:
		return &refusal{protocol.IllegalMove, "That is not one of the moves allowed now."}
	}
	l.moved(g, update)
	return nil
}

// setTurnTime also gives the new time to a person whose turn it is.
func (l *Lobby) setTurnTime(g *game, seconds int) *refusal {
	switch {
	case !g.takesTurns():
		return outOfPlace("This game has no turns.")
	case seconds < protocol.MinTurnSeconds || seconds > protocol.MaxTurnSeconds:
		return &refusal{protocol.Malformed, fmt.Sprintf(
			"The time for a turn must be from %d to %d seconds.", protocol.MinTurnSeconds, protocol.MaxTurnSeconds)}
	case seconds == g.turnSeconds:
		return nil
	}
	g.turnSeconds = seconds
	if g.phase == protocol.Playing && g.toMove().person() {
		l.timeTurn(g, nil)
	}
	l.publish(g, nil)
	return nil
}
