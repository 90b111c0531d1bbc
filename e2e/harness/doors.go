package harness

import (
	"strings"

	"lcr/internal/screen/inspect"
)

// Doors are the controls to click first, on a screen that does not show a control but leads to it.
func Doors(s inspect.Screen, id string) []string {
	if _, shown := FindControl(s, id); shown {
		return nil
	}
	for _, doors := range waysTo(id) {
		if _, found := FindControl(s, doors[0]); found {
			return doors
		}
	}
	return nil
}

func waysTo(id string) [][]string {
	switch id {
	case "moves", "people":
		return [][]string{{"pause-more"}, {"pause", "pause-more"}}
	case "auto", "speed", "odds", "mute", "open-host", "other-game":
		return [][]string{{"pause-more"}}
	case "stop-inviting":
		return [][]string{{"pause-more"}, {"more"}}
	case "language":
		return [][]string{{"more"}}
	case "how", "settings", "restart", "menu", "quit":
		return [][]string{{"pause-back"}}
	case "with-bots", "host", "join", "bots":
		return [][]string{{"open-lobby"}}
	}
	if strings.HasPrefix(id, "tab-") {
		return [][]string{{"games"}}
	}
	return nil
}

// Reachable reports whether a control is on a screen, or behind its Doors.
func Reachable(s inspect.Screen, id string) bool {
	_, shown := FindControl(s, id)
	return shown || len(Doors(s, id)) > 0
}
