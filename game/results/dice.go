package results

import (
	"lcr/game/stage"
	"lcr/internal/files/stats"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// drawFairDice draws a row for each kind of die, with the people's throws beside the bots'.
func drawFairDice(s *stage.Stage, r geom.Rect, dice []stats.Die) {
	legend := s.Say("People and bots throw the same dice.") + "\n" +
		s.Say("Each bar is how often a face came up; the white line is what a fair die gives in the long run.")
	s.Text(legend, r.CutBottom(72, 4), canvas.Quiet(canvas.Small).Centered())
	if len(dice) == 0 {
		s.Text(s.Say("No dice have been thrown yet."), r, canvas.Quiet(canvas.Lead).Centered())
	}
	for i, die := range dice {
		row := r.Cell(i, 1, len(dice), 10)
		drawThrows(s, row.Cell(0, 2, 1, 14), s.Say("%s, people", die.Title), die, die.People, art.Gold)
		drawThrows(s, row.Cell(1, 2, 1, 14), s.Say("%s, bots", die.Title), die, die.Bots, art.Sky)
	}
}

func drawThrows(s *stage.Stage, r geom.Rect, title string, die stats.Die, throws stats.Throws, color art.Color) {
	s.Well(r)
	r = r.Pad(12, 6)
	heading := r.CutTop(28, 0)
	s.Text(s.Say("%d thrown", throws.Total), heading.CutRight(160, 4), canvas.Quiet(canvas.Small).Right())
	s.Text(title, heading, canvas.Heavy(canvas.Body))
	if throws.Total == 0 {
		s.Text(throws.Verdict.In(s.Language), r, canvas.Quiet(canvas.Body).Centered())
		return
	}
	s.Text(throws.Verdict.In(s.Language), r.CutBottom(min(70, r.H*0.3), 2), canvas.Plain(canvas.Small).Centered())
	share := func(face int) float64 { return float64(throws.Counts[face]) / float64(throws.Total) }
	tallest := 0.0
	for i, face := range die.Faces {
		tallest = max(tallest, face.Expected*1.2, share(i))
	}
	icon := geom.Clamp(r.H/6, 26, 48)
	for i, face := range die.Faces {
		cell := r.Cell(i, len(die.Faces), 1, 4)
		s.Text(s.Say("%d", throws.Counts[i]), cell.CutBottom(22, 0), canvas.Plain(canvas.Small).Centered())
		s.Sprite(art.FlatDie(face.Face[0]), cell.CutBottom(icon, 3).Middle(icon, icon), art.White)
		cell = cell.Middle(cell.W*0.7, cell.H)
		height := cell.H * share(i) / tallest
		s.Shade(geom.R(cell.X+5, cell.Bottom()-height, cell.W-10, height), 6, color.Mix(art.White, 0.3), color)
		s.Fill(geom.R(cell.X, cell.Bottom()-cell.H*face.Expected/tallest-1, cell.W, 2.5), 0, art.White)
	}
}
