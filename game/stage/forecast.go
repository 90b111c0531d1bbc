package stage

import "context"

// Forecast is a figure that is worked out in the background. It may arrive
// more than once, a rough one first.
type Forecast[T any] struct {
	// Value is the latest to arrive, and Ready says whether it answers the latest question.
	Value T
	Ready bool

	question string
	cancel   context.CancelFunc
}

// Ask starts the work, unless the question is the same as last time. Work on an older one is cancelled.
func (f *Forecast[T]) Ask(jobs *Jobs, question string, work func(ctx context.Context, report func(T))) {
	if question == f.question {
		return
	}
	f.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	f.question, f.cancel = question, cancel
	go work(ctx, func(value T) {
		jobs.Post(func() {
			if ctx.Err() == nil {
				f.Value, f.Ready = value, true
			}
		})
	})
}

// Cancel stops the work, and forgets the question.
func (f *Forecast[T]) Cancel() {
	if f.cancel != nil {
		f.cancel()
	}
	f.question, f.Ready = "", false
}
