package canvas

import (
	"testing"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
)

func TestAnEqualSkyIsNotBakedAgain(t *testing.T) {
	c := newCanvas(t)
	for _, step := range []struct {
		horizon float64
		baked   int
	}{{400, 1}, {400, 1}, {500, 2}} {
		c.Outdoors(art.Outdoors{Horizon: step.horizon})
		if len(c.rooms) != step.baked {
			t.Fatalf("after a horizon at %v, %d skies are baked, want %d", step.horizon, len(c.rooms), step.baked)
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

func TestANewRoomKeepsOnlyTheLettersOfItsOwnFrame(t *testing.T) {
	c := newCanvas(t)
	c.Room(geom.Rect{})
	c.Text("old", geom.R(0, 0, 400, 100), Title(Display))
	old := len(c.strokes)
	c.Begin(c.size)
	c.PrepareLetters("", Title(Heading))
	prepared := len(c.strokes) - old
	c.Rays(500)
	if old == 0 || len(c.strokes) != prepared {
		t.Errorf("of %d old letters and %d prepared ones, %d are kept", old, prepared, len(c.strokes))
	}
	waiting := len(c.forgotten)
	c.Begin(c.size)
	if waiting != old || len(c.forgotten) != 0 {
		t.Errorf("%d of the %d old letters wait to be freed, and %d a frame later", waiting, old, len(c.forgotten))
	}
}
