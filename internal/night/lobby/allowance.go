package lobby

import "time"

// allowance limits how often something is done: most at once, and then one in every such time.
// The zero value has counted none.
type allowance struct {
	// forgiven is when those counted so far will all have been forgotten.
	forgiven time.Time
}

func (a *allowance) spent(now time.Time, most int, every time.Duration) bool {
	return a.forgiven.After(now.Add(time.Duration(most-1) * every))
}

func (a *allowance) count(now time.Time, every time.Duration) {
	if a.forgiven.Before(now) {
		a.forgiven = now
	}
	a.forgiven = a.forgiven.Add(every)
}
