package ui

import (
	"strings"
	"testing"
)

// ticked is what the engine keeps of a tick's downs (v) and ups (^).
func ticked(wasDown bool, moves string) travel {
	t := travel{wasDown: wasDown, isDown: wasDown}
	for _, move := range moves {
		t.isDown = move == 'v'
		t.pressed, t.released = t.pressed || t.isDown, t.released || !t.isDown
	}
	return t
}

func TestADoubleClickCountsWhereverAFrameEndsInIt(t *testing.T) {
	for _, ticks := range []string{"v ^ v ^", "v^ v^", "v^v ^", "v ^v^", "v ^v ^", "v^ v ^", "v ^ v^", "v  ^v  ^"} {
		got, down := "", false
		for moves := range strings.SplitSeq(ticks, " ") {
			tick := ticked(down, moves)
			down = tick.isDown
			for _, in := range tick.clicks() {
				if in.Pressed {
					got += "v"
				}
				if in.Released {
					got += "^"
				}
			}
		}
		if got != "v^v^" {
			t.Errorf("the ticks %q were read as %q", ticks, got)
		}
	}
}

func TestPressesOfAKeyInOneTick(t *testing.T) {
	for _, c := range []struct {
		wasDown     bool
		moves       string
		typed, want int
	}{
		{false, "v^", 1, 1},
		{false, "v^v", 0, 2},
		{false, "v^v^", 2, 2},
		{false, "v", 3, 1}, // It is held, and repeats.
		{true, "", 2, 0},
		{true, "^v^", 2, 1},
	} {
		if got := ticked(c.wasDown, c.moves).presses(c.typed); got != c.want {
			t.Errorf("%+v: got %d presses", c, got)
		}
	}
}
