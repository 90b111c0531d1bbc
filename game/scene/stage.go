// Package scene has what the screens of all games share: the stage they stand
// on, the set-up form, the table's bars, the pause menu and the victory.
package scene

import (
	"math/rand/v2"
	"slices"
	"time"

	"lcr/audio"
	"lcr/internal/cue"
	"lcr/internal/record"
	"lcr/internal/rules"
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
	// Frames counts those stated since the window opened.
	Frames int
	Now    time.Time
	Launch settings.Launch
	// Wake asks for a frame. Any goroutine may call it.
	Wake  func()
	Sound *audio.Player
	Store *store.Store
	// Dice is for the games' dice and nothing else.
	Dice *rand.Rand
	// Settings are what is stored. Speed and Muted are what holds, which a flag may have overridden.
	Settings settings.Settings
	Speed    settings.Speed
	Muted    bool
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

	// Links open from every start screen.
	Links []Link
	// Name is the one that the player goes by online.
	Name string

	Chores  *Chores
	notices []notice
	// saves are the games that can be continued.
	saves                    map[rules.GameID]record.Record
	told                     map[string]bool
	toldOfDisk, settingsOpen bool
}

// Link is a button that opens a screen.
type Link struct {
	ID    ui.ID
	Label string
	Open  func(s *Stage, game rules.GameID)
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

// Play sounds a cue from the middle.
func (s *Stage) Play(c cue.Cue) { s.Sound.Play(c, 0) }

// Volume is how loud cues are, from 0 to 1.
func (s *Stage) Volume() float64 {
	if s.Muted {
		return 0
	}
	share := float64(s.Settings.Volume) / 100
	return share * share // The ear hears a square as even steps.
}

// Lively is the time that a start screen's demonstration moves on by: none under a dialog, or with reduced motion.
func (s *Stage) Lively() float64 {
	if !s.InFront() || s.Settings.ReducedMotion {
		return 0
	}
	return s.Seconds
}

// Instant reports whether animations are skipped.
func (s *Stage) Instant() bool { return s.Speed == settings.Instant }

func (s *Stage) nextSpeed() {
	speeds := settings.Speeds()
	s.setSpeed(speeds[(slices.Index(speeds, s.Speed)+1)%len(speeds)])
}
