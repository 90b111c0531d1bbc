package results

import (
	"fmt"

	"lcr/game/play"
	"lcr/game/stage"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// replay is a recorded game on show.
type replay struct {
	record  record.Record
	kit     stage.Kit
	back    stage.Scene
	boards  play.Boards
	board   play.Board
	scores  *render.Chart
	chances chanceChart

	table *table.Table
	show  *play.Show
	// at is how many moves the table has played.
	at                int
	chart             chartKind
	playing, stepping bool
	// stillFor is how long the picture has been still.
	stillFor float64
}

// chartKind says which chart stands in the place of the board.
type chartKind int

const (
	noChart chartKind = iota
	scoresChart
	oddsChart
)

func (w *replay) tableAt(move int) (*table.Table, error) {
	part := w.record
	part.Moves = part.Moves[:move]
	return table.Replay(part, nil)
}

// seek shows the position after some moves, with the last of them as it ended.
func (w *replay) seek(s *stage.Stage, move int) {
	w.at = max(0, move-1)
	w.table, _ = w.tableAt(w.at) // Every move has been checked.
	w.table.Speak(s.Language)
	if w.board == nil {
		w.board = w.boards[w.kit.ID](w.table.Setup())
	}
	w.show = play.NewShow(s, w.board, w.table.Setup(), w.table.View())
	if move > 0 {
		w.step()
		w.show.Jump()
	}
}

func (w *replay) step() {
	if w.at < len(w.record.Moves) {
		update, _ := w.table.Apply(w.record.Moves[w.at])
		w.at++
		w.show.Present(update)
	}
}

// Live reports whether the replay is running.
func (w *replay) Live() bool { return w.playing }

func (w *replay) Frame(s *stage.Stage) {
	s.Layer("replay")
	w.advance(s)
	bars := s.Bars()
	area := bars.Board
	area.CutTop(bars.Top.H, 8)
	deck := s.Bounds.Pad(14, 8)
	deck = deck.CutBottom(92, 0)
	area.H = deck.Y - 6 - area.Y
	if w.chart == noChart {
		w.show.DrawBoard(s, area)
	} else {
		s.Room(geom.Rect{})
		s.Panel(area.Pad(0, 6))
		r := area.Inset(24)
		cursor := float64(w.at) / float64(max(1, len(w.record.Moves)))
		if w.chart == scoresChart {
			w.scores.Draw(s.Canvas, r, cursor, s.Over)
		} else {
			w.chances.Draw(s, r, w.record, cursor)
		}
	}
	s.Panel(geom.R(deck.X, deck.Y-6, deck.W, deck.H+12))
	w.bottomBar(s, deck.Pad(22, 14))
	w.topBar(s, bars.Top)
}

func (w *replay) advance(s *stage.Stage) {
	switch {
	case w.show.Busy():
		w.stillFor = 0
		if w.playing || w.stepping {
			w.show.Run()
		}
	case w.at == len(w.record.Moves):
		w.playing = false
	case w.playing:
		w.stillFor += s.Seconds * s.Settings.Speed.Rate()
		if play.PausedEnough(s, w.stillFor) {
			w.step()
			w.show.Run()
		}
	}
}

func (w *replay) topBar(s *stage.Stage, r geom.Rect) {
	if s.Button(r.CutRight(110, 8), ui.Button{ID: "back", Label: s.Say("Back"), Key: ui.Back}) {
		s.Sound.Stop()
		s.Show(w.back)
	}
	s.MuteButton(r.CutRight(r.H, 8))
	s.SpeedButton(r.CutRight(150, 8))
	if w.scores != nil {
		play.OddsButton(s, r.CutRight(120, 8))
		w.chartButton(s, r.CutRight(210, 8), scoresChart, w.scores.Title)
		w.chartButton(s, r.CutRight(210, 8), oddsChart, "Odds")
	}
	if r.W > 200 { // In a narrow window the buttons take the whole bar.
		title := canvas.Title(canvas.Heading)
		title.Align = 0
		s.Text(s.Say(w.kit.Title), r, title)
	}
}

// chartButton shows a chart, or the board again if that chart is on show.
func (w *replay) chartButton(s *stage.Stage, r geom.Rect, chart chartKind, title lang.Text) {
	b := ui.Button{ID: ui.ID(fmt.Sprint("chart-", chart)), Label: s.Say("%s chart", title), Selected: w.chart == chart}
	if !s.Button(r, b) {
		return
	}
	if b.Selected {
		w.chart = noChart
	} else {
		w.chart = chart
	}
}

func (w *replay) bottomBar(s *stage.Stage, r geom.Rect) {
	moves := len(w.record.Moves)
	buttons := r.CutLeft(3*r.H+12, 10)
	r = r.Pad(14, 2)
	said := w.show.Said
	if said == "" {
		said = w.show.View.Common().Prompt
	}
	line, style := r.CutTop(34, 0).Pad(0, -4).Shift(0, -2), canvas.Heavy(canvas.Body).Outlined().Centered()
	if !s.Fits(said, line, style) { // The longest sentences take two lines.
		line = line.Pad(0, -4).Shift(0, -4)
	}
	s.Text(said, line, style)
	s.Text(s.Say("%d of %d", w.at, moves), r.CutRight(150, 6), canvas.Heavy(canvas.Small).Outlined().Right())
	if to := s.Slider(r, "scrubber", w.at, moves, max(1, moves/20)); to != w.at {
		w.seek(s, to)
	}
	stepBack := ui.Button{
		ID: "step-back", Label: s.Say("Step back"), Sign: art.SignPrevious, SignOnly: true, Key: ui.Left,
		Disabled: w.at == 0,
	}
	if s.Button(buttons.Cell(0, 3, 1, 6), stepBack) {
		w.playing = false
		w.seek(s, w.at-1)
	}
	toggle := ui.Button{ID: "play", Label: s.Say("Play (a replay)"), Sign: art.SignPlay, SignOnly: true, Main: true}
	if w.playing {
		toggle.Label, toggle.Sign = s.Say("Pause"), art.SignPause
	}
	if s.Button(buttons.Cell(1, 3, 1, 6), toggle) || s.Focused() == "" && s.Take(ui.Space) {
		w.playing, w.stepping = !w.playing, false
		if w.at == moves && !w.show.Busy() {
			w.seek(s, 0)
		}
	}
	step := ui.Button{
		ID: "step", Label: s.Say("Step"), Sign: art.SignNext, SignOnly: true, Key: ui.Right, Disabled: w.at == moves,
	}
	if s.Button(buttons.Cell(2, 3, 1, 6), step) {
		w.playing, w.stepping = false, true
		w.show.Jump()
		w.step()
	}
}
