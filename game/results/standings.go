package results

import (
	"cmp"
	"math"
	"slices"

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
	s.Layer("standings")
	t := drawPage(s, result.Prompt, cmp.Or(v.story.In(s.Language), result.Reason))
	t.drawTable(podiumDepth - 70)
	board := t.list().Middle(min(t.list().W-20, 1180), t.list().H)
	if len(result.Standings) <= mostInAColumn && len(result.Winners) == 1 {
		t.drawPresenter(board.CutLeft(0.28*board.W, 16), result.figure(result.Winner))
	}
	rows := t.drawScoreboard(board, len(result.Standings))
	bar := t.barHeight(rows[0], result.Standings)
	best := slices.MaxFunc(result.Standings, func(a, b rules.Place) int { return cmp.Compare(a.Merit, b.Merit) })
	for i, row := range rows {
		e := result.entry(i)
		if best.Merit > 0 { // In Lotto nobody may have scored.
			e.bar, e.share = bar, float64(result.Standings[i].Merit)/float64(best.Merit)
		}
		t.drawEntry(row, e)
	}
	v.standingsButtons(s, t.Foot(), result)
}

// barHeight is what the words leave of each row for a bar. They need two lines if any note is too long to follow its name.
func (t picture) barHeight(row geom.Rect, places []rules.Place) float64 {
	const besideWords, least, most = 190, 10, 30
	words := 40.0
	for _, place := range places {
		name := max(nameColumn, t.Width(place.Name, canvas.Heavy(canvas.Body)))
		if name+t.Width(place.Note, canvas.Heavy(canvas.Small)) > row.W-besideWords {
			words = 66
		}
	}
	if row.H-words < least {
		return 0
	}
	return math.Floor(min(most, row.H-words, 0.3*row.H))
}

// drawPresenter has the winner show off the scoreboard, from a stack of chips.
func (t picture) drawPresenter(r geom.Rect, winner render.Figure) {
	t.Glow(r.Inset(-70), art.Lamp.Alpha(0.45))
	winner.Mood, winner.Reach, winner.Lean, winner.Tilt = art.Delighted, 1, 0.05, 0.08
	t.standOnChips(winner, r.At(0.46, 1).Shift(0, -44), math.Round(min(250, 0.82*r.W)), 3, true)
}

// entry is the finisher with an index in the standings.
func (r Result) entry(index int) entry {
	place := r.Standings[index]
	e := entry{card: card{Figure: r.figure(place.Seat), name: place.Name, line: place.Note, ink: art.Sky}, place: place.Rank}
	e.crowned, e.wins = r.Won(place.Seat), r.winsTonight(place.Seat)
	for _, mate := range r.Setup.Players[place.Seat.Index()].Members()[1:] {
		e.mates = append(e.mates, mate.Character)
	}
	return e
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

// winsTonight is how many games of the evening a seat's player has won. A crew's members have each their own.
func (r Result) winsTonight(seat rules.Seat) int {
	if r.Party == nil || len(r.Setup.Players[seat.Index()].Crew) > 1 {
		return 0
	}
	return r.Party.Table.Evening.Wins(r.Setup.Players[seat.Index()].Person)
}
