package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"

	"lcr/internal/night/protocol"
	"lcr/internal/rules"
)

// player is one connection. It picks the few numbers it needs out of the
// frequent messages, as decoding them would cost more than the server's work.
type player struct {
	crowd *crowd
	conn  *websocket.Conn
	// ofTurns is set at LCR and Flying Chess.
	ofTurns bool

	mu               sync.Mutex
	id               protocol.PlayerID
	grid             rules.Grid
	table, call      int
	finished         bool
	pending          []claim
	waits, moveWaits waits
	traffic          traffic
	turns
}

// claim is one that awaits its answer.
type claim struct {
	call     int
	sent     time.Time
	measured bool
}

func (p *player) listen() {
	var message bytes.Buffer
	for {
		message.Reset()
		_, reader, err := p.conn.Reader(context.Background())
		if err == nil {
			_, err = message.ReadFrom(reader)
		}
		if err != nil {
			p.crowd.fault(errors.New("a connection was lost"))
			return
		}
		if err := p.hear(message.Bytes(), time.Now()); err != nil {
			p.crowd.fault(err)
		}
	}
}

func (p *player) hear(message []byte, now time.Time) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if bytes.HasPrefix(message, []byte(`{"type":"`+protocol.Answer+`"`)) {
		return p.answered(message, now)
	}
	p.count(traffic{others: 1, otherBytes: int64(len(message))})
	if bytes.HasPrefix(message, []byte(`{"type":"`+protocol.Seated+`"`)) {
		if p.ofTurns {
			return p.follow(message, now)
		}
		return p.watch(message)
	}
	var m protocol.Message
	if err := json.Unmarshal(message, &m); err != nil {
		return err
	}
	if m.Type == protocol.Refused || m.Type == protocol.Closing {
		return fmt.Errorf("%s: %s", m.Type, m.Text)
	}
	if m.Type == protocol.Welcome {
		p.id = m.Player
	}
	if m.Grid != nil {
		p.grid = *m.Grid
	}
	return nil
}

func (p *player) count(t traffic) {
	if p.crowd.measuring.Load() {
		p.traffic.add(t)
	}
}

func (p *player) answered(message []byte, now time.Time) error {
	p.count(traffic{answers: 1, answerBytes: int64(len(message))})
	call := number(message, `"call":`)
	i := slices.IndexFunc(p.pending, func(c claim) bool { return c.call == call })
	if i < 0 {
		return errors.New("an answer came to no claim")
	}
	if p.pending[i].measured {
		p.waits = append(p.waits, now.Sub(p.pending[i].sent))
	}
	p.pending = slices.Delete(p.pending, i, i+1)
	return nil
}

// watch follows the table: it plans a claim at each new call, and asks for a rematch at the end.
func (p *player) watch(message []byte) (err error) {
	table, call := number(message, `"id":`), number(message, `"call":`)
	if table != p.table {
		p.table, p.call, p.finished = table, call, false
	}
	if call != p.call && call != p.call+1 {
		err = errors.New("a call was missed or out of order")
	}
	if call > p.call {
		p.count(traffic{calls: 1})
		if p.wants(number(message, `"piece":`)) {
			time.AfterFunc(rand.N(interval*95/100), func() { p.claim(table, call) })
		}
	}
	p.call = call
	if !p.finished && inPhase(message, protocol.Finished) {
		p.finished = true
		p.askRematch()
	}
	return err
}

func (p *player) askRematch() {
	p.count(traffic{rematches: 1})
	p.send([]byte(`{"type":"` + protocol.Rematch + `"}`))
}

func inPhase(message []byte, phase protocol.Phase) bool {
	return bytes.Contains(message, []byte(`"phase":"`+phase+`"`))
}

func (p *player) wants(piece int) bool {
	return rand.Float64() < p.crowd.eagerness ||
		slices.ContainsFunc(p.grid[:], func(line [5]int) bool { return slices.Contains(line[:], piece) })
}

func (p *player) claim(table, call int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.finished || p.table != table || p.crowd.resting.Load() {
		return
	}
	p.count(traffic{claims: 1})
	p.pending = append(p.pending, claim{call, time.Now(), p.crowd.measuring.Load()})
	p.send(fmt.Appendf(nil, `{"type":"%s","call":%d}`, protocol.Claim, call))
}

func (p *player) send(request []byte) {
	if p.conn.Write(context.Background(), websocket.MessageText, request) != nil {
		p.crowd.fault(errors.New("a request could not be sent"))
	}
}

// number is the one after the first appearance of a key, or 0.
func number(message []byte, key string) (n int) {
	_, rest, _ := bytes.Cut(message, []byte(key))
	for _, digit := range rest {
		if digit < '0' || digit > '9' {
			break
		}
		n = n*10 + int(digit-'0')
	}
	return n
}
