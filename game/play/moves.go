package play

import (
	"cmp"
	"strconv"

	"lcr/game/stage"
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
	sentences []string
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
			last = cmp.Or(event.Text, last)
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
			m.lines[last].sentences = append(m.lines[last].sentences, event.Text)
		default:
			m.lines = append(m.lines, moveLine{move, event.Seat, []string{event.Text}})
		}
	}
}

// Open reports whether the list is on show.
func (m *Moves) Open() bool { return m.open }

func (m *Moves) button(s *stage.Stage, r geom.Rect) {
	if s.Button(r, ui.Button{ID: "moves", Label: s.Say("Moves"), Key: "l"}) {
		m.open, m.pages = true, ui.Pages{}
	}
}

// Frame shows the list while it is open, newest first. Played counts the moves that the table has shown.
func (m *Moves) Frame(s *stage.Stage, setup table.Setup, played int) {
	if !m.open {
		return
	}
	const perPage = 8
	body := s.Dialog("moves", s.Say("Moves so far"), 860, 680)
	m.open = !s.BackButton(&body, s.Say("Back"))
	strip := body.CutBottom(38, 6)
	first, end := s.Pager(strip, body, "moves", &m.pages, len(m.lines), perPage)
	lineup := setup.Lineup()
	for i := first; i < end; i++ {
		line, row := m.lines[len(m.lines)-1-i], body.Cell(i-first, 1, perPage, 5)
		s.Fill(row, 14, art.Well)
		row = row.Pad(10, 3)
		s.Text(strconv.Itoa(line.move), row.CutLeft(46, 10), canvas.Quiet(canvas.Body).Right())
		head := row.CutLeft(row.H, 10)
		if line.seat != rules.Nobody {
			s.Sprite(art.Head(lineup[line.seat.Index()]), head, art.White)
		}
		s.Text(s.Language.Sentences(line.sentences...), row, canvas.Plain(canvas.Body))
	}
	switch {
	case played == 0:
		s.Text(s.Say("Nobody has moved yet."), body, canvas.Plain(canvas.Lead).Centered())
	case len(m.told) < played:
		strip.CutRight(ui.PagerWidth, 8)
		s.Text(s.Say("Moves made while this screen was away are not listed."), strip, canvas.Quiet(canvas.Small))
	}
}
