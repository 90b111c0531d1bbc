package render

import (
	"image"
	"testing"

	"lcr/internal/night/cast"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

func TestTheNarrowestShareHasRoomForItsFigure(t *testing.T) {
	c, err := canvas.New(func() {})
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range lang.All() {
		for _, chance := range []float64{0.001, 0.08, 0.18} {
			c.Begin(image.Pt(800, 600))
			c.Language = language
			Meter(c, geom.R(0, 0, 50, 26), []cast.Character{cast.Fox}, []float64{1}, []float64{chance})
			if len(c.Texts) != 1 || c.Texts[0].Cut {
				t.Errorf("in %s a chance of %g shows as %+v", language, chance, c.Texts)
			}
		}
	}
}
