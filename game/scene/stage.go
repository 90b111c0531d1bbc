// Package scene has what the screens of all games share: the stage they stand
// on, the set-up form, the table's bars, the pause menu and the victory.
package scene

import (
	"math/rand/v2"
	"slices"

	"lcr/audio"
	"lcr/internal/cue"
	"lcr/internal/settings"
	"lcr/internal/store"
	"lcr/internal/ui"
)

// Scene is one screen. Frame handles its input and states its picture.
type Scene interface {
	Frame(s *Stage)
}

// Stage is what every scene works with.
type Stage struct {
	*ui.UI
	// Seconds is the time since the last frame.
	Seconds float64
	Sound   *audio.Player
	Store   *store.Store
	// Dice is for the games' dice and nothing else.
	Dice  *rand.Rand
	Speed settings.Speed
	Muted bool
	// Kits are the games, in the order of their tabs.
	Kits []Kit
	// Scene is the screen on show.
	Scene Scene
	// Closing is set for one frame when the user closes the window. A scene
	// that wants to ask first clears it.
	Closing bool
	// Done ends the program.
	Done bool

	Chores  *Chores
	notices []notice
}

// Play sounds a cue from the middle.
func (s *Stage) Play(c cue.Cue) { s.Sound.Play(c, 0) }

// Volume is how loud cues are, from 0 to 1.
func (s *Stage) Volume() float64 {
	if s.Muted {
		return 0
	}
	return 1
}

// Instant reports whether animations are skipped.
func (s *Stage) Instant() bool { return s.Speed == settings.Instant }

func (s *Stage) nextSpeed() {
	speeds := settings.Speeds()
	s.Speed = speeds[(slices.Index(speeds, s.Speed)+1)%len(speeds)]
}
