package canvas

import (
	"testing"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
)

func TestAnEqualSkyIsNotBakedAgain(t *testing.T) {
	c := newCanvas(t)
	for _, step := range []struct {
		thing art.Sprite
		baked int
	}{{art.Mine(), 1}, {art.Mine(), 1}, {art.Tunnel(), 2}} {
		squares := make([]art.Square, 100)
		for i := range squares {
			squares[i] = art.Square{Center: geom.Pt(60+8*float64(i), 200), Length: 8}
		}
		squares[1].Thing = &step.thing
		c.Outdoors(&art.Outdoors{Horizon: 400, Route: &art.Route{Width: 40, Type: 16, Squares: squares}})
		if len(c.rooms) != step.baked {
			t.Fatalf("after a route with %v, %d skies are baked, want %d", step.thing.Key, len(c.rooms), step.baked)
		}
	}
}

func TestTextThatTheRoomHidesIsNotReported(t *testing.T) {
	c := newCanvas(t)
	c.Text("hidden", geom.R(0, 0, 200, 40), Heavy(24))
	c.Room(geom.Rect{})
	c.Text("shown", geom.R(0, 0, 200, 40), Heavy(24))
	if len(c.Texts) != 1 || c.Texts[0].Text != "shown" {
		t.Errorf("the texts are %v, want only the one over the room", c.Texts)
	}
}
