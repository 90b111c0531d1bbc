package game

import (
	"lcr/internal/night/protocol"
	"lcr/internal/platform"
	"lcr/internal/rules"
)

// inviting is what a restarted program is told if it was letting phones in. Otherwise it is told its game, if any.
const inviting = "inviting"

// restart comes back muted in a new process, as only a new process can open a sound device again.
// Another lobby is not told goodbye, so that the player's seat, and a host's tables, are still there.
func (a *App) restart() error {
	doing := ""
	switch t := a.Party.Session().Table; {
	case a.Party.Connected():
		doing = inviting
	case t.Phase == protocol.Playing:
		doing = string(t.Game)
	}
	a.closeFiles()
	return platform.Restart(doing)
}

// GoOn takes up what the program was doing before it restarted itself.
func (a *App) GoOn(doing string) {
	s := a.Stage
	s.Notify("The sound stopped working, so it is now off.")
	switch {
	case doing == inviting:
		a.Party.Resume(s)
	case doing != "":
		a.Party.Session().Send(protocol.Request{Type: protocol.Continue, Game: rules.GameID(doing)})
	}
}
