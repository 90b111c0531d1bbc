package lcrtable

import (
	"fmt"
	"testing"

	"lcr/internal/geom"
)

func TestNothingOverlapsOrLeavesTheArea(t *testing.T) {
	// A window is at least 960x720 units, and one side is exactly that.
	windows := []geom.Point{{X: 960, Y: 720}}
	for extra := 40.0; extra < 3000; extra *= 1.5 {
		windows = append(windows, geom.Pt(960+extra, 720), geom.Pt(960, 720+extra))
	}
	for _, window := range windows {
		area := geom.R(20, 60, window.X-40, window.Y-152) // Less the bars.
		for players := 3; players <= 20; players++ {
			l := NewLayout(area, players)
			if len(l.Plates) != players {
				t.Fatalf("%d players in %v have %d plates", players, window, len(l.Plates))
			}
			for _, fault := range faults(&l) {
				t.Errorf("%d players in %v: %s", players, window, fault)
			}
		}
	}
}

func faults(l *Layout) (faults []string) {
	names, things := []string{"the pot"}, []geom.Rect{l.Pot}
	for i := range 3 {
		names = append(names, fmt.Sprint("die ", i+1))
		things = append(things, geom.Around(l.Die(i, 3), l.dieSize, l.dieSize))
	}
	for i, plate := range l.Plates {
		names, things = append(names, fmt.Sprint("seat ", i+1)), append(things, plate)
	}
	for i, r := range things {
		if r.W <= 0 || r.H <= 0 || !l.Area.Has(r.At(0, 0)) || !l.Area.Has(r.At(1, 1)) {
			faults = append(faults, names[i]+" is empty or outside")
		}
		for j := range i {
			if r.Overlaps(things[j]) {
				faults = append(faults, names[i]+" overlaps "+names[j])
			}
		}
	}
	return faults
}

// Someone who faces the centre has the next seat clockwise on their left.
func TestSeatsRunClockwise(t *testing.T) {
	area := geom.R(0, 0, 1240, 568)
	for players := 3; players <= 20; players++ {
		plates := NewLayout(area, players).Plates
		for i, plate := range plates {
			if plate.Center().Sub(area.Center()).Cross(plates[(i+1)%players].Center().Sub(area.Center())) <= 0 {
				t.Errorf("of %d seats, the one after %d is not on its left", players, i+1)
			}
		}
	}
}
