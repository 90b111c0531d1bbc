package lobby

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/bot"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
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
	news     news
	// showEnds is when the screens will have shown the last move, and shown is set once a window says that it has.
	showEnds time.Time
	shown    bool
	outcome  outcome

	// table and view are nil before the start, and record until there is a winner.
	table        *table.Table
	view, record json.RawMessage
	// translated has the view in each other language in which it has been asked for.
	translated map[lang.Language]json.RawMessage
	// revision counts the changes, so that listings need not compare views.
	revision int
}

type seat struct {
	*player
	// person is empty at a plain table.
	person party.ID
	// crew is the seat of the rules that it shares, or nobody in a game without crews.
	crew rules.Seat
	// alias names a seat that does not go by its player's name, as an extra one at their screen.
	alias         string
	character     cast.Character
	left, rematch bool
	// reflex and reaction are a bot's.
	reflex   *bot.Reflex
	reaction timer
}

func (s *seat) here() bool { return !s.left && s.present() }

func (s *seat) isPerson() bool { return !s.left && !s.isBot() }

// playsItself reports whether nobody is waited for at a seat.
func (s *seat) playsItself() bool { return s.isBot() || s.left || s.absent() }

func (s *seat) label() string { return cmp.Or(s.alias, s.name) }

func (s *seat) tablePlayer() table.Player {
	return table.Player{Name: s.label(), Bot: s.level, Character: s.character, Person: s.person}
}

func (g *game) has(at rules.Seat) bool { return at >= 1 && int(at) <= g.seatCount() }

func (g *game) started() bool { return g.table != nil }

// seatOf finds a player's first seat, or else one that they have left.
func (g *game) seatOf(p *player) rules.Seat {
	if at := slices.IndexFunc(g.seats, func(s *seat) bool { return s.player == p && !s.left }); at >= 0 {
		return rules.SeatAt(at)
	}
	return rules.SeatAt(slices.IndexFunc(g.seats, func(s *seat) bool { return s.player == p }))
}

// seated reports whether a player has a seat that they have not left.
func (g *game) seated(p *player) bool {
	return slices.ContainsFunc(g.seats, func(s *seat) bool { return s.player == p && !s.left })
}

// seatOfPerson finds a person's seat at a party, even one that they have left.
func (g *game) seatOfPerson(id party.ID) rules.Seat {
	return rules.SeatAt(slices.IndexFunc(g.seats, func(s *seat) bool { return s.person == id }))
}

// setup is the game as the seats have it.
func (g *game) setup() table.Setup {
	setup := table.Setup{Game: g.info.ID, Options: g.options, FirstChair: g.firstChair}
	for _, s := range g.seats {
		setup.Players = append(setup.Players, s.tablePlayer())
	}
	if g.hasCrews() {
		setup.Players = g.gather(setup.Players)
	}
	return setup
}

// people are those at a table who are no bots, each once, the seated first.
func (g *game) people() (people []*player) {
	for _, s := range g.seats {
		if s.isPerson() && s.isDevice() && !slices.Contains(people, s.player) {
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
		if s.isPerson() {
			return s.id
		}
	}
	return 0
}

func (g *game) summary() protocol.Summary {
	return protocol.Summary{
		ID: g.id, Name: g.name, Game: g.info.ID, Phase: g.phase, Count: g.count(), Party: !g.plain(),
	}
}

// describe is a table as anybody may see it, in English.
func (l *Lobby) describe(g *game) *protocol.Table {
	players := make([]protocol.Player, len(g.seats))
	for i, s := range g.seats {
		players[i] = protocol.Player{
			ID: s.id, Person: s.person, Name: s.label(), Bot: s.level, Character: s.character,
			Away: !s.left && !s.present(), Left: s.left, Rematch: s.rematch,
		}
	}
	if g.hasCrews() {
		players = g.describeCrews(players)
	}
	t := &protocol.Table{
		Summary: g.summary(), Players: players, Creator: g.creator, Paused: g.paused,
		LeftMs: int(l.clock.left(&g.step) / time.Millisecond), TotalMs: int(g.step.total / time.Millisecond),
		Options: g.options, Private: g.private, Watchers: g.audience(), View: g.view, FirstChair: g.firstChair,
		Locked: !g.plain() && g.party.locked,
	}
	if g.isRace() {
		t.Options = g.raceOptions()
	}
	g.style.describe(t)
	return t
}
