package serve_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"lcr/internal/client"
	"lcr/internal/games"
	"lcr/internal/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/table"
)

// actEvery keeps a guest under the server's limit on requests.
const actEvery = 40 * time.Millisecond

// party is as few guests as a game needs, who play it over and over
// and check all that they are told.
type party struct {
	t      *testing.T
	game   rules.GameID
	guests []*guest
	// open is the table that waits for the other guests.
	open     protocol.TableID
	created  int
	steps    int // Moves or calls seen for the first time.
	finished map[string]bool
	views    map[string]json.RawMessage // By table and count of moves.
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

func newParty(t *testing.T, address string, game rules.GameID) *party {
	p := &party{t: t, game: game, finished: map[string]bool{}, views: map[string]json.RawMessage{}}
	p.guests = make([]*guest, must(games.Find(game)).MinPlayers)
	for i := range p.guests {
		p.guests[i] = &guest{Client: client.Dial(address, fmt.Sprint(game, i), nil)}
		t.Cleanup(p.guests[i].Close)
	}
	return p
}

func (p *party) play() {
	for _, g := range p.guests {
		for _, message := range g.Poll(0) {
			p.hear(g, message)
		}
		if time.Since(g.acted) > actEvery {
			g.acted = time.Now()
			p.act(g)
		}
	}
}

func (p *party) hear(g *guest, m protocol.Message) {
	switch m.Type {
	case protocol.Welcome:
		if g.atTable() && m.Player != g.id {
			p.t.Fatalf("%s: player %d came back as %d", p.game, g.id, m.Player)
		}
		g.id, g.claimed = m.Player, 0
		g.welcomes++
	case protocol.Offer:
		if g.atTable() && *m.Grid != g.grid {
			p.t.Fatalf("%s: the grid changed at the table", p.game)
		}
		g.grid = *m.Grid
	case protocol.Free:
		if g.atTable() {
			p.t.Fatalf("%s: lost the seat at %+v", p.game, g.table.Summary)
		}
		g.table, g.view, g.claimed = nil, lotto.View{}, 0
	case protocol.Seated:
		p.see(g, m.Table)
	}
}

// atTable is false after the end, when the guest may have asked to leave.
func (g *guest) atTable() bool { return g.table != nil && g.table.Phase != protocol.Finished }

func (p *party) see(g *guest, now *protocol.Table) {
	var view lotto.View
	if now.View != nil {
		var common struct {
			rules.Overview
			Call, Piece int
		}
		if err := json.Unmarshal(now.View, &common); err != nil {
			p.t.Fatal(err)
		}
		view = lotto.View{Overview: common.Overview, Call: common.Call, Piece: common.Piece}
	}
	if was := g.table; was != nil {
		lost := view.Moves < g.view.Moves
		if p.game == lotto.ID {
			lost = view.Call < g.view.Call-1
		}
		changed := now.ID != was.ID || now.Code != was.Code || len(now.Players) < len(was.Players)
		if lost || changed || g.view.Over && !view.Over {
			p.t.Fatalf("%s went back from\n%+v %s\nto\n%+v %s", p.game, was.Summary, was.View, now.Summary, now.View)
		}
	}
	p.note(now, view)
	g.table, g.view = now, view
}

func (p *party) note(now *protocol.Table, view lotto.View) {
	key := fmt.Sprint(now.ID, "/", view.Moves)
	if before, seen := p.views[key]; !seen {
		p.views[key] = now.View
		p.steps++
	} else if p.game != lotto.ID && before != nil && now.View != nil && !bytes.Equal(before, now.View) {
		p.t.Fatalf("%s: a move was played twice:\n%s\n%s", p.game, before, now.View)
	}
	switch {
	case now.Phase == protocol.Finished:
		p.finished[now.Name] = true
	case len(now.Players) < len(p.guests):
		p.open = now.ID
	case p.open == now.ID:
		p.open = 0
	}
}

// act repeats itself until the table changes, as a request may die with the server.
func (p *party) act(g *guest) {
	first := g == p.guests[0]
	switch {
	case g.table == nil && first:
		p.created++
		g.Send(protocol.Request{Type: protocol.Create, Game: p.game, Name: fmt.Sprintf("%.6s %d", p.game, p.created)})
	case g.table == nil:
		g.Send(protocol.Request{Type: protocol.Enter, Table: p.open})
	case g.table.Phase == protocol.Finished:
		g.Send(protocol.Request{Type: protocol.Leave})
	case g.table.Phase != protocol.Playing:
		g.Send(protocol.Request{Type: protocol.StartNow})
	case p.game == lotto.ID:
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
