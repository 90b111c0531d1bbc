package harness

import (
	"strings"

	"lcr/internal/screen/inspect"
)

// Door is the control to click first, on a screen from which another control is one press away.
func Door(s inspect.Screen, id string) (door string, found bool) {
	if _, shown := FindControl(s, id); shown {
		return "", false
	}
	switch id {
	case "moves", "people":
		door = "pause"
	case "language", "stop-inviting":
		door = "more"
	case "with-bots", "host", "join", "bots":
		door = "open-lobby"
	}
	if strings.HasPrefix(id, "tab-") {
		door = "games"
	}
	_, found = FindControl(s, door)
	return door, found && door != ""
}

// Reachable reports whether a control is on a screen, or behind a Door of it.
func Reachable(s inspect.Screen, id string) bool {
	_, shown := FindControl(s, id)
	_, behind := Door(s, id)
	return shown || behind
}
