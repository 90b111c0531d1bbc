package results

import (
	"strconv"

	"lcr/game/stage"
	"lcr/internal/files/stats"
	"lcr/internal/network/client"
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
	if s.Button(bar.CutLeft(150, 8), ui.Button{ID: "wins", Label: s.Say("Wins"), Selected: !p.dice}) {
		p.dice = false
	}
	if s.Button(bar.CutLeft(150, 8), ui.Button{ID: "fair-dice", Label: s.Say("Fair dice"), Selected: p.dice}) {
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
		if tonight := *p.own.Table.Evening; tonight.Games > 0 {
			p.tonight(s, evening, tonight)
		} else {
			p.table(s, evening, "evening", "Latest evening", &p.eveningPages, p.stats.Evening)
		}
	}
}

// pitch is the distance from one row of wins to the next.
const pitch = 48

// heading cuts a table's title off its top, and returns the strip, which has room for a pager.
func heading(s *stage.Stage, r *geom.Rect, title lang.Text) geom.Rect {
	strip := r.CutTop(32, 4)
	besidePager := geom.R(strip.X, strip.Y, strip.W-ui.PagerWidth-6, strip.H)
	s.Text(s.Say(title), besidePager, canvas.Heavy(canvas.Lead+4).In(art.Gold).Outlined())
	return strip
}

func (p *statistics) tonight(s *stage.Stage, r geom.Rect, tonight ledger.Tonight) {
	strip := heading(s, &r, "Tonight")
	columns, quiet := r.CutTop(26, 0).Pad(10, 1), canvas.Quiet(canvas.Small)
	s.Text(s.Say("Wins"), columns.CutRight(68, 4), quiet.Right())
	s.Text(s.Say("%d games", tonight.Games), columns, quiet)
	first, end := s.Pager(strip, r, "evening", &p.eveningPages, len(tonight.People), int(r.H/pitch))
	for _, person := range tonight.People[first:end] {
		row := r.CutTop(pitch-4, 4)
		s.Fill(row, 12, art.Well)
		row = row.Pad(10, 1)
		s.Text(strconv.Itoa(person.Wins), row.CutRight(36, 4), canvas.Heavy(canvas.Body).Right())
		if tonight.Counted {
			s.Text(person.Balance, row.CutRight(row.W*0.36, 4), canvas.Heavy(canvas.Body).Right())
		}
		render.Portrait(s.Canvas, row, person.Character, person.Name, false, canvas.Heavy(canvas.Lead))
	}
}

func (p *statistics) table(s *stage.Stage, r geom.Rect, id ui.ID, title lang.Text, pages *ui.Pages, tallies []stats.Tally) {
	strip := heading(s, &r, title)
	// line draws the columns of a row, and returns the room that is left for the name.
	line := func(row geom.Rect, style canvas.Type, game, games, wins string) geom.Rect {
		row = row.Pad(10, 1)
		s.Text(wins, row.CutRight(68, 4), style.Right())
		s.Text(games, row.CutRight(62, 4), style.Right())
		if row.W > 320 {
			s.Text(game, row.CutRight(120, 4), style)
		}
		return row
	}
	quiet := canvas.Quiet(canvas.Small)
	s.Text(s.Say("Name"), line(r.CutTop(26, 0), quiet, s.Say("Game"), s.Say("Games"), s.Say("Wins")), quiet)
	first, end := s.Pager(strip, r, id, pages, len(tallies), int(r.H/pitch))
	for _, t := range tallies[first:end] {
		row := r.CutTop(pitch-4, 4)
		s.Fill(row, 12, art.Well)
		game := s.Say(s.Kit(t.Game).Tab)
		name := line(row, canvas.Heavy(canvas.Body), game, s.Say("%d", t.Games), s.Say("%d", t.Wins))
		render.Portrait(s.Canvas, name, t.Character, t.Name, false, canvas.Heavy(canvas.Lead))
	}
}
