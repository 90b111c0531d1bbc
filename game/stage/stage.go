// Package stage has what every screen shares: the clock, the preferences, the notices, and the common widgets and dialogs.
package stage

import (
	"lcr/audio"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/ui"
	"lcr/internal/speech"
)

// Scene is one screen. Frame handles its input and draws all of it.
type Scene interface {
	Frame(s *Stage)
}

// Stage gathers the parts of the window for a scene's Frame. Each part has one
// job, and code that needs only one part takes that part.
type Stage struct {
	*ui.UI
	Clock
	Navigation
	Identity
	*Preferences
	*Themes
	*Files
	*Notices
	// Shown is the table of the room on show, if it has one.
	Shown *protocol.Table

	Spots Spots
	Jobs  *Jobs
	Sound *audio.Player
	Voice *speech.Voice
}

// InPlay are the options that a game is explained by: its table's if that is on show, or else its start screen's.
func (s *Stage) InPlay(game rules.GameID) rules.Options {
	if s.Shown != nil && s.Shown.Game == game {
		return s.Shown.Options
	}
	options, _ := s.Kit(game).Chosen()
	return options
}

// Play sounds a cue from the middle.
func (s *Stage) Play(c cue.Cue) { s.Sound.Play(c, 0) }

// DemoSeconds is the time that a start screen's demonstration moves on by:
// none under a dialog, with reduced motion, or after a long wait.
func (s *Stage) DemoSeconds() float64 {
	if !s.InFront() || s.Settings.ReducedMotion || !s.Awake() {
		return 0
	}
	return s.Seconds
}
