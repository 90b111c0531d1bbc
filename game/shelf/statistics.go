package shelf

import (
	"strconv"

	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/rules"
	"lcr/internal/stats"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
	"lcr/render"
)

// statistics has two pages: the wins, and the dice.
type statistics struct {
	back                scene.Scene
	stats               stats.Stats
	loaded, dice        bool
	pages, eveningPages ui.Pages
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
		drawFairDice(s, body, p.stats.Dice)
	default:
		evening := body.CutRight(body.W*0.41, 28)
		p.table(s, body, "all", "All games", &p.pages, p.stats.Players)
		p.table(s, evening, "evening", "Latest evening", &p.eveningPages, p.stats.Evening)
	}
}

func (p *statistics) table(s *scene.Stage, r geom.Rect, id ui.ID, title string, pages *ui.Pages, tallies []stats.Tally) {
	const pitch = 48
	heading := r.CutTop(32, 4)
	besidePager := geom.R(heading.X, heading.Y, heading.W-ui.PagerWidth-6, heading.H)
	s.Text(title, besidePager, canvas.Heavy(canvas.Lead+4).In(art.Gold).Outlined())
	// line draws the columns of a row, and returns the room that is left for the name.
	line := func(row geom.Rect, style canvas.Type, game, games, wins string) geom.Rect {
		row = row.Pad(10, 1)
		s.Text(wins, row.CutRight(56, 4), style.Right())
		s.Text(games, row.CutRight(60, 4), style.Right())
		if row.W > 320 {
			s.Text(game, row.CutRight(120, 4), style)
		}
		return row
	}
	quiet := canvas.Quiet(canvas.Small)
	s.Text("Name", line(r.CutTop(26, 0), quiet, "Game", "Games", "Wins"), quiet)
	first, end := s.Pager(heading, r, id, pages, len(tallies), int(r.H/pitch))
	for _, t := range tallies[first:end] {
		row := r.CutTop(pitch-4, 4)
		s.Fill(row, 12, art.Well)
		name := line(row, canvas.Heavy(canvas.Body), s.Kit(t.Game).Tab, strconv.Itoa(t.Games), strconv.Itoa(t.Wins))
		render.Portrait(s.Canvas, name, t.Character, t.Name, false, canvas.Heavy(canvas.Lead))
	}
}
