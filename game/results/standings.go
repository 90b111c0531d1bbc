package results

import (
	"strconv"

	"lcr/game/stage"
	"lcr/internal/play/odds"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// standings shows everyone's place, and leads on to the chart of chances.
func (v *Victory) standings(s *stage.Stage, result Result) {
	const mostInOneColumn, rowHeight, leastRows = 7, 74, 4
	count := len(result.Standings)
	columns := min(2, 1+count/(mostInOneColumn+1))
	rows := (count + columns - 1) / columns
	body := s.Dialog("standings", result.Prompt, 720+220*float64(columns), 230+rowHeight*float64(max(rows, leastRows)))
	v.standingsButtons(s, body.CutBottom(stage.ButtonHeight, 8), result)
	s.Text(result.Reason, body.CutTop(30, 4).Shift(0, -6), canvas.Quiet(canvas.Body).Centered())
	if columns == 1 && result.Winner != rules.Nobody {
		drawOnPlinth(s, body.CutLeft(190, 16), result.figure(result.Winner))
	}
	body = body.Middle(body.W, min(body.H, rowHeight*float64(rows)))
	for i := range result.Standings {
		// Ranks run down the first column, then the second.
		cell := body.Cell(i%rows*columns+i/rows, columns, rows, min(6, 12/float64(rows)))
		drawStanding(s, cell.Pad(3, 0), result, i)
	}
}

func (v *Victory) standingsButtons(s *stage.Stage, r geom.Rect, result Result) {
	if result.Record != nil && odds.Knows(result.Game) {
		r = r.Middle(560, r.H)
		if s.Button(r.CutLeft(300, 16), ui.Button{ID: "chances", Label: s.Say("How it went"), Key: ui.Odds}) {
			v.standingsOpen, v.chartOpen = false, true
		}
	}
	if s.Button(r.Middle(240, r.H), ui.Button{ID: "close", Label: s.Say("Done"), Main: true}) || s.Take(ui.Back) {
		v.standingsOpen = false
	}
}

// drawOnPlinth draws the crowned winner in the middle of a cell.
func drawOnPlinth(s *stage.Stage, cell geom.Rect, f render.Figure) {
	const size = 164
	cell = cell.Middle(cell.W, 290)
	s.Glow(cell.Pad(-24, 0), art.Lamp.Alpha(0.5))
	plinth := cell.CutBottom(56, 0).Pad(14, 0)
	drawBlock(s.Canvas, plinth, art.Gold)
	f.Mood = art.Delighted
	drawCrown(s.Canvas, f, drawOnFeet(s.Canvas, f, plinth.At(0.5, 0).Shift(0, 4), size), 0)
}

// drawStanding draws one line of the standings.
func drawStanding(s *stage.Stage, r geom.Rect, result Result, rank int) {
	place, paper := result.Standings[rank], art.Cream
	if result.Winner != rules.Nobody {
		paper = metal(rank + 1)
	}
	drawPlate(s.Canvas, r, paper)
	size := min(canvas.Lead, r.H*0.52)
	name, note := canvas.Heavy(size).In(art.Ink), canvas.Plain(0.75*size).In(art.Ink)
	r = r.Pad(8, 0)
	s.Text(strconv.Itoa(rank+1), r.CutLeft(max(30, 1.2*size), 2), name.Centered())
	head := min(r.H-4, 60)
	s.Sprite(art.Head(result.figure(place.Seat).Who), r.CutLeft(head, 6).Middle(head, head), art.White)
	if result.Party != nil {
		drawWins(s, &r, result.Party.Table.Evening.Wins(result.Setup.Players[place.Seat.Index()].Person))
	}
	forNote := r
	r.CutRight(s.Text(place.Note, forNote.CutRight(r.W*0.56, 0), note.Right()).W, 6)
	twoLines := geom.R(0, 0, 2*(r.W-canvas.Small), r.H) // Less a letter, which the end of a line may waste.
	s.Text(render.Shortened(s.Canvas, place.Name, twoLines, name), r, name)
}

// drawWins cuts the evening's wins from the end of a line: in words where the line is long enough, or else as a medal.
func drawWins(s *stage.Stage, line *geom.Rect, wins int) {
	if line.W < 400 {
		render.Wins(s.Canvas, line.CutRight(32, 8).Center(), 46, wins)
		return
	}
	well := line.CutRight(120, 10).Middle(120, 56)
	if wins > 0 {
		s.Fill(well, 14, art.Night)
		s.Text(s.Say("Tonight"), well.CutTop(26, -2).Pad(3, 0), canvas.Quiet(canvas.Small).Centered())
		s.Text(s.Say("%d wins", wins), well.Pad(4, 0), canvas.Heavy(canvas.Body).In(art.Gold).Centered())
	}
}
