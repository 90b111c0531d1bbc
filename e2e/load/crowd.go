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

	"lcr/internal/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
)

// crowd is all the players of one server.
type crowd struct {
	// eagerness is the chance of claiming a piece that is not on one's grid.
	eagerness          float64
	measuring, resting atomic.Bool
	players            []*player

	mu     sync.Mutex
	faults map[string]int
}

// traffic counts what players sent and got. Calls are among the others.
type traffic struct {
	calls, claims, rematches int64
	answers, answerBytes     int64
	others, otherBytes       int64
}

func (t *traffic) add(u traffic) {
	t.calls, t.claims, t.rematches = t.calls+u.calls, t.claims+u.claims, t.rematches+u.rematches
	t.answers, t.answerBytes = t.answers+u.answers, t.answerBytes+u.answerBytes
	t.others, t.otherBytes = t.others+u.others, t.otherBytes+u.otherBytes
}

// add connects a player, who creates or enters a table and then plays on.
func (c *crowd) add(addr string, game rules.GameID, sit protocol.Request) (protocol.TableID, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	conn, _, err := websocket.Dial(ctx, "ws://"+addr+"/ws", nil) //nolint:bodyclose // The library closes it.
	if err != nil {
		return 0, err
	}
	conn.SetReadLimit(1 << 20) // A finished game comes with its record.
	p := &player{crowd: c, conn: conn, ofTurns: game != lotto.ID}
	hello := protocol.Request{Type: protocol.Hello, Version: protocol.Version, Name: fmt.Sprint("Player ", len(c.players)+1)}
	for _, request := range []protocol.Request{hello, sit} {
		if err := wsjson.Write(ctx, conn, request); err != nil {
			return 0, err
		}
	}
	for p.table == 0 {
		_, message, err := conn.Read(ctx)
		if err == nil {
			err = p.hear(message, time.Now())
		}
		if err != nil {
			return 0, err
		}
	}
	table := protocol.TableID(p.table)
	c.players = append(c.players, p)
	go p.listen()
	return table, nil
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
