package stage

import (
	"slices"

	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

// Navigation is the screen on show, and the screens that can be reached.
type Navigation struct {
	Scene Scene
	// Kits are the games, in the order of their tabs.
	Kits []Kit
	// Invite opens a party to phones, at a game. Links are under More on a start screen.
	Invite func(s *Stage, game rules.GameID)
	Links  []Link
	// StartGame and Continue play a game round this screen.
	StartGame func(s *Stage, setup table.Setup)
	Continue  func(s *Stage, game rules.GameID)
	// Hosted is nil but at a party that a lobby keeps.
	Hosted *Hosted
	// Closing is set for one frame when the user closes the window. A scene
	// that wants to ask first clears it.
	Closing bool
	// Done ends the program.
	Done bool

	SettingsOpen, languagesOpen bool
}

// Link is a button that opens a screen.
type Link struct {
	ID    ui.ID
	Label lang.Text
	Open  func(s *Stage)
}

// Kit finds a game's kit. For no game it gives the first.
func (n *Navigation) Kit(id rules.GameID) Kit {
	i := slices.IndexFunc(n.Kits, func(k Kit) bool { return k.ID == id })
	return n.Kits[max(0, i)]
}

// Closer is a scene that holds something, such as a connection, until it is left.
type Closer interface {
	Close(s *Stage)
}

// Live is a scene that can go on with nobody at the keyboard. The display stays awake while it does.
type Live interface {
	Live() bool
}

// Show leaves the scene on show for another.
func (s *Stage) Show(next Scene) {
	if old, ok := s.Scene.(Closer); ok {
		old.Close(s)
	}
	s.Scene = next
}
