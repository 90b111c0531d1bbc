package flyingboard

import (
	"testing"

	"lcr/internal/screen/geom"
	"lcr/render"
)

// layouts are for windows from 4:3 to 32:9 and upright, with and without the strips under the board.
func layouts() (all []Layout) {
	for _, size := range [][2]float64{{960, 720}, {1152, 720}, {1280, 720}, {1720, 720}, {2560, 720}, {960, 1500}} {
		for _, strips := range []float64{0, 57} {
			area := geom.R(14, 62, size[0]-28, size[1]-74-strips)
			all = append(all, NewLayout(Room{Area: area, TextScale: 1}, Track{}, 4))
		}
	}
	return all
}

func TestSquaresAreReadableAndClearOfEverythingElse(t *testing.T) {
	for _, l := range layouts() {
		area, width := l.Room.Area, l.route.Width
		if l.route.Type < 20 {
			t.Errorf("in %v the numbers have size %.1f", area, l.route.Type)
		}
		for square := 2; square <= squares; square++ {
			place := geom.Around(l.Center(square), width, width)
			if !area.Has(l.Center(square)) || place.Overlaps(l.Legend) || place.Overlaps(l.Plates[0]) {
				t.Errorf("in %v square %d is at %v", area, square, place)
			}
			for other := square + 2; other <= squares; other++ {
				if l.Center(other).Sub(l.Center(square)).Len() < width {
					t.Errorf("in %v squares %d and %d overlap", area, square, other)
				}
			}
		}
	}
}

func TestPlanesStayApartOnASharedSquare(t *testing.T) {
	alone := make([]Member, 1)
	for _, l := range layouts() {
		for _, square := range []int{1, 40} {
			b := Board{Planes: []Plane{{Crew: alone, Square: square}, {Crew: alone, Square: square}, {Crew: alone, Square: square}, {Crew: alone, Square: square}}}
			for i := range b.Planes {
				for j := range i {
					one, other := b.flyer(&l, i, 0), b.flyer(&l, j, 0)
					if apart := one.At.Sub(other.At).Len() / (one.Scale * l.piece); apart < 0.85 {
						t.Errorf("on square %d planes %d and %d are %.2f of a plane apart", square, j, i, apart)
					}
				}
			}
		}
	}
}

func TestPlanesStayApartOnNeighbouringSquares(t *testing.T) {
	alone := make([]Member, 1)
	for _, l := range layouts() {
		for square := 2; square < squares; square++ {
			b := Board{Planes: []Plane{{Crew: alone, Square: square}, {Crew: alone, Square: square + 1}}}
			if apart := b.flyer(&l, 0, 0).At.Sub(b.flyer(&l, 1, 0).At).Len() / l.piece; apart < 0.85 {
				t.Errorf("in %v the planes on square %d and the next are %.2f of a plane apart", l.Room.Area, square, apart)
			}
		}
	}
}

func TestCardsLeaveEveryPlaneInView(t *testing.T) {
	alone := make([]Member, 1)
	for _, l := range layouts() {
		for square := 2; square < squares; square++ {
			planes := []Plane{{Crew: alone, Square: square, ToPlay: true}, {Crew: alone, Square: 1}, {Crew: alone, Square: 1 + square*7%99}, {Crew: alone, Square: 1 + (square+22)%99}}
			verbs, rivals := l.Card(0, 2, planes).Union(l.Card(1, 2, planes)), l.RivalCard(0, 3).Union(l.RivalCard(2, 3))
			for i, plane := range planes {
				at, _ := l.parked(planes, i, plane.Square)
				if body := geom.Around(at, 0.5*l.piece, 0.5*l.piece); verbs.Overlaps(body) || rivals.Overlaps(body) {
					t.Errorf("in %v the cards hide square %d", l.Room.Area, plane.Square)
				}
			}
		}
	}
}

func TestTheDieRestsBesideItsPlaneAndHidesNothingThatMatters(t *testing.T) {
	alone := make([]Member, 1)
	for _, l := range layouts() {
		for square := 1; square < squares; square++ {
			b := Board{Planes: []Plane{{Crew: alone, Square: square}, {Crew: alone, Square: 1}}}
			throw := b.NewThrow(0, render.Die{})
			rest := throw.rest(&l)
			die := geom.Around(rest, l.die, l.die)
			far, fromRival := rest.Sub(throw.stood(&l, 0)).Len(), rest.Sub(throw.stood(&l, 1)).Len()
			if !l.Track.Has(rest) || far > 1.7*l.piece || min(far, fromRival) < 0.7*l.piece {
				t.Errorf("in %v the die of square %d rests at %v", l.Room.Area, square, rest)
			}
			for other := 1; other <= squares; other++ {
				if die.Has(l.Center(other)) {
					t.Errorf("in %v the die of square %d hides square %d", l.Room.Area, square, other)
				}
			}
		}
	}
}
