package ui

import "testing"

func TestALongTextScrollsToItsCaret(t *testing.T) {
	fourFit := func(from, to int) bool { return to-from <= 4 }
	for _, c := range []struct{ first, caret, wantFrom int }{
		{0, 0, 0}, {0, 4, 0}, {0, 5, 1}, {0, 10, 6}, {6, 7, 6}, {6, 5, 5}, {9, 10, 6}, {30, 2, 2},
	} {
		if from, to := scroll(boundaries("0123456789"), c.first, c.caret, fourFit); from != c.wantFrom || to != from+4 {
			t.Errorf("%+v: it shows %d to %d", c, from, to)
		}
	}
}
