package serve_test

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"lcr/internal/night/ledger"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// evening is what a circle knows of its party.
type evening struct {
	// games are played in turn.
	games []rules.GameID
	// records has every won game that anyone was sent, by table.
	records map[protocol.TableID]record.Record
}

// newParty is a circle that stays together, and plays for $1 a chip.
func newParty(t *testing.T, address string, games ...rules.GameID) *circle {
	c := newCircle(t, address, games[0])
	c.evening = &evening{games: games, records: map[protocol.TableID]record.Record{}}
	return c
}

// goOn has the host take the party to its next game.
func (c *circle) goOn(g *guest) {
	at, games := g.table, c.evening.games
	switch {
	case at.Creator != g.id || len(at.Chairs) < len(c.guests):
	case at.Phase == protocol.Finished:
		g.Send(protocol.Request{Type: protocol.Next, Game: games[at.Evening.Games%len(games)]})
	case at.Evening.Worth == 0:
		g.Send(protocol.Request{Type: protocol.SetStake, Text: "$1"})
	default:
		g.Send(protocol.Request{Type: protocol.StartNow})
	}
}

// followParty holds every message's score to the records of the games up to its table.
func (c *circle) followParty(g *guest, m protocol.Message) {
	now, was := m.Table, g.table
	if was != nil && (now.LinkCode() != was.LinkCode() || now.ID < was.ID || now.Evening.Worth < was.Evening.Worth) {
		c.t.Fatalf("the party went back from\n%+v\nto\n%+v", was, now)
	}
	if was != nil && now.ID > was.ID {
		g.table, g.grid, g.claimed = nil, rules.Grid{}, 0 // Another game, which is not held to the last.
	}
	if m.Record != nil {
		var r record.Record
		if err := json.Unmarshal(m.Record, &r); err != nil {
			c.t.Fatal(err)
		}
		c.evening.records[now.ID] = r
	}
	var want ledger.Ledger
	for _, id := range slices.Sorted(maps.Keys(c.evening.records)) {
		if r := c.evening.records[id]; id < now.ID || id == now.ID && now.Phase == protocol.Finished {
			want = want.Add(ledger.ResultAt(r, must(table.Replay(r, nil))))
		}
	}
	tonight := want.Show(now.People(), lang.English)
	staked := tonight.Games == 0 || tonight.Counted
	if now.Evening.Games != tonight.Games || !slices.Equal(now.Evening.People, tonight.People) || !staked {
		c.t.Fatalf("the score is %+v, and the records give %+v", now.Evening, tonight)
	}
}
