package geom

import (
	"slices"
	"testing"
)

func TestAWideBoxTakesWhatItsNeighboursLeave(t *testing.T) {
	row := []Rect{R(0, 0, 100, 10), R(100, 0, 100, 10), R(200, 0, 100, 10)}
	want := []Rect{R(15, 0, 60, 10), R(75, 0, 150, 10), R(225, 0, 60, 10)}
	if got := Spread(row, []float64{60, 150, 60}, 0); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for _, widths := range [][]float64{{60, 100, 60}, {150, 150, 150}} {
		if got := Spread(row, widths, 0); !slices.Equal(got, row) {
			t.Errorf("the widths %v moved the row to %v", widths, got)
		}
	}
}
