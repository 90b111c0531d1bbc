package canvas

import (
	"bytes"
	"image"
	"image/draw"
	"testing"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
)

func TestAnotherSizeStandsInUntilASpriteIsBaked(t *testing.T) {
	woken := make(chan bool, 1)
	o := newOven(func() { woken <- true })
	small, large, wide := image.Pt(40, 40), image.Pt(90, 90), image.Pt(90, 30)
	want := func(asked, size image.Point) {
		t.Helper()
		if got := o.nearest(art.Cup(), keyOf(art.Cup(), asked)).size; got != size {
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

func TestARehearsalBakesAheadAndShowsNothing(t *testing.T) {
	woken := make(chan bool, 1)
	c, err := New(func() { woken <- true })
	if err != nil {
		t.Fatal(err)
	}
	window, place := image.Pt(MinWidth, MinHeight), geom.R(0, 0, 90, 90)
	c.Begin(window)
	c.Rehearse(func() {
		c.Sprite(art.Cup(), place, art.White)
		c.Text("Roll", place, Heavy(Body))
	})
	if len(c.next.marks) > 0 || len(c.Texts) > 0 {
		t.Errorf("the frame has %d marks and %d texts", len(c.next.marks), len(c.Texts))
	}
	<-woken
	c.Begin(window)
	if c.oven.baked[keyOf(art.Cup(), image.Pt(90, 90))] == nil {
		t.Error("the cup was not baked")
	}
}

func TestASentenceInPreparedLettersTracesNone(t *testing.T) {
	c, err := New(func() {})
	if err != nil {
		t.Fatal(err)
	}
	c.Begin(image.Pt(1280, 800))
	style := Heavy(Heading).Outlined()
	c.PrepareLetters("Mary Ann", style)
	prepared := len(c.strokes)
	c.Text("Mary Ann passes 2 chips!", c.Bounds, style)
	if traced := len(c.strokes) - prepared; traced > 0 {
		t.Errorf("%d letters were traced", traced)
	}
}

func TestANewRoomDropsTheSpritesOfTheLast(t *testing.T) {
	c, window, place := newCanvas(t), image.Pt(MinWidth, MinHeight), geom.R(0, 0, 90, 90)
	kept := func(sprite art.Sprite) bool { return c.oven.baked[keyOf(sprite, image.Pt(90, 90))] != nil }
	c.Begin(window)
	c.Room(geom.Rect{})
	c.Sprite(art.Cup(), place, art.White)
	c.Sprite(art.Heart(), place, art.White)
	c.Begin(window)
	c.Room(geom.Rect{})
	if !kept(art.Cup()) {
		t.Error("the cup was dropped in its own room")
	}
	c.Sprite(art.Heart(), place, art.White)
	c.Rays(500)
	if kept(art.Cup()) || !kept(art.Heart()) {
		t.Errorf("in a new room, the old cup is kept: %v, and this frame's heart: %v", kept(art.Cup()), kept(art.Heart()))
	}
}

func TestTrimmingASpriteLosesNoPixel(t *testing.T) {
	size := image.Pt(90, 90)
	for _, sprite := range []art.Sprite{art.Cup(), art.Confetto(), art.DieFace('L')} {
		trimmed, restored := bake(sprite, keyOf(sprite, size)), image.NewRGBA(image.Rectangle{Max: size})
		draw.Draw(restored, trimmed.Rect, trimmed, trimmed.Rect.Min, draw.Src)
		if !bytes.Equal(restored.Pix, sprite.Bake(size.X, size.Y).Pix) {
			t.Errorf("%v has changed", sprite.Key)
		}
	}
	if height := bake(art.Confetto(), keyOf(art.Confetto(), size)).Rect.Dy(); height > 50 {
		t.Errorf("a scrap of paper half as high as its square keeps %d of %d rows", height, size.Y)
	}
}
