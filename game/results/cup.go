package results

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"lcr/game/stage"
	"lcr/game/theatre"
	"lcr/internal/network/client"
	"lcr/internal/night/cast"
	"lcr/internal/night/cup"
	"lcr/internal/night/ledger"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// CupPage is where the host picks a cup's length, and where its plan is seen and changed. Its zero value is closed.
type CupPage struct {
	open bool
	// changing is the number of the game for which another is being picked, or 0.
	changing int
	question stage.Question
}

// Show opens the page.
func (p *CupPage) Show() { *p = CupPage{open: true} }

// Showing reports whether the page is open. It closes when a game starts, or when it has nothing for this screen.
func (p *CupPage) Showing(c *client.Session) bool {
	p.open = p.open && offersCup(c)
	return p.open
}

func offersCup(c *client.Session) bool {
	t := c.Table
	return t.Party && t.Phase != protocol.Playing && (t.Evening.InCup() || c.May(protocol.PlanCup) && t.Cups != nil)
}

// CupLabel names the way to the page.
func CupLabel(tonight *ledger.Tonight, l lang.Language) string {
	if tonight.InCup() {
		return l.Say("The cup")
	}
	return l.Say("Play a cup")
}

// RoundMark names a game's round in as few words as will do. It is empty for an ordinary game.
func RoundMark(round ledger.Round, l lang.Language) string {
	if round.Final {
		return l.Say("The final")
	}
	return round.In(l)
}

// NextInCup names a cup's next game, and says what it is for. It says the game's rule too, if a page's note has room.
func NextInCup(s *stage.Stage, t *protocol.Table) string {
	game, double := t.Evening.Cup.Games[t.Evening.Cup.Played], ""
	if t.Evening.Final {
		double = s.Say("The final counts double")
	}
	with := func(middle ...string) string {
		parts := slices.Concat([]string{s.Say("Next: %s", game.Title)}, middle, []string{t.UpNext.PlayedFor})
		return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "  ·  ")
	}
	if words := with(game.Summary(s.Language), double); s.Fits(words, newPicture(s, calmAt).note(), noteType()) {
		return words
	}
	return with(double)
}

// Frame draws the page, and reports whether the host wants the cup's next game.
func (p *CupPage) Frame(s *stage.Stage, c *client.Session) (play bool) {
	if !c.Table.Evening.InCup() {
		p.lengths(s, c)
		return false
	}
	play = p.plan(s, c)
	p.open = p.open && !play
	return play
}

// lengths offers the cups, and the final alone.
func (p *CupPage) lengths(s *stage.Stage, c *client.Session) {
	s.Layer("cup")
	t := drawPage(s, s.Say("Play a cup"), s.Say("First place earns 5 points, second 3, third 2, and all others 1."))
	offers, tonight := c.Table.Cups.Lengths, c.Table.Evening
	row := t.list()
	row = row.Middle(min(row.W, 1160), 390)
	for i, offer := range offers {
		spot := ui.Spot{ID: ui.ID(fmt.Sprint("cup-", offer.Games)), Label: s.Say("%d games", offer.Games)}
		picture, picked := t.offer(row.Cell(i, len(offers)+1, 1, 16), spot, aboutMinutes(offer.Minutes, s.Language), theatre.Ground(i))
		t.drawCupOf(picture, offer.Games)
		if picked {
			c.Send(protocol.Request{Type: protocol.PlanCup, Games: offer.Games})
		}
	}
	last := row.Cell(len(offers), len(offers)+1, 1, 16)
	spot := ui.Spot{ID: "final", Label: s.Say("The final"), Selected: tonight.Final}
	picture, picked := t.offer(last, spot, s.Say("One last game, for double"), art.Honey)
	t.Star(picture.Inset(14), render.Figure{Who: cast.Fox, Mood: art.Hopeful})
	t.drawDouble(picture.At(0.78, 0.15))
	if spot.Selected {
		s.CheckMark(last)
	}
	if picked {
		c.Send(protocol.Request{Type: protocol.Next, Final: new(!tonight.Final)})
		p.open = false
	}
	if tonight.Games > 0 && !tonight.Ended {
		t.drawNote(s.Say("A cup starts the points afresh. Wins and money stay."))
	}
	p.back(s, t.Foot().Middle(230, 54))
}

func aboutMinutes(minutes int, l lang.Language) string { return l.Say("About %d minutes", minutes) }

// offer draws a card with a line under its label, and returns the room for its picture.
func (t picture) offer(r geom.Rect, spot ui.Spot, line string, ground art.Color) (picture geom.Rect, picked bool) {
	picture, picked = t.Card(r, spot)
	t.Text(line, picture.CutBottom(76, 0), canvas.Plain(canvas.Body-2).In(art.Well).Centered())
	t.Text(spot.Label, picture.CutBottom(52, 2), canvas.Heavy(canvas.Heading+2).In(art.Ink).Centered())
	t.Backdrop(picture, ground)
	return picture, picked
}

// drawCupOf draws a trophy that grows with a cup's length, over a star for each game.
func (t picture) drawCupOf(r geom.Rect, games int) {
	const inARow, star = 3, 30
	rows := (games + inARow - 1) / inARow
	r = r.Inset(10)
	stars := r.CutBottom(3*star-14, 0).Middle(inARow*(star+8), float64(rows)*(star-4))
	for i := range games {
		t.Sprite(art.GoldStar(), stars.Cell(i, inARow, rows, 0).Middle(star, star), art.White)
	}
	size := math.Round(min(r.W, r.H) * (0.55 + 0.5*float64(games)/cup.MaxGames))
	trophy := geom.R(r.Center().X-size/2, r.Bottom()-size+4, size, size)
	t.Glow(trophy.Inset(-10), art.Lamp.Alpha(0.8))
	t.Sprite(art.Trophy(), trophy, art.White)
}

// drawDouble marks a final's picture.
func (t picture) drawDouble(at geom.Point) {
	theatre.DrawPlaque(t.Canvas, geom.Around(at, 62, 42), "×2", canvas.Heavy(canvas.Body/t.TextScale()).In(art.Gold))
}

func (p *CupPage) back(s *stage.Stage, r geom.Rect) {
	if s.Button(r, ui.Button{ID: "close", Label: s.Say("Back"), Key: ui.Back}) {
		p.open = false
	}
}

// plan shows the cup's games, and reports whether the host wants the next.
func (p *CupPage) plan(s *stage.Stage, c *client.Session) (play bool) {
	s.Layer("cup-plan")
	plan, hosts := c.Table.Evening.Cup, c.May(protocol.PlanCup)
	next := plan.Next()
	t := drawPage(s, next.In(s.Language), aboutMinutes(plan.Minutes, s.Language)+"  ·  "+s.Say("The final counts double"))
	for i, cell := range planCells(t.list().Pad(8, 10), len(plan.Games)) {
		spot := ui.Spot{
			ID: ui.ID(fmt.Sprint("planned-", i+1)), Label: plan.Games[i].Title,
			Selected: i == plan.Played, Disabled: i < plan.Played,
		}
		if t.gameCard(cell, spot, plan.Games[i].Game) && hosts {
			p.changing = i + 1
		}
		t.markPlanned(cell, i+1, plan)
	}
	main, before, after := footRow(t.Foot())
	if !hosts {
		p.back(s, main)
		return false
	}
	t.drawNote(s.Language.Sentences(s.Say("Press a game to change it."), playedForNext(c.Table)))
	play = s.Button(main, ui.Button{ID: "start", Label: s.Say("Start"), Main: true})
	p.back(s, before)
	if s.Button(after, ui.Button{ID: "give-up", Label: s.Say("Give it up")}) {
		p.askToGiveUp(s, c)
	}
	p.changeDialog(s, c)
	p.question.Frame(s)
	return play
}

// playedForNext says what the next game is for. It is empty while stakes are off.
func playedForNext(t *protocol.Table) string {
	if t.Phase == protocol.Finished {
		return t.UpNext.PlayedFor
	}
	return t.PlayedFor
}

// planCells lays a plan out in one row, or else in two.
func planCells(area geom.Rect, count int) []geom.Rect {
	const gap, mostInOneRow = 20, 4
	rows := 1
	if count > mostInOneRow {
		rows = 2
	}
	columns := (count + rows - 1) / rows
	area = area.Middle(min(area.W, 290*float64(columns)), min(area.H, 330*float64(rows)))
	cells := make([]geom.Rect, count)
	for i := range cells {
		cells[i] = area.Cell(i, columns, rows, gap)
		if i >= columns { // A short second row stands in the middle.
			cells[i].X += float64(rows*columns-count) * (cells[i].W + gap) / 2
		}
	}
	return cells
}

// markPlanned numbers a game of the plan, or ticks it off.
func (t picture) markPlanned(card geom.Rect, number int, plan *ledger.Cup) {
	corner := geom.Around(card.At(0, 0).Shift(10, 10), 46, 46)
	if number <= plan.Played {
		t.Fill(card, 20, art.Night.Alpha(0.3))
		t.Badge(corner, art.SignCheck, art.Mint)
	} else {
		theatre.DrawPlaque(t.Canvas, corner, fmt.Sprint(number), canvas.Heavy(canvas.Body/t.TextScale()))
	}
	if number == len(plan.Games) {
		t.drawDouble(card.At(1, 0).Shift(-20, 10))
	}
}

// gameCard draws a game as a picture over its name, and reports whether it was pressed.
func (t picture) gameCard(r geom.Rect, spot ui.Spot, game cup.Game) bool {
	room, pressed := t.Card(r, spot)
	t.Text(spot.Label, room.CutBottom(50, 0).Pad(-3, 0), canvas.Heavy(canvas.Body+2).In(art.Ink).Centered())
	t.drawGame(room, game)
	return pressed
}

// drawGame draws the picture of the last of a game's options that applies, or else the toys of its chest.
func (t picture) drawGame(r geom.Rect, game cup.Game) {
	kit, color := t.Kit(game.Game), art.Azure
	square := r.Middle(math.Floor(min(r.W, 1.1*r.H)), r.H)
	draw := func() { kit.Chest.DrawToys(t.Stage, square.Middle(square.W, 0.8*square.W), 0) }
	for _, option := range kit.Game.Options {
		for i, word := range option.Words {
			if word.Word == game.Options.Word(option.Key) && option.Under.Holds(game.Options) {
				color, draw = theatre.Ground(i+1), func() { kit.DrawWord(t.Stage, word.Word, r) }
			}
		}
		if option.Kind == rules.SwitchOption && game.Options.On(option.Key) {
			color, draw = art.Honey, func() { t.drawDots(r) }
		}
	}
	t.Backdrop(r, color)
	draw()
}

func (t picture) drawDots(r geom.Rect) {
	t.TableScene(r, []render.Figure{{Who: cast.Frog, Mood: art.Delighted}}, 0.5)
	for i := range 3 {
		aside := float64(i - 1)
		t.Toy(r, art.FlatDie('.'), 0.5+0.29*aside, 0.79, min(0.3, 0.27*r.W/r.H), 0.2*aside)
	}
}

func (p *CupPage) changeDialog(s *stage.Stage, c *client.Session) {
	if p.changing <= c.Table.Evening.Cup.Played || p.changing > len(c.Table.Evening.Cup.Games) {
		p.changing = 0
		return
	}
	number, choices := p.changing, cup.Choices()
	plan := c.Table.Evening.Cup.Games
	body := s.Dialog("cup-game", s.Say("Game %d of %d", number, len(plan)), 1100, 680)
	if s.BackButton(&body, s.Say("Back")) {
		p.changing = 0
	}
	for i, cell := range planCells(body.Pad(4, 8), len(choices)) {
		choice := choices[i]
		spot := ui.Spot{ID: ui.ID(fmt.Sprint("pick-", i+1)), Label: choice.Title(s.Language)}
		spot.Selected = choice.Checked().Same(plan[number-1].Game)
		if newPicture(s, calmAt).gameCard(cell, spot, choice) {
			c.Send(protocol.Request{Type: protocol.PlanCup, At: number, Game: choice.Game, Options: &choice.Options})
			p.changing = 0
		}
	}
}

// askToGiveUp asks only once a game has been played. Until then it is the way to another length.
func (p *CupPage) askToGiveUp(s *stage.Stage, c *client.Session) {
	giveUp := func() { c.Ask(protocol.PlanCup) }
	if c.Table.Evening.Cup.Played == 0 {
		giveUp()
		return
	}
	p.question = stage.Question{
		Title: s.Say("Give up the cup?"), Detail: s.Say("The points stay, and you play on as you like."),
		Yes: s.Say("Give it up"), Then: func() { giveUp(); p.open = false },
	}
}
