package harness

import (
	"slices"
	"testing"

	"lcr/internal/screen/inspect"
)

func TestUntidyNamesEachFaultAndAllowsTouching(t *testing.T) {
	at := func(x, y int) inspect.Box { return inspect.Box{X: x, Y: y, W: 10, H: 10} }
	got := Untidy(inspect.Screen{
		Width: 100, Height: 100,
		Texts: []inspect.Text{
			{Box: at(0, 0), Text: "a", Size: 3}, {Box: at(10, 0), Text: "b", Size: 3}, {Box: at(19, 9), Text: "c", Size: 2},
			{Box: at(91, 0), Text: "d", Size: 3}, {Box: at(90, 90), Text: "e", Size: 3, Cut: true},
		},
		Controls: []inspect.Control{{Box: at(0, 0), ID: "x"}, {Box: at(5, -1), ID: "y"}},
	})
	want := []string{
		`text "c" is only 2 pixels high`, `text "e" is cut`, `text "b" overlaps text "c"`, `text "d" leaves the window`,
		"control x overlaps control y", "control y leaves the window",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
