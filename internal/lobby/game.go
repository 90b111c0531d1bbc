package lobby

import (
	"encoding/json"
	"slices"
	"time"

	"lcr/internal/bot"
	"lcr/internal/protocol"
	"lcr/internal/rules"
	"lcr/internal/table"
)

// game is a table with its people and timers, from its creation to its deletion.
type game struct {
	id      protocol.TableID
	name    string
	kind    rules.GameID
	phase   protocol.Phase
	seats   []*seat
	creator protocol.PlayerID
	pace    protocol.Pace

	held, paused bool
	// stalled is set while a call is due but nobody is connected.
	stalled bool
	// step ends the phase or brings the next call; patience ends a long wait or pause.
	step, patience timer

	// table and view are nil before the start, and record until there is a winner.
	table        *table.Table
	view, record json.RawMessage
	// revision counts the changes, so that listings need not compare views.
	revision int
}

type seat struct {
	*player
	left, rematch bool
	// reflex and reaction are a bot's.
	reflex   *bot.Reflex
	reaction timer
}

func (s *seat) here() bool { return !s.left && s.present() }

func (g *game) started() bool { return g.table != nil }

// seatOf finds a player's seat, even one that they have left.
func (g *game) seatOf(p *player) rules.Seat {
	return rules.SeatAt(slices.IndexFunc(g.seats, func(s *seat) bool { return s.player == p }))
}

// count is how many have not left.
func (g *game) count() (n int) {
	for _, s := range g.seats {
		if !s.left {
			n++
		}
	}
	return n
}

// firstPerson is the earliest arrival who is no bot and has not left, or zero.
func (g *game) firstPerson() protocol.PlayerID {
	for _, s := range g.seats {
		if !s.left && !s.isBot() {
			return s.id
		}
	}
	return 0
}

func (g *game) attended() bool { return slices.ContainsFunc(g.seats, (*seat).here) }

func (g *game) summary() protocol.Summary {
	return protocol.Summary{ID: g.id, Name: g.name, Game: g.kind, Phase: g.phase, Count: g.count()}
}

func (l *Lobby) describe(g *game) *protocol.Table {
	players := make([]protocol.Player, len(g.seats))
	for i, s := range g.seats {
		players[i] = protocol.Player{
			ID: s.id, Name: s.name, Bot: s.level, Away: !s.left && !s.present(), Left: s.left, Rematch: s.rematch,
		}
	}
	return &protocol.Table{
		Summary: g.summary(), Players: players, Creator: g.creator, Pace: g.pace, Held: g.held, Paused: g.paused,
		LeftMs: int(l.clock.left(&g.step) / time.Millisecond), TotalMs: int(g.step.total / time.Millisecond),
		View: g.view,
	}
}

// publish sends a game's state to everyone in it.
func (l *Lobby) publish(g *game, events []rules.Event) { l.publishRecord(g, events, nil) }

// publishRecord also gives the record, which is long, to those who cannot have
// it yet: everyone with the last events, and later a player who has just resumed.
func (l *Lobby) publishRecord(g *game, events []rules.Event, resumed *player) {
	g.revision++
	l.listsChanged()
	message := protocol.Message{Type: protocol.Seated, Table: l.describe(g), Events: events}
	if len(events) > 0 {
		message.Record = g.record
	}
	to := make([]Conn, 0, len(g.seats))
	for _, s := range g.seats {
		if !s.left && s.online && s.player != resumed {
			to = append(to, s.conn)
		}
	}
	l.send(message, to...)
	if resumed != nil {
		message.Record = g.record
		l.tell(resumed, message)
	}
}
