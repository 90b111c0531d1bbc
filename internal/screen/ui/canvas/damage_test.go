package canvas

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"lcr/internal/screen/art"
)

// Marks stand on a grid whose cells are wide enough for the damage to be in several parts.
const gridSize, cell = 24, 30

func randomMark(r *rand.Rand) mark {
	x, y := r.IntN(gridSize), r.IntN(gridSize)
	return mark{
		markLook: markLook{
			bounds: image.Rect(x*cell, y*cell, (x+1+r.IntN(4))*cell, (y+1+r.IntN(4))*cell), color: art.Color(r.IntN(2)),
		},
		vertices: []ebiten.Vertex{{ColorA: float32(r.IntN(2))}},
	}
}

// edited adds, drops, swaps or changes a few marks.
func edited(r *rand.Rand, marks []mark) []mark {
	marks = slices.Clone(marks)
	for range 1 + r.IntN(2) {
		i, j := r.IntN(len(marks)), r.IntN(len(marks))
		switch r.IntN(5) {
		case 0:
			marks = slices.Insert(marks, i+r.IntN(2), randomMark(r))
		case 1:
			marks = slices.Delete(marks, i, i+1)
		case 2:
			marks[i], marks[j] = marks[j], marks[i]
		case 3:
			marks[i].color++
		default:
			marks[i].vertices = []ebiten.Vertex{{ColorA: 2}}
		}
	}
	return marks
}

func marksOver(p image.Point, marks []mark) (over []*mark) {
	for i := range marks {
		if p.In(marks[i].bounds) {
			over = append(over, &marks[i])
		}
	}
	return over
}

func TestPixelOutsideTheDamageHasTheSameMarksInTheSameOrder(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	alike := func(a, b *mark) bool { return a.markLook == b.markLook && a.vertices[0] == b.vertices[0] }
	for round := range 500 {
		old := make([]mark, 3+r.IntN(120))
		for i := range old {
			old[i] = randomMark(r)
		}
		if area := damage(old, old); len(area) > 0 {
			t.Fatalf("round %d: an unchanged list damages %v", round, area)
		}
		now := edited(r, old)
		area := damage(old, now)
		for i := range gridSize * gridSize {
			if p := image.Pt(i%gridSize, i/gridSize).Mul(cell); !slices.ContainsFunc(area, p.In) &&
				!slices.EqualFunc(marksOver(p, old), marksOver(p, now), alike) {
				t.Fatalf("round %d: %v changed, outside the damage %v", round, p, area)
			}
		}
	}
}

func TestOneNewMarkDamagesOnlyItself(t *testing.T) {
	at := func(x int) mark { return mark{markLook: markLook{bounds: image.Rect(x, 0, x+1, 1)}} }
	without, with := []mark{at(0), at(9)}, []mark{at(0), at(5), at(9)}
	if added, dropped := damage(without, with), damage(with, without); !slices.Equal(added, region{at(5).bounds}) ||
		!slices.Equal(dropped, added) {
		t.Errorf("adding damages %v and dropping %v, want %v", added, dropped, at(5).bounds)
	}
}

func TestTwoBarsThatMeetAtACornerDoNotDamageWhatIsBetweenThem(t *testing.T) {
	upright, level := image.Rect(0, 0, 100, 700), image.Rect(0, 600, 1200, 700)
	if area := (region{}).add(upright).add(level); slices.ContainsFunc(area, image.Pt(600, 300).In) {
		t.Errorf("the damage is %v", area)
	}
}

func TestScatteredDamageComesInFewPartsThatHoldItAll(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var area region
	var added []image.Rectangle
	for range 60 {
		added = append(added, image.Rect(0, 0, 20, 20).Add(image.Pt(r.IntN(4000), r.IntN(4000))))
		area = area.add(added[len(added)-1])
	}
	for _, speck := range added {
		if len(area) > mostParts || !slices.ContainsFunc(area, speck.In) {
			t.Fatalf("%v, of the damage %v", speck, area)
		}
	}
}

func TestWhatStandsStillAfterManyMovingMarksIsNotDamaged(t *testing.T) {
	still := mark{markLook: markLook{bounds: image.Rect(900, 600, 1000, 700)}}
	confetti := func(y int) (marks []mark) {
		for x := range 200 {
			marks = append(marks, mark{markLook: markLook{bounds: image.Rect(x, y, x+1, y+1)}})
		}
		return append(marks, still)
	}
	if area := damage(confetti(0), confetti(1)); slices.ContainsFunc(area, still.bounds.Overlaps) {
		t.Errorf("the damage is %v", area)
	}
}
