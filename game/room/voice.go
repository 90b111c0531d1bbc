package room

import (
	"lcr/game/stage"
	"lcr/internal/files/settings"
	"lcr/internal/files/theme"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/speech"
)

// bigScreen reports whether the room is the one that speaks. A guest's window would be an echo.
func (r *Room) bigScreen() bool {
	c := &r.session
	return r.own != nil || c.Local || r.entry.Server != nil || c.Table.Party && c.Creator()
}

// saysEverything reports whether turns, rolls and results are spoken.
func (r *Room) saysEverything(s *stage.Stage) bool {
	return s.Settings.Voice == settings.VoiceEverything && r.bigScreen()
}

// callOut speaks the events of a game of calls. A game of turns speaks in step with its picture instead.
func (r *Room) callOut(s *stage.Stage, m protocol.Message) {
	if s.Settings.Voice == settings.VoiceOff || !r.bigScreen() || s.Kit(m.Table.Game).Style != rules.Calls {
		return
	}
	if m.Table.Phase == protocol.Countdown || m.Table.Phase == protocol.Playing {
		s.Voice.Prepare(pieceLines(s, m.Table))
	}
	for _, e := range m.Events {
		switch {
		case e.Kind == lotto.Called:
			s.Voice.Interrupt(pieceLine(s, m.Table, lotto.Event(e).Piece()))
		case e.Kind == rules.Won && r.saysEverything(s):
			s.Voice.Then(speech.Line{Text: r.session.View.Common().Prompt, Language: s.Language})
			return // The prompt names every winner.
		}
	}
}

func pieceLine(s *stage.Stage, t *protocol.Table, piece int) speech.Line {
	if t.OnPaper() {
		return speech.Line{Text: s.Theme.NumberAndName(piece, s.Language), Language: s.Language}
	}
	return speech.Line{Text: s.Theme.Name(piece, s.Language), Language: s.Language}
}

func pieceLines(s *stage.Stage, t *protocol.Table) []speech.Line {
	lines := make([]speech.Line, theme.Pieces)
	for i := range lines {
		lines[i] = pieceLine(s, t, i+1)
	}
	return lines
}

// sayRoll says what the dice show, as they land.
func (t *turnTable) sayRoll(s *stage.Stage, roll rules.Event) {
	if t.room.saysEverything(s) {
		s.Voice.Interrupt(speech.Line{Text: roll.Text, Language: s.Language})
	}
}

// sayAwaited asks a person for their move, or says who won, once the picture has got there.
func (t *turnTable) sayAwaited(s *stage.Stage, paused bool) {
	view := t.show.View.Common()
	if t.show.Busy() || paused || t.spokenAt == view.Moves+1 {
		return
	}
	t.spokenAt = view.Moves + 1
	switch {
	case !t.room.saysEverything(s):
	case view.Over:
		s.Voice.Then(speech.Line{Text: view.Prompt, Language: s.Language})
	case t.actor().Bot == rules.Person:
		asked := t.asked(s)
		s.Voice.Then(speech.Line{Text: asked.Prompt(t.show.View), Language: asked.Language})
	}
}
