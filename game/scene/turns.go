package scene

import (
	"lcr/internal/geom"
	"lcr/internal/rules"
	"lcr/internal/table"
	"lcr/internal/ui"
)

// skipGuard is how long presses are ignored after a skip, so that each result is seen.
const skipGuard = 0.6

// Turns is the bottom bar of a game of turns: the sentence, and Roll or the choices.
type Turns struct {
	chooser chooser
	// guard is how long presses are still ignored.
	guard float64
}

// Guarded reports whether a result that was skipped to is still being shown.
func (t *Turns) Guarded(s *Stage) bool { return t.guard > 0 && !s.Instant() }

// Frame draws the bar. Where the turn is a person's at this screen, it returns their command once they give it.
func (t *Turns) Frame(s *Stage, r geom.Rect, show *Show, ours bool) (table.Command, bool) {
	t.guard -= s.Seconds
	view := show.View.Common()
	awaited := view.Prompt
	var intent rules.Move
	if show.Busy() || view.Over {
		awaited = ""
	}
	show.board.Preview(nil)
	if awaited != "" && ours && len(view.Choices) > 0 {
		var allowed string
		allowed, intent = t.chooser.frame(s, &r, show)
		if t.chooser.refused || t.chooser.verb != "" {
			awaited = allowed
		}
	} else {
		t.chooser = chooser{}
		intent = t.rollButton(s, r.CutRight(190, 10), show, ours)
	}
	s.Sentence(r, show.Said, awaited)
	return table.Command{Seat: view.Turn, Intent: intent, Turn: view.Moves}, intent != ""
}

// RefuseStray tells a person who is choosing what is allowed, when a key is left over.
func (t *Turns) RefuseStray(s *Stage, show *Show) {
	if !show.Busy() && len(show.View.Common().Choices) > 0 {
		t.chooser.refuseStray(s)
	}
}

// rollButton finishes the animation if there is one, and only otherwise rolls.
func (t *Turns) rollButton(s *Stage, r geom.Rect, show *Show, ours bool) rules.Move {
	roll := ui.Button{ID: "roll", Label: "Roll", Hint: "Space", Main: true, Silent: true}
	if show.Busy() {
		roll.Label = "Skip"
	}
	roll.Disabled = show.View.Common().Over || !show.Busy() && !ours
	pressed := s.Button(r, roll) || s.Focused() == "" && s.Take(ui.Space)
	switch {
	case !pressed || roll.Disabled || t.Guarded(s):
	case show.Busy():
		show.Drain()
		t.guard = skipGuard
	default:
		return table.Roll
	}
	return ""
}
