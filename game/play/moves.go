package play

import (
	"cmp"
	"strconv"

	"lcr/game/stage"
	"lcr/internal/night/cast"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// Moves is the list of what has happened in a game so far.
type Moves struct {
	// told are the moves that the lines were made from.
	told  []toldMove
	lines []moveLine
	open  bool
	pages ui.Pages
}

type toldMove struct {
	number int
	events []rules.Event
}

// moveLine is what one move did to one seat, or to nobody in particular.
type moveLine struct {
	move      int
	seat      rules.Seat
	member    int
	sentences []string
	// dice are the faces that the seat rolled, if it did.
	dice string
}

// Add lists the sentences of a move.
func (m *Moves) Add(update table.Update) {
	move := toldMove{update.View.Common().Moves, update.Events}
	m.told = append(m.told, move)
	m.list(move.number, move.events)
}

// retell lists the moves again as tell words them, and returns the last sentence.
func (m *Moves) retell(tell func([]rules.Event)) (last string) {
	m.lines = nil
	for _, move := range m.told {
		tell(move.events)
		m.list(move.number, move.events)
		for _, event := range move.events {
			last = cmp.Or(event.OnScreen(), last)
		}
	}
	return last
}

func (m *Moves) list(move int, events []rules.Event) {
	for _, event := range events {
		last := len(m.lines) - 1
		switch {
		case event.Text == "":
		case last >= 0 && m.lines[last].move == move && m.lines[last].seat == event.Seat:
			m.lines[last].sentences = append(m.lines[last].sentences, event.OnScreen())
		default:
			m.lines = append(m.lines, moveLine{move: move, seat: event.Seat, member: event.Member, sentences: []string{event.OnScreen()}})
		}
		if event.Kind == rules.Rolled && event.Text != "" {
			m.lines[len(m.lines)-1].dice = string(event.Dice)
		}
	}
}

// Open reports whether the list is on show.
func (m *Moves) Open() bool { return m.open }

// Show opens the list at its newest move.
func (m *Moves) Show() { m.open, m.pages = true, ui.Pages{} }

// Frame shows the list while it is open, newest first. Played counts the moves that the table has shown.
func (m *Moves) Frame(s *stage.Stage, setup table.Setup, played int) {
	if !m.open {
		return
	}
	const perPage = 6
	rows := max(3, min(len(m.lines), perPage))
	body := s.Dialog("moves", s.Say("Moves so far"), 1100, 186+84*float64(rows))
	foot := body.CutBottom(stage.ButtonHeight, 14)
	back := ui.Button{ID: "close", Label: s.Say("Back"), Key: ui.Back}
	m.open = !s.Button(foot.CutLeft(200, 14), back) && !s.Take(ui.Confirm)
	first, end := s.Pager(foot.Pad(0, 5), body, "moves", &m.pages, len(m.lines), perPage)
	for i := first; i < end; i++ {
		m.lines[len(m.lines)-1-i].draw(s, body.Cell(i-first, 1, rows, 8), setup)
	}
	switch {
	case played == 0:
		stage.NothingYet(s, body, cast.Owl, s.Say("Nobody has moved yet."))
	case len(m.told) < played:
		foot.CutRight(ui.PagerWidth, 8)
		s.Text(s.Say("Moves made while this screen was away are not listed."), foot, canvas.Quiet(canvas.Small))
	}
}

func (l moveLine) draw(s *stage.Stage, r geom.Rect, setup table.Setup) {
	const die = 46
	r = s.Paper(r, art.Ivory).Pad(0, -5)
	s.Text(strconv.Itoa(l.move), r.CutLeft(50, 6), canvas.Plain(canvas.Small).In(art.Well).Centered())
	head := r.CutLeft(r.H, 12)
	if l.seat != rules.Nobody {
		player := setup.Players[l.seat.Index()]
		player.Character = setup.Lineup()[l.seat.Index()]
		s.Sprite(art.Head(player.Member(l.member).Character), head, art.White)
	}
	if l.dice != "" {
		felt := r.CutRight(float64(len(l.dice))*(die+4)+12, 10).Pad(0, 4)
		s.Shade(felt, 14, art.FeltLight, art.FeltDark)
		for i, face := range []byte(l.dice) {
			s.Sprite(art.FlatDie(face), felt.Pad(6, 0).Cell(i, len(l.dice), 1, 0).Middle(die, die), art.White)
		}
	}
	s.Text(s.Language.Sentences(l.sentences...), r, canvas.Plain(canvas.Body).In(art.Ink))
}
