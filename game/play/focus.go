package play

import (
	"slices"
	"strings"

	"lcr/game/stage"
	"lcr/internal/screen/ui"
)

const rollID ui.ID = "roll"

// How the ids of a decision's controls begin.
const (
	choicePrefix = "choice-"
	rivalPrefix  = "rival-"
)

func isChoice(id ui.ID) bool {
	return strings.HasPrefix(string(id), choicePrefix) || strings.HasPrefix(string(id), rivalPrefix)
}

// steer keeps the arrow keys going round some controls, or one too many and Enter would pause the game for everyone.
// Tab still leads to the corners, and there the arrows work as anywhere.
func steer(s *stage.Stage, ids []ui.ID) {
	focused := s.Focused()
	if focused != "" && focused != rollID && !isChoice(focused) {
		return
	}
	at := slices.Index(ids, focused)
	switch {
	case s.Take(ui.Right) || s.Take(ui.Down):
		s.Focus(ids[(at+1)%len(ids)])
	case s.Take(ui.Left) || s.Take(ui.Up):
		s.Focus(ids[(max(at, 0)+len(ids)-1)%len(ids)])
	}
}

// focusRoll gives Roll the keyboard once a choice is over, and keeps the arrow keys there.
func focusRoll(s *stage.Stage) {
	if isChoice(s.Focused()) {
		s.Focus(rollID)
	}
	steer(s, []ui.ID{rollID})
}
