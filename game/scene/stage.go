// Package scene has what the screens of all games share: the stage they stand
// on, the set-up form, the table's bars, the pause menu and the victory.
package scene

import (
	"math/rand/v2"
	"slices"
	"time"

	"lcr/audio"
	"lcr/internal/cue"
	"lcr/internal/settings"
	"lcr/internal/store"
	"lcr/internal/theme"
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
	Now     time.Time
	Launch  settings.Launch
	// Wake asks for a frame. Any goroutine may call it.
	Wake  func()
	Sound *audio.Player
	Store *store.Store
	// Dice is for the games' dice and nothing else.
	Dice  *rand.Rand
	Speed settings.Speed
	Muted bool
	// Theme has Lotto's pictures, and ThemeName says where they are from.
	Theme     *theme.Theme
	ThemeName string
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

// Closer is a scene that holds something, such as a connection, until it is left.
type Closer interface {
	Close(s *Stage)
}

// Show leaves the scene on show for another.
func (s *Stage) Show(next Scene) {
	if old, ok := s.Scene.(Closer); ok {
		old.Close(s)
	}
	s.Scene = next
}

// UseTheme loads a theme off the frame's path. One that is refused is explained, and the old one stays.
func (s *Stage) UseTheme(name string) {
	s.ThemeName = name
	s.Chores.Add(func() func() {
		loaded, err := theme.Open(name)
		if err != nil {
			return func() { s.Notify("That theme cannot be used: " + err.Error() + ".") }
		}
		return func() { s.Theme = loaded }
	})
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
