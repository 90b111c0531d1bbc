package gametest

import (
	"context"
	"errors"
	"sync/atomic"

	"lcr/internal/speech"
)

// Voice notes what a window says aloud.
type Voice struct {
	// Listening turns the speakers on.
	Listening bool
	// Heard has each line after its language: "es: ¡Hola!".
	Heard []string
	// Missing makes it a system with no voice, and Hangs one whose voice never answers.
	Missing, Hangs atomic.Bool
}

func (v *Voice) engine(ctx context.Context, line speech.Line) (speech.Sound, error) {
	switch {
	case v.Missing.Load():
		return speech.Sound{}, errors.New("there is no voice")
	case v.Hangs.Load():
		<-ctx.Done()
		return speech.Sound{}, ctx.Err()
	default:
		return speech.Sound{Samples: []byte(string(line.Language) + ": " + line.Text)}, nil
	}
}

// Audible is whether the test is listening.
func (v *Voice) Audible() bool { return v.Listening }

// Speak notes a line.
func (v *Voice) Speak(sound speech.Sound) { v.Heard = append(v.Heard, string(sound.Samples)) }

// Speaking is never so: a line takes no time.
func (v *Voice) Speaking() bool { return false }

// Hush has nothing to end.
func (v *Voice) Hush() {}
