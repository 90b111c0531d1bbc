package server

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"lcr/internal/night/protocol"
)

func refusalAfter(mark uint64, text string) outgoing {
	message := protocol.Message{Type: protocol.Refused, Text: text}
	return outgoing{kind: message.Type, text: must(json.Marshal(message)), after: mark}
}

func (p *peer) queued() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.queue)
}

func TestAMessageWaitsForItsMarkAndHoldsUpNobodyElse(t *testing.T) {
	s := start(t, Config{})
	mover := join(t, s)
	other := join(t, s)
	s.door.peer(1).send(refusalAfter(2, "move"))
	s.door.peer(1).send(refusalAfter(0, "later"))
	eventually(t, "the writer to wait", func() bool { return len(s.saver.hurry) == 1 })

	<-s.saver.hurry
	s.saver.advance(1)
	eventually(t, "the writer to wait again", func() bool { return len(s.saver.hurry) == 1 })
	other.say(`{"type":"new-grid"}`)
	other.await(protocol.Offer)
	if s.door.peer(1).queued() == 0 {
		t.Fatal("the messages left too soon")
	}

	s.saver.advance(2)
	for _, want := range []string{"move", "later"} {
		if got := mover.await(protocol.Refused).Text; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAHungDiskFillsNoMoreThanTheQueue(t *testing.T) {
	s := start(t, Config{})
	join(t, s)
	const count = 16
	p := s.door.peer(1)
	neverStored := refusalAfter(math.MaxUint64, strings.Repeat("x", maxQueued/count))
	for range count {
		p.send(neverStored)
	}
	if p.ending.Load() {
		t.Fatal("the client was dropped below the limit")
	}
	p.send(neverStored)
	p.send(neverStored) // The writer may have taken the first.
	if !p.ending.Load() {
		t.Fatal("the client was kept above the limit")
	}
	eventually(t, "the drop", func() bool { return s.Connections() == 0 })
}
