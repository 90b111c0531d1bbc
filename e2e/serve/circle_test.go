package serve_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/play/games"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
)

// actEvery keeps a guest under the server's limit on requests.
const actEvery = 40 * time.Millisecond

// circle is as few guests as a game needs, who play it over and over
// and check all that they are told.
type circle struct {
	t      *testing.T
	game   rules.GameID
	guests []*guest
	// open is the table that waits for the other guests.
	open     protocol.TableID
	created  int
	steps    int // Moves or calls seen for the first time.
	finished map[string]bool
	views    map[string]json.RawMessage // By table and count of moves.
	// evening is nil at plain tables.
	evening *evening
}

type guest struct {
	client.Client
	id       protocol.PlayerID
	welcomes int
	grid     rules.Grid
	table    *protocol.Table
	view     lotto.View // Other games fill in only its overview.
	claimed  int
	acted    time.Time
}

func newCircle(t *testing.T, address string, game rules.GameID) *circle {
	c := &circle{t: t, game: game, finished: map[string]bool{}, views: map[string]json.RawMessage{}}
	c.guests = make([]*guest, must(games.Find(game)).MinPlayers)
	for i := range c.guests {
		c.guests[i] = &guest{Client: client.Dial(address, fmt.Sprint(game, i), nil)}
		t.Cleanup(c.guests[i].Close)
	}
	return c
}

func (c *circle) play() {
	for _, g := range c.guests {
		for _, message := range g.Poll(0) {
			c.hear(g, message)
		}
		if time.Since(g.acted) > actEvery {
			g.acted = time.Now()
			c.act(g)
		}
	}
}

func (c *circle) hear(g *guest, m protocol.Message) {
	switch m.Type {
	case protocol.Welcome:
		if c.holds(g) && m.Player != g.id {
			c.t.Fatalf("%s: player %d came back as %d", c.game, g.id, m.Player)
		}
		g.id, g.claimed = m.Player, 0
		g.welcomes++
	case protocol.Offer:
		if g.atTable() && g.grid != (rules.Grid{}) && *m.Grid != g.grid {
			c.t.Fatalf("%s: the grid changed at the table", c.game)
		}
		g.grid = *m.Grid
	case protocol.Free:
		if c.holds(g) {
			c.t.Fatalf("%s: lost the seat at %+v", c.game, g.table.Summary)
		}
		g.table, g.view, g.claimed = nil, lotto.View{}, 0
	case protocol.Seated:
		if c.evening != nil {
			c.followParty(g, m)
		}
		c.see(g, m.Table)
	}
}

// atTable is false after the end, when the guest may have asked to leave.
func (g *guest) atTable() bool { return g.table != nil && g.table.Phase != protocol.Finished }

// holds reports whether a guest must still have their place. Nobody leaves a party.
func (c *circle) holds(g *guest) bool { return g.atTable() || g.table != nil && c.evening != nil }

func (c *circle) see(g *guest, now *protocol.Table) {
	var view lotto.View
	if now.View != nil {
		var common struct {
			rules.Overview
			Call, Piece int
		}
		if err := json.Unmarshal(now.View, &common); err != nil {
			c.t.Fatal(err)
		}
		view = lotto.View{Overview: common.Overview, Call: common.Call, Piece: common.Piece}
	}
	if was := g.table; was != nil {
		lost := view.Moves < g.view.Moves
		if now.Game == lotto.ID {
			lost = view.Call < g.view.Call-1
		}
		changed := now.ID != was.ID || now.Code != was.Code || len(now.Players) < len(was.Players)
		if lost || changed || g.view.Over && !view.Over {
			c.t.Fatalf("%s went back from\n%+v %s\nto\n%+v %s", c.game, was.Summary, was.View, now.Summary, now.View)
		}
	}
	c.note(now, view)
	g.table, g.view = now, view
}

func (c *circle) note(now *protocol.Table, view lotto.View) {
	key := fmt.Sprint(now.ID, "/", view.Moves)
	if before, seen := c.views[key]; !seen {
		c.views[key] = now.View
		c.steps++
	} else if now.Game != lotto.ID && before != nil && now.View != nil && !bytes.Equal(before, now.View) {
		c.t.Fatalf("%s: a move was played twice:\n%s\n%s", c.game, before, now.View)
	}
	switch {
	case now.Phase == protocol.Finished:
		c.finished[now.Name] = true
	case len(now.Players) < len(c.guests):
		c.open = now.ID
	case c.open == now.ID:
		c.open = 0
	}
}

// act repeats itself until the table changes, as a request may die with the server.
func (c *circle) act(g *guest) {
	first := g == c.guests[0]
	switch {
	case g.table == nil && first:
		c.created++
		name := fmt.Sprintf("%.6s %d", c.game, c.created)
		if c.evening != nil {
			name = fmt.Sprintf("Party of %d", len(c.evening.games))
		}
		g.Send(protocol.Request{Type: protocol.Create, Game: c.game, Name: name, Party: c.evening != nil})
	case g.table == nil:
		g.Send(protocol.Request{Type: protocol.Enter, Table: c.open})
	case c.evening != nil && g.table.Phase != protocol.Playing:
		c.goOn(g)
	case g.table.Phase == protocol.Finished:
		g.Send(protocol.Request{Type: protocol.Leave})
	case g.table.Phase != protocol.Playing:
		g.Send(protocol.Request{Type: protocol.StartNow})
	case g.table.Game == lotto.ID:
		g.claim()
	case g.table.Players[g.view.Turn.Index()].ID == g.id:
		intent := table.Roll
		if len(g.view.Choices) > 0 {
			intent = g.view.Choices[0].Move
		}
		g.Send(protocol.Request{Type: protocol.Move, Seat: g.view.Turn, Turn: g.view.Moves, Intent: intent})
	}
}

func (g *guest) claim() {
	hasPiece := func(line [5]int) bool { return slices.Contains(line[:], g.view.Piece) }
	if g.claimed != g.view.Call && slices.ContainsFunc(g.grid[:], hasPiece) {
		g.claimed = g.view.Call
		g.Send(protocol.Request{Type: protocol.Claim, Call: g.view.Call})
	}
}
