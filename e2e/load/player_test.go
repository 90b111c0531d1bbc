package main

import (
	"encoding/json"
	"testing"
	"time"

	"lcr/internal/night/protocol"
	"lcr/internal/rules/lotto"
)

// The generator reads messages without decoding them, so it is held to their real shape here.
func TestAPlayerNoticesWhatIsLost(t *testing.T) {
	p, began := &player{crowd: &crowd{}}, time.Now()
	hear := func(m protocol.Message) error {
		text, err := json.Marshal(m)
		if err != nil {
			t.Fatal(err)
		}
		return p.hear(text, began.Add(time.Millisecond))
	}
	for _, step := range []struct {
		table protocol.TableID
		call  int
		gap   bool
	}{{7, 1, false}, {7, 2, false}, {7, 2, false}, {7, 4, true}, {7, 3, true}, {8, 1, false}} {
		view, _ := json.Marshal(lotto.View{Call: step.call, Piece: 9})
		table := &protocol.Table{Summary: protocol.Summary{ID: step.table}, Players: []protocol.Player{{ID: 99}}, View: view}
		if err := hear(protocol.Message{Type: protocol.Seated, Table: table}); (err != nil) != step.gap {
			t.Errorf("%+v: got %v", step, err)
		}
	}
	p.pending = []claim{{12, began, true}, {13, began, true}}
	answer := protocol.Message{Type: protocol.Answer, Call: 13}
	if err := hear(answer); err != nil || len(p.pending) != 1 || p.pending[0].call != 12 || p.waits[0] != time.Millisecond {
		t.Errorf("got %v, with %v pending and the waits %v", err, p.pending, p.waits)
	}
	if hear(answer) == nil || hear(protocol.Message{Type: protocol.Refused}) == nil {
		t.Error("a second answer or a refusal went unnoticed")
	}
}
