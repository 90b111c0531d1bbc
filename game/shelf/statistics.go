package shelf

import (
	"fmt"
	"strconv"

	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/rules"
	"lcr/internal/stats"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
)

// statistics has two pages: the wins, and the dice.
type statistics struct {
	back         scene.Scene
	stats        stats.Stats
	loaded, dice bool
	pages, night ui.Pages
}

// OpenStatistics shows what the history adds up to.
func OpenStatistics(s *scene.Stage, _ rules.GameID) {
	page := &statistics{back: s.Scene}
	s.Show(page)
	s.Chores.Add(func() func() {
		entries, notice := s.Store.History()
		sums := stats.Of(entries)
		return func() {
			page.stats, page.loaded = sums, true
			s.NotifyOnce(notice)
		}
	})
}

func (p *statistics) Frame(s *scene.Stage) {
	bar, body := page(s, "statistics", "Statistics", p.back)
	if s.Button(bar.CutLeft(120, 8), ui.Button{ID: "wins", Label: "Wins", Selected: !p.dice}) {
		p.dice = false
	}
	if s.Button(bar.CutLeft(120, 8), ui.Button{ID: "fair-dice", Label: "Fair dice", Selected: p.dice}) {
		p.dice = true
	}
	switch {
	case p.stats.Games == 0:
		empty(s, body, p.loaded)
	case p.dice:
		p.fairDice(s, body)
	default:
		evening := body.CutRight(body.W*0.38, 28)
		p.table(s, body, "all", "All games", &p.pages, p.stats.Players)
		p.table(s, evening, "evening", "Last evening", &p.night, p.stats.Evening)
	}
}

func (p *statistics) table(s *scene.Stage, r geom.Rect, id ui.ID, title string, pages *ui.Pages, tallies []stats.Tally) {
	const pitch = 38
	heading := r.CutTop(32, 4)
	s.Text(title, heading, canvas.Heavy(canvas.Lead).In(art.Gold))
	line := func(row geom.Rect, style canvas.Type, name, game, games, wins string) {
		row = row.Pad(10, 1)
		s.Text(wins, row.CutRight(56, 4), style.Right())
		s.Text(games, row.CutRight(60, 4), style.Right())
		if row.W > 280 {
			s.Text(game, row.CutRight(120, 4), style)
		}
		s.Text(name, row, style)
	}
	line(r.CutTop(26, 0), canvas.Quiet(canvas.Small), "Name", "Game", "Games", "Wins")
	first, end := s.Pager(heading, r, id, pages, len(tallies), int(r.H/pitch))
	for _, t := range tallies[first:end] {
		row := r.CutTop(pitch-3, 3)
		s.Fill(row, 8, art.Well.Alpha(0.5))
		line(row, canvas.Plain(canvas.Body), t.Name, s.Kit(t.Game).Tab, strconv.Itoa(t.Games), strconv.Itoa(t.Wins))
	}
}

func (p *statistics) fairDice(s *scene.Stage, r geom.Rect) {
	s.Text("People and bots throw the same dice. Each bar is how often a face came up; the white line is what a fair die gives in the long run.", r.CutBottom(42, 4), canvas.Quiet(canvas.Small).Centered())
	if len(p.stats.Dice) == 0 {
		s.Text("No dice have been thrown yet.", r, canvas.Quiet(canvas.Lead).Centered())
	}
	for i, die := range p.stats.Dice {
		row := r.Cell(i, 1, max(2, len(p.stats.Dice)), 10)
		drawThrows(s, row.Cell(0, 2, 1, 14), die.Title+", people", die, die.People, art.Gold)
		drawThrows(s, row.Cell(1, 2, 1, 14), die.Title+", bots", die, die.Bots, art.SeatColor(1))
	}
}

func drawThrows(s *scene.Stage, r geom.Rect, title string, die stats.Die, throws stats.Throws, color art.Color) {
	s.Fill(r, 10, art.Well.Alpha(0.5))
	r = r.Pad(12, 6)
	heading := r.CutTop(24, 0)
	s.Text(fmt.Sprint(throws.Total, " thrown"), heading.CutRight(130, 4), canvas.Quiet(canvas.Small).Right())
	s.Text(title, heading, canvas.Heavy(canvas.Body))
	s.Text(throws.Verdict, r.CutBottom(36, 0), canvas.Plain(canvas.Small).Centered())
	tallest := 0.0
	for i, face := range die.Faces {
		tallest = max(tallest, face.Expected*1.2, float64(throws.Counts[i])/float64(max(1, throws.Total)))
	}
	for i, face := range die.Faces {
		cell := r.Cell(i, len(die.Faces), 1, 4)
		s.Text(fmt.Sprintf("%d", throws.Counts[i]), cell.CutBottom(18, 2), canvas.Plain(canvas.Small).Centered())
		cell = cell.Middle(58, cell.H)
		icon := cell.CutLeft(26, 4)
		s.Sprite(art.FlatDie(face.Face[0]), icon.CutBottom(26, 0), art.White)
		height := cell.H * float64(throws.Counts[i]) / float64(max(1, throws.Total)) / tallest
		s.Fill(geom.R(cell.X+3, cell.Bottom()-height, cell.W-6, height), 3, color)
		s.Fill(geom.R(cell.X, cell.Bottom()-cell.H*face.Expected/tallest-1, cell.W, 2.5), 0, art.White)
	}
}
