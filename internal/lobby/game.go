package lobby

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"lcr/internal/bot"
	"lcr/internal/cast"
	"lcr/internal/names"
	"lcr/internal/protocol"
	"lcr/internal/rules"
	"lcr/internal/table"
)

// game is a table with its people and timers, from its creation to its deletion.
type game struct {
	id      protocol.TableID
	name    string
	phase   protocol.Phase
	seats   []*seat
	creator protocol.PlayerID
	// watchers are the people at the table who have no seat.
	watchers []*player
	// firstChair is the index of the chair of seat 1.
	firstChair int
	terms

	paused bool
	// stalled is set while a call or a move is due but nobody is connected.
	stalled bool
	// step ends the phase or brings the next call or move; expiry ends a long wait or pause.
	step, expiry timer
	// handOver ends a party's wait for its host.
	handOver timer
	// news goes out with the next message. playedFor is what a party's finished game was for.
	news, playedFor string

	// table and view are nil before the start, and record until there is a winner.
	table        *table.Table
	view, record json.RawMessage
	// revision counts the changes, so that listings need not compare views.
	revision int
}

type seat struct {
	*player
	// alias names a seat that does not go by its player's name, as an extra one at their screen.
	alias         string
	character     cast.Character
	left, rematch bool
	// reflex and reaction are a bot's.
	reflex   *bot.Reflex
	reaction timer
}

func (s *seat) here() bool { return !s.left && s.present() }

func (s *seat) person() bool { return !s.left && !s.isBot() }

func (s *seat) label() string { return cmp.Or(s.alias, s.name) }

func (s *seat) tablePlayer() table.Player {
	return table.Player{Name: s.label(), Bot: s.level, Character: s.character}
}

func (g *game) has(at rules.Seat) bool { return at >= 1 && int(at) <= len(g.seats) }

func (g *game) started() bool { return g.table != nil }

// seatOf finds a player's first seat, even one that they have left.
func (g *game) seatOf(p *player) rules.Seat {
	return rules.SeatAt(slices.IndexFunc(g.seats, func(s *seat) bool { return s.player == p }))
}

// seatNamed finds a seat that has not been left.
func (g *game) seatNamed(name string) rules.Seat {
	return rules.SeatAt(slices.IndexFunc(g.seats, func(s *seat) bool { return !s.left && names.Same(s.label(), name) }))
}

// people are those at a table who are no bots, each once, the seated first.
func (g *game) people() (people []*player) {
	for _, s := range g.seats {
		if s.person() && !slices.Contains(people, s.player) {
			people = append(people, s.player)
		}
	}
	return append(people, g.watchers...)
}

// find is one of the people, or nil.
func (g *game) find(id protocol.PlayerID) *player {
	for _, p := range g.people() {
		if p.id == id {
			return p
		}
	}
	return nil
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
		if s.person() {
			return s.id
		}
	}
	return 0
}

// listeners are the connections at a table, each once, but for one player's.
func (g *game) listeners(but *player) []Conn {
	to := make([]Conn, 0, len(g.seats)+len(g.watchers))
	for _, s := range g.seats {
		if !s.left && s.online && s.player != but && !slices.Contains(to, s.conn) {
			to = append(to, s.conn)
		}
	}
	for _, p := range g.watchers {
		if p.online && p != but {
			to = append(to, p.conn)
		}
	}
	return to
}

func (g *game) summary() protocol.Summary {
	return protocol.Summary{
		ID: g.id, Name: g.name, Game: g.info.ID, Phase: g.phase, Count: g.count(), Party: g.party != nil,
	}
}

// describe is a table as anybody may see it.
func (l *Lobby) describe(g *game) *protocol.Table {
	players := make([]protocol.Player, len(g.seats))
	for i, s := range g.seats {
		players[i] = protocol.Player{
			ID: s.id, Name: s.label(), Bot: s.level, Character: s.character,
			Away: !s.left && !s.present(), Left: s.left, Rematch: s.rematch,
		}
	}
	t := &protocol.Table{
		Summary: g.summary(), Players: players, Creator: g.creator, Paused: g.paused,
		LeftMs: int(l.clock.left(&g.step) / time.Millisecond), TotalMs: int(g.step.total / time.Millisecond),
		Options: g.options, Private: g.private, Watchers: g.audience(), View: g.view, FirstChair: g.firstChair,
		Locked: g.party != nil && g.party.locked,
	}
	g.style.describe(t)
	return t
}

// changed publishes a change of a table's people.
func (l *Lobby) changed(g *game) {
	if g.started() {
		l.publish(g, nil)
	} else {
		l.gather(g)
	}
}

// publish sends a game's state to everyone in it.
func (l *Lobby) publish(g *game, events []rules.Event) { l.publishRecord(g, events, nil) }

// publishRecord also gives the record, which is long, to those who cannot have
// it yet: everyone with the last events, and later a player who has just resumed.
func (l *Lobby) publishRecord(g *game, events []rules.Event, resumed *player) {
	g.revision++
	l.archive.touch(g)
	if !g.private {
		l.listsChanged()
	}
	t := l.describe(g)
	t.Code, t.Secret = g.code, g.secret
	if g.party != nil {
		l.timeParty(g)
		l.describeParty(g, t)
	}
	message := protocol.Message{Type: protocol.Seated, Table: t, Events: events, Text: g.news}
	g.news = ""
	if len(events) > 0 {
		message.Record = g.record
	}
	l.send(message, g.listeners(resumed)...)
	if resumed != nil {
		message.Record, message.Text = g.record, joined(resumed.missed, message.Text)
		l.tell(resumed, message)
	}
}
