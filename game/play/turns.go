package play

import (
	"cmp"
	"slices"

	"lcr/game/stage"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

// skipGuard is how long presses are ignored after a skip, so that each result is seen.
const skipGuard = 0.6

// Turns is how a game of turns is worked: the caption, and Roll or the choices.
type Turns struct {
	Moves Moves
	// For names the absent player whom a roll at this screen would be made for.
	For string
	// Asked is whose move it is.
	Asked Asked
	// OnBreak is set while the table is paused for everyone.
	OnBreak bool
	// News of the table's people takes the place of what just happened, unless a choice needs the room.
	News    string
	chooser chooser
	// guard is how long presses are still ignored.
	guard float64
}

// Present queues a move on a show, and lists it once it has been seen.
func (t *Turns) Present(show *Show, update table.Update) {
	show.Present(update)
	show.Do(func() { t.Moves.Add(update) })
}

// Retell words the list of moves and the last sentence in another language.
func (t *Turns) Retell(show *Show, game rules.Game, l lang.Language) {
	show.Jump() // What is queued was worded in the old language.
	last := t.Moves.retell(func(events []rules.Event) { game.Tell(events, show.setup.NamesIn(l, events), l) })
	if show.Said != "" { // Otherwise moves were missed, and the last one listed is old.
		show.Said = last
	}
}

// Recall puts the last roll that is listed back on a new board. It does nothing if moves were missed since.
func (t *Turns) Recall(show *Show) {
	board, keeps := show.board.(Keepsake)
	told := t.Moves.told
	if !keeps || len(told) == 0 || told[len(told)-1].number != show.View.Common().Moves {
		return
	}
	for _, move := range slices.Backward(told) {
		if i := slices.IndexFunc(move.events, func(e rules.Event) bool { return e.Kind == rules.Rolled }); i >= 0 {
			board.LeaveRoll(move.events[i], move.number)
			return
		}
	}
}

// Guarded reports whether a result that was skipped to is still being shown.
func (t *Turns) Guarded(s *stage.Stage) bool { return t.guard > 0 && !s.Instant() }

// Frame draws the caption, and Roll or the choices.
// Where the turn is a person's at this screen, it returns their command once they give it.
func (t *Turns) Frame(s *stage.Stage, show *Show, ours bool) (table.Command, bool) {
	t.guard -= s.Seconds
	view := show.View.Common()
	prompt := t.Asked.Prompt(show.View)
	said, awaited := show.Said, prompt
	if show.Busy() || view.Over {
		awaited = ""
	}
	if t.OnBreak {
		awaited = s.Say("Paused for everyone")
	}
	if s.Take("l") {
		t.Moves.Show()
	}
	if ours && t.For == "" && !show.Busy() {
		defer s.SayIn(t.Asked.Language)()
	}
	show.board.Preview(nil)
	var intent rules.Move
	choosing := awaited != "" && ours && len(view.Choices) > 0
	cards, dealt := show.board.(Cards)
	if choosing {
		said = prompt
		if dealt && t.chooser.verb != "" {
			said = cards.AskWhom(s, t.chooser.verb)
		}
		awaited, intent = t.chooser.frame(s, show)
		if t.chooser.refusedFor > 0 {
			awaited = s.Language.Sentences(s.Say("Not that key."), awaited)
		}
	} else {
		t.chooser = chooser{}
		focusRoll(s)
	}
	if !dealt || !choosing {
		intent = cmp.Or(intent, t.rollButton(s, RollPlace(s), show, ours && !choosing))
	}
	if board, ok := show.board.(Captioned); ok {
		t.caption(s, board, said, awaited)
	}
	return table.Command{Seat: view.Turn, Intent: intent, Turn: view.Moves}, intent != ""
}

// RollPlace is where Roll stands.
func RollPlace(s *stage.Stage) geom.Rect {
	foot := s.Bars().Bottom
	return foot.CutRight(164, 0).Pad(0, -4)
}

// caption has a board say its sentence between the corners, and hangs any news under that.
func (t *Turns) caption(s *stage.Stage, board Captioned, said, awaited string) {
	r := geom.R(s.Bounds.X, 2, s.Bounds.W, 74).Pad(s.Bars().Top.X+stage.CornerWidth+8, 0)
	board.DrawCaption(s, r, said, awaited)
	if t.News != "" {
		drawNews(s, t.News, geom.R(r.X, r.Bottom()+8, r.W, 72))
	}
}

// RefuseStray tells a person who is choosing what is allowed, when a key is left over.
func (t *Turns) RefuseStray(s *stage.Stage, show *Show) {
	if !show.Busy() && len(show.View.Common().Choices) > 0 && s.TakeStray() {
		t.chooser.refusedFor = refusal
		s.Play(cue.Refuse)
	}
}

// rollButton finishes the animation if there is one, and only otherwise rolls.
func (t *Turns) rollButton(s *stage.Stage, r geom.Rect, show *Show, ours bool) rules.Move {
	roll := ui.Button{ID: rollID, Label: s.Say("Roll"), Main: true, Silent: true, Mashable: true}
	if t.For != "" && !show.Busy() {
		roll.Hint = s.Say("for %s", t.For)
	}
	if show.Busy() {
		roll.Label = s.Say("Skip")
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

// drawNews hangs a card from the top of some room.
func drawNews(s *stage.Stage, news string, room geom.Rect) {
	style := canvas.Heavy(canvas.Body).In(art.Ink).Centered().AtTop()
	s.NewsCard(s.Measure(news, room, style).Pad(-16, -5))
	s.Text(news, room, style)
}
