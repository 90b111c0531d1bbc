package results

import (
	"strconv"

	"lcr/game/stage"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// standings shows everyone's place, and reports whether the dialog is still open.
func standings(s *stage.Stage, result Result) bool {
	const mostRows, rowHeight = 7, 64
	count := len(result.Standings)
	columns := min(2, 1+count/(mostRows+1))
	rows := (count + columns - 1) / columns
	body := s.Dialog("standings", result.Prompt, 590+170*float64(columns), 220+rowHeight*float64(min(rows, mostRows)))
	open := !s.CloseButton(&body, s.Say("Back"))
	s.Text(result.Reason, body.CutTop(40, 6), canvas.Quiet(canvas.Body).Centered())
	for i := range result.Standings {
		// Ranks run down the first column, then the second.
		drawPlace(s, body.Cell(i%rows*columns+i/rows, columns, rows, 4), result, i)
	}
	return open
}

// drawPlace draws one line of the standings.
func drawPlace(s *stage.Stage, r geom.Rect, result Result, rank int) {
	place := result.Standings[rank]
	name, note := canvas.Heavy(min(canvas.Lead, r.H*0.46)), canvas.Quiet(min(canvas.Body, r.H*0.33))
	s.Fill(r, 14, art.Well)
	if place.Seat == result.Winner {
		s.Outline(r, 14, 3, art.Gold)
		name, note = name.In(art.Gold), note.In(art.Gold)
	}
	r = r.Pad(10, 2)
	s.Text(strconv.Itoa(rank+1), r.CutLeft(26, 6), name.Right())
	s.Sprite(art.Head(result.Setup.Lineup()[place.Seat.Index()]), r.CutLeft(r.H, 8), art.White)
	if result.Party != nil {
		person := result.Setup.Players[place.Seat.Index()].Person
		wins := r.CutRight(5*note.Size, 6)
		if count := result.Party.Table.Evening.Wins(person); count > 0 {
			s.Text(s.Say("%d wins", count), wins, canvas.Heavy(note.Size).In(art.Gold).Right())
		}
	}
	s.Text(place.Note, r.CutRight(r.W*0.42, 6), note.Right())
	s.Text(place.Name, r, name)
}
