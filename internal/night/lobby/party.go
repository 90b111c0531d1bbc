package lobby

import (
	"cmp"
	"crypto/rand"
	"slices"
	"time"

	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

const (
	// hostWait is how long a party waits for a host who has dropped out, before the next person is host.
	hostWait = 30 * time.Second
	// maxScores bounds the names of an evening, as every message lists them.
	maxScores = 200
)

// hostedParty outlasts its tables: each game gets a new one. Everybody at it has a seat there or is a watcher.
type hostedParty struct {
	party.Party
	evening party.Evening
	// players says whose device, or which bot, plays each chair. It is by names.Key.
	players map[string]*player
	// founder is host again on coming back.
	founder protocol.PlayerID
	locked  bool
	// turnSeconds is the time for a move, put by during a game that has no turns.
	turnSeconds int
	// removed are the tokens that are refused, the latest last.
	removed []string
}

func newParty(founder *player) *hostedParty {
	people := party.Party{Language: founder.language}
	return &hostedParty{Party: people, players: map[string]*player{}, founder: founder.id}
}

func (h *hostedParty) playerOf(name string) *player { return h.players[names.Key(name)] }

// playerWith finds the player of a chair by their id. It may be nil.
func (h *hostedParty) playerWith(id protocol.PlayerID) *player {
	for _, p := range h.players {
		if p.id == id {
			return p
		}
	}
	return nil
}

// chairsOf lists the chairs that a device plays.
func (h *hostedParty) chairsOf(p *player) []party.Person {
	return slices.DeleteFunc(slices.Clone(h.Chairs), func(chair party.Person) bool { return h.playerOf(chair.Name) != p })
}

// setup is the next game.
func (h *hostedParty) setup(t terms) table.Setup {
	able := h.Party
	if t.info.Style == rules.Calls {
		able = h.oneToADevice()
	}
	return able.Setup(t.info, t.options, t.info.MaxPlayers)
}

// oneToADevice is the party with only the chair of each device that plays next.
func (h *hostedParty) oneToADevice() party.Party {
	able := h.Party
	for _, chair := range h.Chairs {
		own := party.Party{Chairs: h.chairsOf(h.playerOf(chair.Name))}
		if own.Chairs[own.Playing(1)[0]] != chair {
			able = able.Remove(chair.Name)
		}
	}
	return able
}

// reseat gives a party's table, before its start, the seats that its chairs call for.
func (l *Lobby) reseat(g *game) {
	people, setup := g.people(), g.party.setup(g.terms)
	g.seats, g.firstChair = nil, setup.FirstChair
	for _, chair := range setup.Players {
		p := g.party.playerOf(chair.Name)
		p.game, p.level = g, chair.Bot
		g.seats = append(g.seats, &seat{player: p, alias: chair.Name, character: chair.Character})
	}
	g.watchers = slices.DeleteFunc(people, func(p *player) bool { return g.seatOf(p) != rules.Nobody })
}

// timeParty runs a party's only clocks: for when nobody is connected, and for when its host is not.
func (l *Lobby) timeParty(g *game) {
	attended := g.anyConnected()
	l.clock.runWhile(&g.expiry, !attended, longestWait)
	l.clock.runWhile(&g.handOver, attended && g.hostAway(), hostWait)
}

// beginEvening makes sure of an evening for the game that is about to start.
func (l *Lobby) beginEvening(h *hostedParty) *refusal {
	evening := h.evening.Begin(l.clock.now, rand.Text())
	if len(evening.People) > maxScores {
		return outOfPlace("This evening has too many names. End it to play on.")
	}
	h.evening = evening
	return nil
}

// count adds a won game to the evening, and returns its record as part of that.
func (h *hostedParty) count(g *game, r record.Record) record.Record {
	r = h.evening.Mark(r, g.info)
	result := party.ResultOf(r, g.table.Status().Winner)
	h.evening, g.outcome.Each = h.evening.Add(result), result.Each
	return r
}

// played moves the first roll on, and notes who sat out.
func (h *hostedParty) played(setup table.Setup) {
	gone := func(p table.Player) bool { return h.Chair(p.Name) < 0 }
	first, opener := h.First, setup.Players[0]
	setup.Players = slices.DeleteFunc(slices.Clone(setup.Players), gone)
	h.Party = h.Played(setup)
	if gone(opener) { // It moved on when they left.
		h.First = first
	}
}

// describeParty adds what only those at a party are told, but for its sentences.
func (g *game) describeParty(t *protocol.Table) {
	h := g.party
	for _, chair := range h.Chairs {
		p := h.playerOf(chair.Name)
		t.Chairs = append(t.Chairs, protocol.Chair{Person: chair, ID: p.id, Away: !p.present(), Seat: g.seatNamed(chair.Name)})
	}
	for _, p := range g.watchers {
		if len(h.chairsOf(p)) == 0 && !g.isScreen(p) {
			t.Onlookers = append(t.Onlookers, protocol.Onlooker{ID: p.id, Name: p.name, Away: !p.online})
		}
	}
	if len(h.Chairs) > 0 {
		t.First = cmp.Or(h.First, h.Chairs[0].Name)
	}
}

// describeEvening adds a party's scores and stake, in words.
func (l *Lobby) describeEvening(reader lang.Language, g *game, t *protocol.Table) {
	evening := g.party.evening
	if g.phase != protocol.Playing {
		evening = evening.At(l.clock.now)
	}
	t.Evening = new(evening.Tonight(g.party.Chairs, reader))
	if g.phase == protocol.Finished {
		t.PlayedFor = g.wasFor(reader)
	} else {
		t.PlayedFor = party.PlayedFor(evening.Stake, g.info, t.Setup(), reader)
	}
}

// outcome is the stake as a game ended, which the host may since have changed, and what each seat paid.
type outcome struct {
	Stake record.Stake      `json:"stake"`
	Each  record.Hundredths `json:"each"`
}

// wasFor says what a party's finished game was for.
func (g *game) wasFor(reader lang.Language) string {
	stake, setup, winner := g.outcome.Stake, g.table.Setup(), g.table.Status().Winner
	switch {
	case g.info.Paid == nil: // Nobody expects takings, and "for nothing" would only dampen the win.
		return ""
	case !party.Counts(stake, g.info, setup):
		return party.PlayedFor(stake, g.info, setup, reader)
	case winner == rules.Nobody:
		return reader.Say("For nothing: the game was abandoned.")
	default:
		return party.Result{Setup: setup, Winner: winner, Stake: stake, Each: g.outcome.Each}.Takings(reader)
	}
}
