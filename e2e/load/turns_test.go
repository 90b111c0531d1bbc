package main

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
)

func TestAMoveIsTimedToTheNextStateAndAGapIsNoticed(t *testing.T) {
	p, began := &player{crowd: &crowd{}, id: 8, ofTurns: true}, time.Now()
	hear := func(moves int, after time.Duration) error {
		view, _ := json.Marshal(flying.View{Overview: rules.Overview{Status: rules.Status{Turn: 1}, Moves: moves}})
		text, _ := json.Marshal(protocol.Message{Type: protocol.Seated, Table: &protocol.Table{
			Summary: protocol.Summary{ID: 3, Phase: protocol.Playing},
			Players: []protocol.Player{{ID: 7}, {ID: 8}},
			View:    view,
		}})
		return p.hear(text, began.Add(after))
	}
	if err := hear(4, 0); err != nil || p.seat != 2 {
		t.Fatalf("got seat %d and %v", p.seat, err)
	}
	p.move = &claim{sent: began, measured: true}
	if hear(4, time.Millisecond) != nil || hear(5, time.Second) != nil || !slices.Equal(p.moveWaits, waits{time.Second}) {
		t.Errorf("got the waits %v", p.moveWaits)
	}
	if hear(7, 0) == nil {
		t.Error("a missed move went unnoticed")
	}
}
