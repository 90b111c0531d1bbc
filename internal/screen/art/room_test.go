package art

import (
	"image"
	"testing"
)

func TestRoomIsOpaqueWithFeltOnlyOnItsTable(t *testing.T) {
	const w, h = 640, 360
	for name, c := range map[string]struct {
		table image.Rectangle
		felt  bool
	}{
		"whole":         {image.Rect(60, 100, 580, 320), true},
		"off the edges": {image.Rect(-200, 150, 840, 900), true},
		"none":          {image.Rectangle{}, false},
		"out of sight":  {image.Rect(700, 0, 1200, 300), false},
	} {
		room := Room(w, h, c.table, 0.5)
		if !room.Opaque() {
			t.Errorf("%s: the room has holes", name)
		}
		if middle := room.RGBAAt(w/2, 240); (middle.G > middle.R) != c.felt {
			t.Errorf("%s: the middle is %v, want felt: %v", name, middle, c.felt)
		}
		if wall := room.RGBAAt(w/2, 70); wall.G > wall.R {
			t.Errorf("%s: the wall is %v, want plum", name, wall)
		}
	}
}

func BenchmarkRoom(b *testing.B) {
	for b.Loop() {
		Room(1280, 720, image.Rect(120, 190, 1160, 620), 1)
	}
}
