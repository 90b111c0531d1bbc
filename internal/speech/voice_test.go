package speech_test

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"lcr/internal/speech"
	"lcr/internal/text/lang"
)

// rig is a voice on a fake clock, with an engine that takes some time and a speaker that needs 3 s for a line.
type rig struct {
	*speech.Voice
	t             *testing.T
	delay         time.Duration
	broken, muted atomic.Bool
	made, busy    atomic.Int32
	heard         []string
	until         time.Time
}

func withRig(t *testing.T, delay time.Duration, test func(r *rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := &rig{t: t, delay: delay}
		r.Voice = speech.NewVoice(r.engine, r, func() {})
		r.Update(time.Now())
		defer r.Close()
		test(r)
	})
}

func (r *rig) engine(ctx context.Context, line speech.Line) (speech.Sound, error) {
	r.made.Add(1)
	r.busy.Add(1)
	defer r.busy.Add(-1)
	if r.broken.Load() {
		return speech.Sound{}, errors.New("broken")
	}
	select {
	case <-time.After(r.delay):
		return speech.Sound{Samples: []byte(line.Text)}, nil
	case <-ctx.Done():
		return speech.Sound{}, ctx.Err()
	}
}

func (r *rig) Audible() bool  { return !r.muted.Load() }
func (r *rig) Speaking() bool { return time.Now().Before(r.until) }
func (r *rig) Hush()          { r.until = time.Time{} }

func (r *rig) Speak(sound speech.Sound) {
	r.heard, r.until = append(r.heard, string(sound.Samples)), time.Now().Add(3*time.Second)
}

// pass makes frames for some time. None of them may take any.
func (r *rig) pass(duration time.Duration) {
	for end := time.Now().Add(duration); time.Now().Before(end); {
		time.Sleep(20 * time.Millisecond)
		began := time.Now()
		r.Update(began)
		if took := time.Since(began); took > 0 {
			r.t.Fatalf("a frame waited for %v", took)
		}
	}
}

func (r *rig) wantHeard(lines ...string) {
	r.t.Helper()
	if !slices.Equal(r.heard, lines) {
		r.t.Fatalf("heard %q, want %q", r.heard, lines)
	}
}

func line(text string) speech.Line { return speech.Line{Text: text, Language: "de"} }

func TestLinesTakeTurnsAndANewCallCutsIn(t *testing.T) {
	withRig(t, 100*time.Millisecond, func(r *rig) {
		r.Interrupt(line("call"))
		r.Then(line("win"))
		r.pass(time.Second)
		r.wantHeard("call")
		r.pass(3 * time.Second)
		r.wantHeard("call", "win")
		r.Then(line("question"))
		r.Interrupt(line("roll"))
		r.pass(200 * time.Millisecond)
		r.wantHeard("call", "win", "roll")
		r.Then(line("answered"))
		r.Withdraw()
		r.pass(time.Minute)
		r.wantHeard("call", "win", "roll")
	})
}

func TestASlowVoiceSaysOnlyWhatWasMadeAhead(t *testing.T) {
	withRig(t, 3*time.Second, func(r *rig) {
		r.Prepare([]speech.Line{line("1"), line("2")})
		r.Interrupt(line("late"))
		r.pass(20 * time.Second)
		r.wantHeard()
		made := r.made.Load()
		r.Interrupt(line("2"))
		r.Interrupt(line("1"))
		r.wantHeard("2", "1")
		if r.made.Load() != made {
			r.t.Error("a line was made twice")
		}
	})
}

func TestAHangingVoiceDoesNotPileUpOrDelayClosing(t *testing.T) {
	withRig(t, time.Hour, func(r *rig) {
		r.Prepare([]speech.Line{line("1"), line("2"), line("3")})
		for _, text := range []string{"a", "1", "b", "2", "c"} {
			r.pass(time.Second)
			r.Interrupt(line(text))
			if synctest.Wait(); r.busy.Load() > 2 {
				r.t.Fatalf("%d engines are at work", r.busy.Load())
			}
		}
		began := time.Now()
		r.Close()
		if time.Since(began) > 0 || r.busy.Load() > 0 {
			r.t.Errorf("closing took %v, and left %d at work", time.Since(began), r.busy.Load())
		}
		r.wantHeard()
	})
}

func TestAMissingVoiceIsReportedUntilItIsInstalled(t *testing.T) {
	withRig(t, 0, func(r *rig) {
		r.broken.Store(true)
		r.Prepare([]speech.Line{line("1"), line("2"), line("3")})
		r.pass(time.Minute)
		if !slices.Equal(r.Lacking(), []lang.Language{"de"}) || r.made.Load() != 1 {
			r.t.Fatalf("%q are lacking after %d tries", r.Lacking(), r.made.Load())
		}
		r.broken.Store(false)
		r.Check("de")
		r.pass(time.Second)
		if len(r.Lacking()) > 0 {
			r.t.Errorf("%q are still lacking", r.Lacking())
		}
	})
}

func TestNothingIsMadeWhileMuted(t *testing.T) {
	withRig(t, 0, func(r *rig) {
		r.muted.Store(true)
		r.Prepare([]speech.Line{line("1")})
		r.Interrupt(line("2"))
		r.pass(time.Second)
		if r.made.Load() > 0 {
			r.t.Error("the engine ran")
		}
	})
}
