package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"lcr/internal/night/protocol"
	"lcr/internal/rules"
)

// turns is a player's place in a game of LCR or Flying Chess.
type turns struct {
	// seat is Nobody between games, as a rematch changes it.
	seat  rules.Seat
	moves int
	// move is the one that awaits its answer, if any.
	move *claim
	// again is set from the end of a game until its rematch, which the creator has to start.
	again bool
}

// follow is watch for a game of turns. A move is answered by the table's next state.
func (p *player) follow(message []byte, now time.Time) (err error) {
	p.table = number(message, `"id":`)
	if p.again && inPhase(message, protocol.Waiting) {
		p.again = false
		if protocol.PlayerID(number(message, `"creator":`)) == p.id {
			p.askStart()
		}
	}
	over := inPhase(message, protocol.Finished)
	if !inPhase(message, protocol.Playing) && (!over || p.seat == rules.Nobody) {
		return nil
	}
	moves := number(message, `"moves":`)
	switch {
	case p.seat == rules.Nobody:
		err = p.findSeat(message)
	case moves == p.moves:
		return nil
	case moves != p.moves+1:
		err = errors.New("a move was missed or out of order")
	}
	if p.move != nil && p.move.measured {
		p.moveWaits = append(p.moveWaits, now.Sub(p.move.sent))
	}
	p.moves, p.move = moves, nil
	if over {
		p.seat, p.again = rules.Nobody, true
		p.askRematch()
	} else if rules.Seat(number(message, `"turn":`)) == p.seat {
		request := protocol.Request{Type: protocol.Move, Seat: p.seat, Turn: moves, Intent: intent(message)}
		time.AfterFunc(interval/2+rand.N(interval), func() { p.play(request) })
	}
	return err
}

func (p *player) askStart() { p.send([]byte(`{"type":"` + protocol.StartNow + `"}`)) }

func (p *player) findSeat(message []byte) error {
	var m protocol.Message
	if err := json.Unmarshal(message, &m); err != nil {
		return err
	}
	p.seat = rules.SeatAt(slices.IndexFunc(m.Table.Players, func(q protocol.Player) bool { return q.ID == p.id }))
	if p.seat == rules.Nobody {
		return errors.New("a player had no seat")
	}
	return nil
}

// intent is the first of a view's choices, or else a roll.
func intent(message []byte) rules.Move {
	_, rest, found := bytes.Cut(message, []byte(`"choices":[{"move":"`))
	if !found {
		return "roll"
	}
	move, _, _ := bytes.Cut(rest, []byte(`"`))
	return rules.Move(move)
}

func (p *player) play(request protocol.Request) {
	text, _ := json.Marshal(request) // It holds only numbers and words.
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.crowd.resting.Load() {
		p.move = &claim{sent: time.Now(), measured: p.crowd.measuring.Load()}
		p.send(text)
	}
}
