package results

import (
	"math"

	"lcr/game/stage"
	"lcr/game/theatre"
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
	const narrowestDrum, mostOnDrums = 152, 8
	s.Layer("standings")
	t := drawPage(s, result.Prompt, result.Reason)
	v.standingsButtons(s, t.Foot(), result)
	count, area := len(result.Standings), t.list()
	if count > min(mostOnDrums, int(area.W/narrowestDrum)) {
		t.drawStands(area, result)
		return
	}
	for i, cell := range drumCells(area, count) {
		t.drawFinisher(cell, result, i)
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
func (t picture) drawFinisher(cell geom.Rect, result Result, index int) {
	place := result.Standings[index]
	c := card{Figure: result.figure(place.Seat), name: place.Name, line: place.Note, ink: art.Ivory}
	c.crowned, c.runnerUp = result.Won(place.Seat), place.Rank > 1
	c.Look = geom.Pt(math.Copysign(1, t.Area.Center().X-cell.Center().X), -0.5)
	height := [...]float64{240, 212, 200, 190}[min(place.Rank, 4)-1]
	if c.crowned {
		c.Mood = art.Delighted
	}
	front := c.drawOnDrum(t.Canvas, cell, height)
	if wins := result.winsTonight(place.Seat); wins > 0 {
		beside := front.CutRight(0.64*front.W, 0)
		theatre.DrawPlaque(t.Canvas, beside.Middle(beside.W, 38), t.Say("%d wins", wins), canvas.Heavy(canvas.Body-2).In(art.Gold))
	}
	theatre.DrawMedal(t.Canvas, front.Center(), geom.Clamp(min(front.W-4, front.H-8), 40, 68), place.Rank)
	t.drawMates(cell.CutBottom(height, 0), result, place.Seat)
}

// drawMates stands the rest of a crew in a row, at the feet of its first member.
func (t picture) drawMates(drum geom.Rect, result Result, seat rules.Seat) {
	const size = 66
	mates := result.Setup.Players[seat.Index()].Members()[1:]
	places := len(mates) + len(mates)%2 // An odd one leaves the middle free.
	for i, mate := range mates {
		f := render.Figure{Who: mate.Character, Bot: mate.Bot != rules.Person}
		feet := theatre.TopOf(drum).Shift((drum.W-size+10)*(float64(i)/float64(places-1)-0.5), 8)
		if seat != result.Winner {
			theatre.DrawOnFeet(t.Canvas, f, feet, size)
			continue
		}
		f.Mood = art.Delighted
		theatre.DrawCrown(t.Canvas, f, theatre.DrawOnFeet(t.Canvas, f, feet, size), 0)
	}
}

// winsTonight is how many games of the evening a seat's player has won. A crew's members have each their own.
func (r Result) winsTonight(seat rules.Seat) int {
	if r.Party == nil || len(r.Setup.Players[seat.Index()].Crew) > 1 {
		return 0
	}
	return r.Party.Table.Evening.Wins(r.Setup.Players[seat.Index()].Person)
}

// drawStands seats a crowd in tiers, with the winner at the top left.
func (t picture) drawStands(area geom.Rect, result Result) {
	const mostInARow, widest, deskHeight = 7, 230, 90
	count := len(result.Standings)
	rows := max(2, (count+mostInARow-1)/mostInARow)
	columns := (count + rows - 1) / rows
	area.H += 16 * float64(rows) // The front of the stage is free.
	width := min(widest, area.W/float64(columns))
	for row := range rows {
		first, end := row*columns, min(count, (row+1)*columns)
		tier := area.Cell(row, 1, rows, 0)
		tier = tier.Middle(width*float64(end-first), tier.H)
		front := tier.CutBottom(deskHeight, 0)
		for index := first; index < end; index++ {
			t.drawSeated(tier.Cell(index-first, end-first, 1, 0), result, index)
		}
		t.drawBalcony(front.Pad(-12, 0))
		for index := first; index < end; index++ {
			t.drawStanding(front.Cell(index-first, end-first, 1, 0).Pad(3, 0).Shift(0, 2), result, index)
		}
	}
}

// drawSeated draws a finisher from the waist up, between their medal and the evening's wins.
func (t picture) drawSeated(cell geom.Rect, result Result, index int) {
	seat, size := result.Standings[index].Seat, math.Round(min(0.8*cell.W, cell.H+6))
	f, square := result.figure(seat), geom.Around(cell.At(0.5, 1).Shift(0, 6-size/2), size, size)
	if result.Won(seat) {
		f.Mood = art.Delighted
		t.Glow(square.Inset(-0.4*size), art.Lamp)
	}
	f.Draw(t.Canvas, square)
	if result.Won(seat) {
		theatre.DrawCrown(t.Canvas, f, square, 0)
	}
	medal := geom.Clamp(0.38*size, 40, 56)
	aside := min(0.5*size+0.3*medal, (cell.W-medal)/2)
	theatre.DrawMedal(t.Canvas, cell.At(0.5, 1).Shift(-aside, -medal/2-3), medal, result.Standings[index].Rank)
	render.Wins(t.Canvas, cell.At(0.5, 1).Shift(aside, -medal/2-6), medal+4, result.winsTonight(seat))
}

// drawStanding draws a finisher's name over how their game went.
func (t picture) drawStanding(r geom.Rect, result Result, index int) {
	place := result.Standings[index]
	drawPlate(t.Canvas, r, art.CharacterColor(result.figure(place.Seat).Who))
	r = r.Inset(5)
	well := r.CutBottom(50, 0)
	t.Fill(well, 13, art.Night)
	note, style := place.Note, canvas.Heavy(geom.Clamp(r.W/8, canvas.Small, 24)/t.TextScale()).Centered()
	if well = well.Pad(2, 0); !t.Fits(note, well, style) {
		note = render.Shortened(t.Canvas, note, well, style)
	}
	t.Text(note, well, style)
	name := canvas.Heavy(canvas.Body / t.TextScale()).In(art.Ink).Centered()
	t.Text(render.Shortened(t.Canvas, place.Name, r, name), r, name)
}
