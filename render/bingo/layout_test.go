package bingo

import (
	"testing"

	"lcr/internal/screen/geom"
)

func TestCardsAreShownWhileTheyCanBeRead(t *testing.T) {
	wide, narrow := geom.R(0, 66, 1280, 654), geom.R(0, 66, 960, 654)
	for _, c := range []struct {
		area           geom.Rect
		players, cards int
		shown          bool
	}{
		{wide, 6, 6, true}, {wide, 7, 7, false}, {wide, 17, 4, true}, {wide, 20, 4, false},
		{narrow, 4, 4, true}, {narrow, 20, 1, true},
	} {
		l := NewLayout(c.area, c.players, []int{0, 1, 2, 3, 4, 5, 6}[:c.cards])
		if l.HasCards() != c.shown {
			t.Errorf("%+v: cards on show: %v", c, l.HasCards())
		}
		for i, p := range l.Places {
			for _, other := range l.Places[:i] {
				if p.tag.Overlaps(other.tag) || c.shown && i < c.cards && p.Card.Overlaps(other.Card) {
					t.Errorf("%+v: player %d is on top of another", c, i)
				}
			}
		}
	}
}
