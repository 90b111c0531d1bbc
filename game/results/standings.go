package results

import (
	"lcr/game/stage"
	"lcr/internal/play/odds"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// standings is the page of everyone's place, which leads on to the chart of chances.
func (v *Victory) standings(s *stage.Stage, result Result) {
	const mostOnDrums, rowHeight = 5, 84
	s.Layer("standings")
	t := drawPage(s, result.Prompt, result.Reason)
	v.standingsButtons(s, t.foot(), result)
	count, area := len(result.Standings), t.list()
	if count <= mostOnDrums {
		area = area.Middle(min(area.W, 250*float64(count)), area.H)
		for i := range count {
			t.drawFinisher(area.Cell(i, count, 1, 6), result, i)
		}
		return
	}
	rows := (count + 1) / 2
	if rows > 7 { // Two lines of a long name need the front of the stage too.
		area.H += 48
	}
	area = area.Middle(min(area.W, 1180), min(area.H, rowHeight*float64(rows)))
	for i := range count {
		// Ranks run down the first column, then the second.
		drawStanding(s, area.Cell(i%rows*2+i/rows, 2, rows, min(8, 16/float64(rows))).Pad(5, 0), result, i)
	}
}

func (v *Victory) standingsButtons(s *stage.Stage, r geom.Rect, result Result) {
	main, before, _ := footRow(r)
	offersChart := result.Record != nil && odds.Knows(result.Game)
	if offersChart {
		main, before = main.Shift(before.W/2, 0), before.Shift(before.W/2, 0)
	}
	if s.Button(main, ui.Button{ID: "close", Label: s.Say("Done"), Main: true}) || s.Take(ui.Back) {
		v.standingsOpen = false
	}
	chances := ui.Button{ID: "chances", Label: s.Say("How it went"), Key: ui.Odds}
	if offersChart && s.Button(before, chances) {
		v.standingsOpen, v.chartOpen = false, true
	}
}

// drawFinisher stands a player on a drum that is the lower the later their place.
func (t picture) drawFinisher(cell geom.Rect, result Result, rank int) {
	place := result.Standings[rank]
	c := card{Figure: result.figure(place.Seat), name: place.Name, line: place.Note, ink: art.Ivory}
	c.Look, c.crowned = geom.Pt(-1, -0.5), place.Seat == result.Winner
	height := 222 - 16*float64(rank)
	if c.crowned {
		c.Mood = art.Delighted
	}
	front := c.drawOnDrum(t.Canvas, cell, height)
	size := geom.Clamp(front.H-4, 32, 60)
	drawMedal(t.Canvas, front.Center(), size, rank+1)
	if wins := result.winsTonight(place.Seat); wins > 0 {
		line := geom.R(cell.X, t.strip(615, 30).Y, cell.W, 30)
		words := t.Text(t.Say("%d wins", wins), line.Shift(16, 0), canvas.Heavy(canvas.Body-2).In(art.Gold).Centered())
		t.Sprite(art.Trophy(), geom.Around(words.At(0, 0.5).Shift(-20, 0), 30, 30), art.White)
	}
}

// winsTonight is how many games of the evening a seat's player has won.
func (r Result) winsTonight(seat rules.Seat) int {
	if r.Party == nil {
		return 0
	}
	return r.Party.Table.Evening.Wins(r.Setup.Players[seat.Index()].Person)
}

// drawStanding draws one line of the standings.
func drawStanding(s *stage.Stage, r geom.Rect, result Result, rank int) {
	place, paper := result.Standings[rank], art.CharacterColor(result.figure(result.Standings[rank].Seat).Who)
	drawPlate(s.Canvas, r, paper)
	size := min(canvas.Lead, r.H*0.52)
	name, note := canvas.Heavy(size).In(art.Ink), canvas.Plain(0.75*size).In(art.Ink)
	r = r.Pad(8, 0)
	medal := min(r.H-10, 54)
	drawMedal(s.Canvas, r.CutLeft(medal, 2).Center(), medal, rank+1)
	head := min(r.H-2, 76)
	s.Sprite(art.Head(result.figure(place.Seat).Who), r.CutLeft(head, 6).Middle(head, head), art.White)
	if result.Party != nil {
		drawWins(s, &r, result.winsTonight(place.Seat))
	}
	forNote := r
	r.CutRight(s.Text(place.Note, forNote.CutRight(r.W*0.56, 0), note.Right()).W, 6)
	twoLines := geom.R(0, 0, 2*(r.W-canvas.Small), r.H) // Less a letter, which the end of a line may waste.
	s.Text(render.Shortened(s.Canvas, place.Name, twoLines, name), r, name)
}

// drawWins cuts the evening's wins from the end of a line: in words where the line is long enough, or else as a medal.
func drawWins(s *stage.Stage, line *geom.Rect, wins int) {
	if line.W < 400 || line.H < 60 {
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
