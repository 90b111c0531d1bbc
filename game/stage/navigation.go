package stage

import (
	"slices"

	"lcr/internal/rules"
	"lcr/internal/screen/ui"
)

// Navigation is the screen on show, and the games that can be reached.
type Navigation struct {
	Scene Scene
	// Kits are the games, in the order of their tabs.
	Kits []Kit
	// Closing is set by Quit and by the window's close button, until the frame has ended.
	Closing bool
	// Done ends the program.
	Done bool

	SettingsOpen, languagesOpen bool
	// personal is set while the list of languages is for a person, and not for the window.
	personal    *languageChoice
	settingsTab int
	// rules is the place in the full rules, while How to play shows them.
	rules *ui.Pages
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

// Connected is a scene that may share its game with other computers.
type Connected interface {
	Connected() bool
}

// IsConnected reports whether a scene shares its game with other computers now.
func IsConnected(scene Scene) bool {
	shared, ok := scene.(Connected)
	return ok && shared.Connected()
}

// CloseSettings closes the dialogs that stand over every scene.
func (n *Navigation) CloseSettings() { n.SettingsOpen, n.languagesOpen = false, false }
