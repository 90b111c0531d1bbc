package canvas

import (
	"image"
	"testing"

	"lcr/internal/screen/art"
)

func TestAnotherSizeStandsInUntilASpriteIsBaked(t *testing.T) {
	woken := make(chan bool, 1)
	o := newOven(func() { woken <- true })
	small, large, wide := image.Pt(40, 40), image.Pt(90, 90), image.Pt(90, 30)
	want := func(asked, size image.Point) {
		t.Helper()
		if got := o.nearest(art.Cup(), asked).Bounds().Size(); got != size {
			t.Errorf("asked for %v: got %v, want %v", asked, got, size)
		}
	}
	want(small, small)
	want(large, small)
	<-woken
	o.collect()
	want(large, large)
	want(wide, wide)
}
