package lcrtable

import (
	"testing"

	"lcr/internal/screen/geom"
	"lcr/render"
)

func TestATeeteringDieLooksTheSameWhateverItWillShow(t *testing.T) {
	for _, sides := range []string{"LCR...", "LCRW.."} {
		pose := func(face byte, done, fall float64) render.Die {
			dice := [][6]byte{render.Showing([6]byte([]byte(sides)), face)}
			throw := DuelThrow{Dice: dice, Flown: min(1, done), Teeter: max(0, done-1), Fall: fall}
			return throw.teetering(geom.Pt(-300, -100))
		}
		for _, face := range []byte(sides) {
			for done := 0.0; done <= 2; done += 1.0 / 64 {
				if got, want := pose(face, done, 0), pose('.', done, 0); got != want {
					t.Fatalf("at %g a %c is %+v, but a dot is %+v", done, face, got, want)
				}
			}
			if landed := pose(face, 2, 1); landed.Faces[0] != face || landed.Poise != 0 || landed.Grow != 0 {
				t.Errorf("a %c lands as %+v", face, landed)
			}
		}
	}
}
