package flyingboard

import (
	"testing"

	"lcr/internal/screen/geom"
)

// layouts are for windows from 4:3 to 32:9 and upright, with and without the strips under the board.
func layouts() (all []Layout) {
	for _, size := range [][2]float64{{960, 720}, {1152, 720}, {1280, 720}, {1720, 720}, {2560, 720}, {960, 1500}} {
		for _, strips := range []float64{0, 60} {
			all = append(all, NewLayout(Room{Area: geom.R(14, 64, size[0]-28, size[1]-72-strips), Corner: 174}))
		}
	}
	return all
}

// standingOn is a board at rest, with the camera on the first plane.
func standingOn(l *Layout, squares ...int) (*Board, view) {
	b := &Board{}
	for _, square := range squares {
		b.Planes = append(b.Planes, Plane{Crew: make([]Member, 1), Square: square})
	}
	b.CutTo(0)
	b.Pass(10)
	return b, view{l, b.camera.place}
}

func TestEverySquareInReachIsReadableAndClearOfTheDie(t *testing.T) {
	for _, l := range layouts() {
		die := geom.Around(l.dieRest(), l.die, l.die)
		for from := 1; from < squares; from++ {
			_, v := standingOn(&l, from)
			var last geom.Rect
			for square := from; square <= min(from+reach, squares); square++ {
				at, scale := v.ground(square)
				isle := geom.R(at.X-0.45*scale*l.isle, at.Y, 0.9*scale*l.isle, 0.5*scale*l.isle)
				if isle.Union(l.sky).Inset(1).W > l.sky.W || isle.Bottom() > l.strip.Y || isle.Overlaps(last) || isle.Overlaps(die) {
					t.Errorf("in %v, from square %d, square %d is at %v", l.Room.Area, from, square, isle)
				}
				if size := digitShare * scale * l.isle; size < 20 {
					t.Errorf("in %v the number of square %d has size %.1f", l.Room.Area, square, size)
				}
				last = isle
			}
		}
	}
}

func TestPlanesStayApartAndInViewOnSharedAndNeighbouringSquares(t *testing.T) {
	for _, l := range layouts() {
		for _, on := range [][]int{{1, 1, 1, 1}, {2, 1, 1}, {40, 40, 40, 40}, {40, 41, 42, 43}, {40, 42, 42, 42}, {42, 43, 44, 45}, {47, 48, 49, 50}, {50, 50, 50, 50}} {
			b, v := standingOn(&l, on...)
			for i := range b.Planes {
				one := b.flyer(v, i, 0)
				if on[i] >= on[0] && !l.sky.Has(one.At) {
					t.Errorf("in %v plane %d of %v is at %v", l.Room.Area, i, on, one.At)
				}
				for j := range i {
					other := b.flyer(v, j, 0)
					if apart := 2 * one.At.Sub(other.At).Len() / ((one.Scale + other.Scale) * l.piece); apart < 0.85 {
						t.Errorf("on %v planes %d and %d are %.2f of a plane apart", on, j, i, apart)
					}
				}
			}
		}
	}
}

func TestPinsKeepTheOrderOfTheRaceAndStayApartOnTheStrip(t *testing.T) {
	for _, l := range layouts() {
		for _, on := range [][]int{{1, 1, 1, 1}, {100, 99, 99, 98}, {52, 50, 49, 3}, {97, 60, 30, 2}} {
			b, _ := standingOn(&l, on...)
			b.placePins(&l, widestPin)
			for i, p := range b.Planes {
				if !l.strip.Has(p.pin) || i > 0 && b.Planes[i-1].pin.X-p.pin.X < widestPin-0.01 {
					t.Errorf("in %v pin %d of %v is at %v", l.Room.Area, i, on, p.pin)
				}
			}
		}
	}
}

func TestCardsLeaveTheChooserAndTheStripInView(t *testing.T) {
	for _, l := range layouts() {
		b, v := standingOn(&l, 41, 1)
		b.placePins(&l, narrowestPin)
		chooser := geom.Around(b.flyer(v, 0, 0).At, l.piece, l.piece)
		for cards := 1; cards <= 3; cards++ {
			if row := l.Card(0, cards).Union(l.Card(cards-1, cards)); row.Overlaps(chooser) || row.Bottom() > b.Pin(0).Y {
				t.Errorf("in %v %d cards lie at %v", l.Room.Area, cards, row)
			}
		}
	}
}

func TestTheCameraKeepsAPlaneInViewAllTheWayHome(t *testing.T) {
	l := layouts()[0]
	b, _ := standingOn(&l, 95, 1)
	b.Watch(0, Centre)
	p := &b.Planes[0]
	for p.To, p.Motion, p.Moved = 1, Tumble, 0.01; p.Moved < 1; p.Moved += 0.01 {
		b.Pass(0.01)
		if at := b.flyer(view{&l, b.camera.place}, 0, p.Moved).At; !l.sky.Has(at) {
			t.Fatalf("%.2f of the way home the plane is at %v", p.Moved, at)
		}
	}
}
