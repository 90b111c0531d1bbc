package scene

import (
	"strconv"

	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/odds"
	"lcr/internal/record"
	"lcr/internal/rules"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
	"lcr/render"
)

// victoryGuard is how long presses are ignored after a win, so that a child
// mashing the keys still sees it.
const victoryGuard = 1.2

// Victory is the dialog that ends a game.
type Victory struct {
	// Record is the finished game, once it is known, for the chart of chances.
	Record *record.Record

	chances Chances
	charted bool
	age     float64
	won     bool
}

// Standings opens the dialog, and returns the place of its buttons.
func (v *Victory) Standings(s *Stage, view *rules.Overview, reason string) geom.Rect {
	v.age += s.Seconds
	columns := min(2, 1+len(view.Standings)/10)
	rows := (len(view.Standings) + columns - 1) / columns
	body := s.Dialog("victory", view.Prompt, 440+240*float64(columns), 250+min(400, 44*float64(rows)))
	s.Text(reason, body.CutTop(48, 10).Shift(0, -6), canvas.Plain(canvas.Body).Centered())
	buttons := body.CutBottom(ButtonHeight+6, 10)
	for i, place := range view.Standings {
		// Ranks run down the first column, then the second.
		drawPlace(s, body.Cell(i%rows*columns+i/rows, columns, rows, 4), i, place)
	}
	v.won = view.Winner != rules.Nobody
	return buttons
}

// Buttons finishes the dialog, and reports which button was pressed.
func (v *Victory) Buttons(s *Stage, r geom.Rect, again, leave ui.Button) (playAgain, left bool) {
	r = r.Middle(min(r.W, 640), r.H)
	waiting := v.age < victoryGuard && !s.Instant()
	var chart geom.Rect
	if v.Record != nil && odds.Knows(v.Record.Game) {
		chart = r.CutRight(150, 14)
	}
	again.Main, again.Disabled = true, again.Disabled || waiting
	leave.Key, leave.Disabled = ui.Back, waiting
	playAgain = s.Button(r.Cell(0, 2, 1, 14), again)
	left = s.Button(r.Cell(1, 2, 1, 14), leave)
	if chart.W > 0 && s.Button(chart, ui.Button{ID: "chances", Label: "How it went", Key: ui.Odds, Disabled: waiting}) {
		v.charted = true
	}
	if v.charted {
		body := s.Dialog("chances", "How it went", 900, 660)
		v.charted = !s.closeButton(&body, "Back")
		v.chances.Draw(s, body, *v.Record, -1)
	} else if v.won && !s.Settings.ReducedMotion {
		render.Confetti(s.Canvas, v.age)
	}
	return playAgain, left
}

func drawPlace(s *Stage, r geom.Rect, rank int, place rules.Place) {
	name, note := canvas.Plain(canvas.Lead), canvas.Quiet(canvas.Small)
	s.Fill(r, 8, art.Well.Alpha(0.6))
	if rank == 0 {
		s.Outline(r, 8, 2, art.Gold)
		name, note = canvas.Heavy(canvas.Lead).In(art.Gold), note.In(art.Gold)
	}
	r = r.Pad(10, 3)
	s.Text(strconv.Itoa(rank+1), r.CutLeft(26, 8), name.Right())
	s.Text(place.Note, r.CutRight(r.W*0.45, 4), note.Right())
	render.Name(s.Canvas, r, place.Seat.Index(), place.Name, false, name)
}
