package main

import (
	"context"
	"fmt"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/text/lang"
)

// crowd is all the players of one server.
type crowd struct {
	// eagerness is the chance of claiming a piece that is not on one's grid.
	eagerness          float64
	measuring, resting atomic.Bool
	// languages go round the seats of each table. With none, nobody names one.
	languages []lang.Language

	mu      sync.Mutex
	players []*player // It stays as it is once all are seated.
	faults  map[string]int
}

// traffic counts what players sent and got. Calls are among the others.
type traffic struct {
	calls, claims, rematches int64
	answers, answerBytes     int64
	others, otherBytes       int64
}

func (t *traffic) add(u traffic) {
	t.calls += u.calls
	t.claims += u.claims
	t.rematches += u.rematches
	t.answers += u.answers
	t.answerBytes += u.answerBytes
	t.others += u.others
	t.otherBytes += u.otherBytes
}

// fill creates a table, seats its players one by one, and starts a game of turns.
func (c *crowd) fill(addr string, t table, number int) error {
	create := protocol.Request{Type: protocol.Create, Name: fmt.Sprint("Game ", number), Game: t.game}
	creator, id, err := c.add(addr, t.game, c.hello(number, 0), create)
	if err != nil {
		return err
	}
	enter := protocol.Request{Type: protocol.Enter, Table: id}
	for seat := 1; seat < t.seats; seat++ {
		if _, _, err := c.add(addr, t.game, c.hello(number, seat), enter); err != nil {
			return err
		}
	}
	if creator.ofTurns {
		creator.askStart()
	}
	return nil
}

func (c *crowd) hello(table, seat int) protocol.Request {
	number := table*perTable + seat
	hello := protocol.Request{Type: protocol.Hello, Version: protocol.Version, Name: fmt.Sprint("Player ", number)}
	if len(c.languages) > 0 {
		hello.Language = c.languages[number%len(c.languages)]
	}
	return hello
}

// add connects a player, who creates or enters a table and then plays on.
func (c *crowd) add(addr string, game rules.GameID, hello, sit protocol.Request) (*player, protocol.TableID, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	conn, _, err := websocket.Dial(ctx, "ws://"+addr+"/ws", nil) //nolint:bodyclose // The library closes it.
	if err != nil {
		return nil, 0, err
	}
	conn.SetReadLimit(1 << 20) // A finished game comes with its record.
	p := &player{crowd: c, conn: conn, ofTurns: game != lotto.ID}
	for _, request := range []protocol.Request{hello, sit} {
		if err := wsjson.Write(ctx, conn, request); err != nil {
			return nil, 0, err
		}
	}
	for p.table == 0 {
		_, message, err := conn.Read(ctx)
		if err == nil {
			err = p.hear(message, time.Now())
		}
		if err != nil {
			return nil, 0, err
		}
	}
	table := protocol.TableID(p.table)
	go p.listen()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.players = append(c.players, p)
	return p, table, nil
}

func (c *crowd) fault(err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.faults[fmt.Sprintf("%.120s", err)]++
}

func (c *crowd) unanswered() (requests int) {
	for _, p := range c.players {
		p.mu.Lock()
		requests += len(p.pending)
		if p.move != nil {
			requests++
		}
		p.mu.Unlock()
	}
	return requests
}

func (c *crowd) collect(r *result) {
	for _, p := range c.players {
		p.mu.Lock()
		r.add(p.traffic)
		r.waits = append(r.waits, p.waits...)
		r.moveWaits = append(r.moveWaits, p.moveWaits...)
		p.mu.Unlock()
	}
	c.mu.Lock()
	r.faults = maps.Clone(c.faults)
	c.mu.Unlock()
	if lost := c.unanswered(); lost > 0 {
		r.faults["a claim or move was never answered"] = lost
	}
}

func (c *crowd) disperse() {
	for _, p := range c.players {
		_ = p.conn.CloseNow() // It may have failed already, which has been counted.
	}
}
