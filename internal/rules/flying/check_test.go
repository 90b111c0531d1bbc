package flying_test

import (
	"testing"

	"lcr/internal/rules"
	"lcr/internal/rules/flying"
)

func TestAGameThatIsOverAwaitsNoChoice(t *testing.T) {
	var view flying.View
	view.Over, view.Winner = true, rules.SeatAt(0)
	if err := view.Check(nil); err != nil {
		t.Fatal(err)
	}
	if view.Choosing = true; view.Check(nil) == nil {
		t.Error("a choice with nobody to make it was accepted")
	}
}
