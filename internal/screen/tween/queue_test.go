package tween

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

// logged adds one-second steps that write down each call.
func logged(q *Queue, names ...string) *[]string {
	var log []string
	for _, name := range names {
		q.Add(Step{
			Seconds: 1,
			Start:   func() { log = append(log, name+" starts") },
			Tick:    func(t float64) { log = append(log, fmt.Sprint(name, " ", t)) },
			End:     func() { log = append(log, fmt.Sprint(name, " ends, skipped: ", q.Draining())) },
		})
	}
	return &log
}

func TestTimeLeftOverGoesToTheNextStepAndDrainFinishesTheRest(t *testing.T) {
	var q Queue
	log := logged(&q, "a", "b", "c")
	q.Advance(0.5)
	q.Advance(0.75)
	q.Drain()
	want := []string{
		"a starts", "a 0.5", "a 1", "a ends, skipped: false",
		"b starts", "b 0.25", "b 1", "b ends, skipped: true",
		"c starts", "c 1", "c ends, skipped: true",
	}
	if !slices.Equal(*log, want) || q.Busy() || q.Draining() {
		t.Errorf("got %q (busy %v, draining %v), want %q", *log, q.Busy(), q.Draining(), want)
	}
}

func TestIdleOrSkippedTimeIsNotCarriedOver(t *testing.T) {
	var q Queue
	q.Advance(10)
	q.Wait(5)
	q.Drain()
	log := logged(&q, "a")
	q.Advance(0.25)
	if want := []string{"a starts", "a 0.25"}; !slices.Equal(*log, want) {
		t.Errorf("got %q, want %q", *log, want)
	}
}

func TestLengthDoesNotDependOnFrameRate(t *testing.T) {
	for _, rate := range []int{1, 4, 64, 256} {
		var q Queue
		for range 8 {
			q.Wait(0.375)
		}
		frames := 0
		for ; q.Busy(); frames++ {
			q.Advance(1 / float64(rate))
		}
		if frames != 3*rate {
			t.Errorf("three seconds took %d frames at %d a second", frames, rate)
		}
	}
}

func TestStepMayAddAnother(t *testing.T) {
	var q Queue
	done := false
	q.Do(func() { q.Do(func() { done = true }) })
	q.Advance(0)
	if !done {
		t.Error("the added step did not run")
	}
}

func TestEasingsStartAndEndInPlace(t *testing.T) {
	for name, c := range map[string]struct {
		ease     func(float64) float64
		from, to float64
	}{
		"Out": {Out, 0, 1}, "InOut": {InOut, 0, 1}, "Overshoot": {Overshoot, 0, 1}, "Arc": {Arc, 0, 0},
		"Bounce": {Bounce, 1, 0},
	} {
		if from, to := c.ease(0), c.ease(1); math.Abs(from-c.from)+math.Abs(to-c.to) > 1e-9 {
			t.Errorf("%s runs from %v to %v", name, from, to)
		}
	}
}
