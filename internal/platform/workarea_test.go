package platform

import (
	"image"
	"testing"
)

func TestWindowKeepsClearOfTheTaskbar(t *testing.T) {
	// 1080p at 150%, where the first window's 1280x720 would be the whole monitor.
	screen, frame := image.Rect(0, 0, 1920, 1080), image.Rect(-11, -45, 11, 11)
	for side, c := range map[string]struct{ work, want image.Rectangle }{
		"bottom": {image.Rect(0, 0, 1920, 1008), image.Rect(8, 30, 1272, 664)},
		"top":    {image.Rect(0, 60, 1920, 1080), image.Rect(8, 70, 1272, 712)},
		"left":   {image.Rect(93, 0, 1920, 1080), image.Rect(70, 30, 1272, 712)},
		"right":  {image.Rect(0, 0, 1827, 1080), image.Rect(8, 30, 1210, 712)},
	} {
		for _, corner := range []image.Point{{}, {X: -1920, Y: 200}} {
			room := roomIn(screen.Add(corner), c.work.Add(corner), frame, 1.5)
			if got := PlaceWindow(image.Pt(1280, 720), room); got != c.want {
				t.Errorf("taskbar at the %s of a monitor at %v: %v, want %v", side, corner, got, c.want)
			}
		}
	}
}

func TestWindowThatFitsKeepsItsSize(t *testing.T) {
	room := roomIn(image.Rect(0, 0, 1920, 1080), image.Rect(0, 0, 1920, 1032), image.Rect(-8, -31, 8, 8), 1)
	if got, want := PlaceWindow(image.Pt(1280, 720), room), image.Rect(320, 122, 1600, 842); got != want {
		t.Errorf("%v, want %v", got, want)
	}
}
