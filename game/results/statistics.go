package results

import (
	"strconv"

	"lcr/game/stage"
	"lcr/internal/files/stats"
	"lcr/internal/network/client"
	"lcr/internal/night/cast"
	"lcr/internal/night/ledger"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// statistics has two pages: the wins, and the dice.
type statistics struct {
	back                stage.Scene
	own                 *client.Session
	stats               stats.Stats
	fair                fairDice
	loaded, dice        bool
	pages, eveningPages ui.Pages
}

// OpenStatistics shows what the history adds up to, beside the evening of the window's own party.
func OpenStatistics(s *stage.Stage, own *client.Session) {
	page := &statistics{back: s.Scene, own: own}
	s.Show(page)
	s.Jobs.Add(func() func() {
		entries, notice := s.Store.History()
		sums := stats.Of(entries, s.Store.Party())
		return func() {
			page.stats, page.loaded = sums, true
			s.NotifyOnce(notice)
		}
	})
}

func (p *statistics) Frame(s *stage.Stage) {
	bar, body := page(s, "statistics", "Statistics", p.back)
	bar = bar.CutRight(448, 0)
	if s.Choice(bar.CutLeft(220, 8), ui.Spot{ID: "wins", Label: s.Say("Wins"), Selected: !p.dice}) {
		p.dice = false
	}
	if s.Choice(bar.CutLeft(220, 8), ui.Spot{ID: "fair-dice", Label: s.Say("Fair dice"), Selected: p.dice}) {
		p.dice = true
	}
	switch {
	case p.stats.Games == 0:
		empty(s, body, p.loaded)
	case p.dice:
		p.fair.frame(s, body, p.stats.Dice)
	default:
		evening := body.CutRight(body.W*0.42, 20)
		p.table(s, body, "all", "All games", &p.pages, p.stats.Players)
		if tonight := *p.own.Table.Evening; tonight.Games > 0 {
			p.tonight(s, evening, tonight)
		} else {
			p.table(s, evening, "evening", "Latest evening", &p.eveningPages, p.stats.Evening)
		}
	}
}

// pitch is the distance from one row of wins to the next.
const pitch = 50

// heading cuts a table's title, and a picture of its leaders, off its top.
func heading(s *stage.Stage, r *geom.Rect, title lang.Text, ranked []cast.Character) {
	s.Text(s.Say(title), r.CutTop(34, 4), canvas.Heavy(canvas.Lead-2).Centered())
	var leaders []render.Figure
	for _, place := range []int{1, 0, 2} { // The best is in the middle.
		if place < len(ranked) {
			leaders = append(leaders, render.Figure{Who: ranked[place], Mood: [3]art.Mood{art.Delighted, art.Hopeful, art.Idle}[place]})
		}
	}
	picture := r.CutTop(136, 6)
	s.Vignette(picture, art.Honey, leaders...)
	s.Sprite(art.Trophy(), geom.R(picture.X+6, picture.Bottom()-84, 68, 68), art.White)
}

// pageOfRows makes room for a pager at the foot of a table that needs one, and returns the rows to show.
func pageOfRows(s *stage.Stage, r geom.Rect, id ui.ID, pages *ui.Pages, count int) (first, end int) {
	var strip geom.Rect
	if count > int(r.H/pitch) {
		strip = r.CutBottom(40, 0)
	}
	return s.Pager(strip, r, id, pages, count, int(r.H/pitch))
}

func (p *statistics) tonight(s *stage.Stage, r geom.Rect, tonight ledger.Tonight) {
	var ranked []cast.Character
	for _, person := range tonight.People {
		ranked = append(ranked, person.Character)
	}
	heading(s, &r, "Tonight", ranked)
	columns, quiet := r.CutTop(26, 2).Pad(10, 1), canvas.Quiet(canvas.Small)
	s.Text(s.Say("Wins"), columns.CutRight(100, 4), quiet.Right())
	s.Text(s.Say("%d games", tonight.Games), columns, quiet)
	first, end := pageOfRows(s, r, "evening", &p.eveningPages, len(tonight.People))
	for _, person := range tonight.People[first:end] {
		row := r.CutTop(pitch-4, 4)
		s.Well(row)
		row = row.Pad(10, 0)
		s.Text(strconv.Itoa(person.Wins), row.CutRight(40, 4), canvas.Heavy(canvas.Body).In(art.Gold).Right())
		if tonight.Counted {
			s.Text(person.Balance, row.CutRight(row.W*0.28, 4), canvas.Heavy(canvas.Body).Right())
		}
		render.Portrait(s.Canvas, row, person.Character, person.Name, false, canvas.Heavy(canvas.Body))
	}
}

func (p *statistics) table(s *stage.Stage, r geom.Rect, id ui.ID, title lang.Text, pages *ui.Pages, tallies []stats.Tally) {
	var ranked []cast.Character
	for _, t := range tallies {
		ranked = append(ranked, t.Character)
	}
	heading(s, &r, title, ranked)
	columns, quiet := r.CutTop(26, 2).Pad(10, 1), canvas.Quiet(canvas.Small)
	s.Text(s.Say("Wins"), columns.CutRight(80, 0), quiet.Right())
	s.Text(s.Say("Games"), columns.CutRight(100, 4), quiet.Right())
	first, end := pageOfRows(s, r, id, pages, len(tallies))
	for _, t := range tallies[first:end] {
		row := r.CutTop(pitch-4, 4)
		s.Well(row)
		row = row.Pad(10, 0)
		s.Text(s.Say("%d", t.Wins), row.CutRight(80, 0), canvas.Heavy(canvas.Body).In(art.Gold).Right())
		s.Text(s.Say("%d", t.Games), row.CutRight(44, 2), canvas.Heavy(canvas.Body).Right())
		if row.W > 290 {
			s.Text(s.Say(s.Kit(t.Game).Tab), row.CutRight(row.W*0.3, 2), quiet)
		}
		render.Portrait(s.Canvas, row, t.Character, t.Name, false, canvas.Heavy(canvas.Body))
	}
}
