package render

import (
	"testing"

	"lcr/internal/screen/art"
)

func TestANewMoodSquashesThenStretchesThenRests(t *testing.T) {
	var actor Actor
	actor.Act(Figure{}, 0)
	glad := Figure{Mood: art.Delighted}
	if f := actor.Act(glad, 0.05); f.Squash <= 0 || f.Nod >= 0 {
		t.Errorf("at first: squash %v and nod %v, want a squash that the head is late for", f.Squash, f.Nod)
	}
	if f := actor.Act(glad, 0.17); f.Squash >= 0 {
		t.Errorf("then: squash %v, want a stretch", f.Squash)
	}
	if f := actor.Act(glad, 1); f != glad {
		t.Errorf("a second later: %+v, want it at rest", f)
	}
	if wincing := (Figure{Mood: art.Wincing}); actor.Act(wincing, Still) != wincing {
		t.Error("a still actor moved")
	}
}
