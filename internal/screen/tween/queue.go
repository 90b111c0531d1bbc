// Package tween plays animations one after another on a clock that its owner drives.
package tween

// Step is one animation. Any of its functions may be nil.
type Step struct {
	Seconds float64
	Start   func()
	// Tick gets the share done, and always gets 1 before End.
	Tick func(t float64)
	End  func()
}

// Queue is the picture's to-do list. The state is ahead of it: not advancing
// the queue pauses the picture, draining it skips, and dropping it restarts.
type Queue struct {
	// Calm shows each step as it ends, for as long as it would take: no motion, and the same time to read.
	Calm bool

	steps    []Step
	started  bool
	elapsed  float64
	draining bool
}

// Add puts a step at the end.
func (q *Queue) Add(step Step) { q.steps = append(q.steps, step) }

// Do calls f when the steps before it are done.
func (q *Queue) Do(f func()) { q.Add(Step{End: f}) }

// Wait holds the queue for a moment.
func (q *Queue) Wait(seconds float64) { q.Add(Step{Seconds: seconds}) }

// Seconds is how long all the steps take.
func (q *Queue) Seconds() float64 { return length(q.steps) }

// Fit calls add, and then stretches or squeezes the steps that it added to take some seconds in all.
func (q *Queue) Fit(seconds float64, add func()) {
	first := len(q.steps)
	add()
	added := q.steps[first:]
	total := length(added)
	if total == 0 {
		q.Wait(seconds)
		return
	}
	for i := range added {
		added[i].Seconds *= seconds / total
	}
}

func length(steps []Step) (seconds float64) {
	for _, step := range steps {
		seconds += step.Seconds
	}
	return seconds
}

// Busy reports whether any step is left.
func (q *Queue) Busy() bool { return len(q.steps) > 0 }

// Draining reports whether the steps are being skipped, and so should be silent.
func (q *Queue) Draining() bool { return q.draining }

// Advance plays the queue for some time. What one step leaves over goes to the
// next, so that the total does not depend on the frame rate.
func (q *Queue) Advance(seconds float64) {
	q.elapsed += seconds
	for q.Busy() {
		step := q.steps[0]
		if !q.started && step.Start != nil {
			step.Start()
		}
		q.started = true
		if q.elapsed < step.Seconds && !q.draining {
			if q.Calm {
				step.tick(1)
			} else {
				step.tick(q.elapsed / step.Seconds)
			}
			return
		}
		q.steps, q.started, q.elapsed = q.steps[1:], false, q.elapsed-step.Seconds
		step.tick(1)
		if step.End != nil {
			step.End()
		}
	}
	q.elapsed = 0
}

// Drain finishes every step at once.
func (q *Queue) Drain() {
	q.draining = true
	q.Advance(0)
	q.draining = false
}

func (s Step) tick(t float64) {
	if s.Tick != nil {
		s.Tick(t)
	}
}
