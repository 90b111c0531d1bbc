package harness

import (
	"fmt"
	"image"
	"strings"

	"lcr/internal/screen/inspect"
)

// Tidy fails if the screen has any of the faults that Untidy lists.
func (w *Window) Tidy() {
	w.tb.Helper()
	if faults := Untidy(w.Screen()); len(faults) > 0 {
		w.fail("the screen is untidy:\n  " + strings.Join(faults, "\n  "))
	}
}

// Untidy lists texts that are cut short or too small, texts and controls that leave the
// window, and those that overlap another of their kind.
func Untidy(s inspect.Screen) []string {
	var faults []string
	var texts, controls []item
	for _, t := range s.Texts {
		if t.Cut {
			faults = append(faults, fmt.Sprintf("text %q is cut", t.Text))
		}
		if t.Size < inspect.SmallestText*float64(min(s.Height, s.Width*3/4)) {
			faults = append(faults, fmt.Sprintf("text %q is only %.0f pixels high", t.Text, t.Size))
		}
		texts = append(texts, item{fmt.Sprintf("text %q", t.Text), rectangle(t.Box)})
	}
	for _, c := range s.Controls {
		controls = append(controls, item{"control " + c.ID, rectangle(c.Box)})
	}
	window := image.Rect(0, 0, s.Width, s.Height)
	faults = append(faults, misplaced(texts, window)...)
	return append(faults, misplaced(controls, window)...)
}

type item struct {
	name string
	area image.Rectangle
}

func misplaced(items []item, window image.Rectangle) []string {
	var faults []string
	for i, a := range items {
		if !a.area.In(window) {
			faults = append(faults, a.name+" leaves the window")
		}
		for _, b := range items[i+1:] {
			if a.area.Overlaps(b.area) {
				faults = append(faults, a.name+" overlaps "+b.name)
			}
		}
	}
	return faults
}

func rectangle(b inspect.Box) image.Rectangle { return image.Rect(b.X, b.Y, b.X+b.W, b.Y+b.H) }
