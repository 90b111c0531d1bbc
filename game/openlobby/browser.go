// Package openlobby has the screens of a lobby that anybody may enter: its lists, and the wait at a table.
package openlobby

import (
	"fmt"
	"reflect"
	"slices"

	"lcr/game/invite"
	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/cast"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
	"lcr/render/lottocard"
)

// Browser is the screen of a free player.
type Browser struct {
	tables, free ui.Pages
	players      Players
	selected     protocol.TableID
	// pageSize is how many games, and free players, the window has room for.
	pageSize      int
	newName, code string
	table         tableForm
	choosing      bool
	// asked is the last browse request that was sent.
	asked  protocol.Request
	clicks ui.DoublePress
	// arrival enters a table by its code.
	arrival *invite.Arrival
}

// Frame draws the board of games and the invitation on the wall, and the free players at a table before them.
func (b *Browser) Frame(s *stage.Stage, c *client.Session, area geom.Rect, invitation *invite.Invitation) {
	area = area.Middle(min(area.W, 1400), area.H)
	area.H = s.Bounds.H - area.Y
	poster := area.CutRight(geom.Clamp(area.W*0.23, 250, 300), 14)
	foot := area.CutBottom(236, 8)
	board := s.Titled(area, s.Say("Games (in a lobby)")).Pad(-6, -6).Shift(0, -4)
	inside := board.CutRight(geom.Clamp(board.W*0.34, 250, 320), 14)
	b.games(s, c, board)
	b.selectedGame(s, c, inside)

	grid := foot.CutLeft(foot.W*0.38, 10)
	b.freePlayers(s, c, foot)
	b.grid(s, c, grid)
	b.codeField(s, c, poster.CutBottom(benchFelt, 20).Middle(poster.W, 50).Shift(0, 6))
	s.Panel(poster)
	invitation.Draw(s, poster.Inset(24), nil)
	want := protocol.Request{
		Type: protocol.Browse, Table: b.selected, TablePage: b.tables.Page, FreePage: b.free.Page, PageSize: b.pageSize,
	}
	if !reflect.DeepEqual(want, b.asked) && c.Me != 0 {
		b.asked = want
		c.Send(want)
	}
}

func (b *Browser) grid(s *stage.Stage, c *client.Session, r geom.Rect) {
	button := r.CutBottom(58, 0).Middle(min(r.W, 220), 44).Shift(0, -2)
	lottocard.Card(s.Canvas, s.Theme, lottocard.Fit(r.CutBottom(160, 0)), c.Grid, nil)
	if s.Button(button, ui.Button{ID: "new-grid", Label: s.Say("New card"), Sign: art.SignRepeat}) {
		c.Ask(protocol.NewGrid)
	}
}

func (b *Browser) games(s *stage.Stage, c *client.Session, r geom.Rect) {
	columns, rows := 1, 4
	if r.W > 520 {
		columns, rows = 2, 3
	}
	b.pageSize = columns * rows
	b.createLine(s, c, r.CutBottom(50, 10))
	var strip geom.Rect
	if c.Lists.TableCount > b.pageSize {
		strip = r.CutBottom(32, 4)
	}
	s.Pager(strip, r, "games", &b.tables, c.Lists.TableCount, b.pageSize)
	tables := c.Lists.Tables[:min(b.pageSize, len(c.Lists.Tables))]
	if len(tables) == 0 {
		stage.NothingYet(s, r, cast.Owl, s.Say("No games yet. Name one below and press %s.", s.Say("Create")))
		b.selected = 0
		return
	}
	if !slices.ContainsFunc(tables, func(t protocol.Summary) bool { return t.ID == b.selected }) {
		b.selected = tables[0].ID
	}
	for i := len(tables); i < b.pageSize; i++ {
		s.Well(r.Cell(i, columns, rows, 8))
	}
	for i, t := range tables {
		b.gameCard(s, c, r.Cell(i, columns, rows, 8), t)
	}
}

func (b *Browser) createLine(s *stage.Stage, c *client.Session, r geom.Rect) {
	width := min(150, r.W*0.33)
	if s.Button(r.CutLeft(width, 6), ui.Button{ID: "options", Label: s.Say(s.Kit(b.table.game).Tab) + "…"}) {
		b.choosing = true
	}
	place, button := r.CutRight(width, 6), ui.Button{ID: "create", Label: s.Say("Create"), Tint: art.Sky}
	if b.selected == 0 { // There is nothing to enter.
		button.Tint = art.Gold
	}
	typing := s.Field(r, &b.newName, ui.Field{ID: "game-name", Placeholder: s.Say("Name")})
	if s.Button(place, button) || typing && s.Take(ui.Confirm) {
		if create, ok := b.table.request(s, b.newName); ok {
			c.Send(create)
		} else {
			b.choosing = true
		}
	}
}

func (b *Browser) gameCard(s *stage.Stage, c *client.Session, r geom.Rect, t protocol.Summary) {
	touch := s.Touch(r, ui.Spot{ID: ui.ID(fmt.Sprint("game-", t.ID)), Label: t.Name, Selected: t.ID == b.selected})
	if touch.Down || touch.Focused {
		b.selected = t.ID
	}
	doubleClicked := false
	if touch.Down {
		doubleClicked = b.clicks.Press(s.Now, int(t.ID))
	}
	if doubleClicked || touch.Clicked && touch.Focused {
		b.enter(s, c, t.ID)
	}
	paper := art.Cream
	if t.ID == b.selected {
		s.Fill(r.Inset(-4), 24, art.Gold)
	}
	if t.ID == b.selected || touch.Hover {
		paper = art.White
	}
	drawSummary(s, s.Paper(r, paper).Pad(0, -5), t)
	s.FocusRing(r, 20, touch)
}

// drawSummary draws a game's picture, its name, how many play it and how far they are.
func drawSummary(s *stage.Stage, r geom.Rect, t protocol.Summary) {
	const pictureSize = 44
	pictures, _ := s.Kit(t.Game).Help(s)
	s.Sprite(pictures[0], r.CutLeft(pictureSize, 6).Middle(pictureSize, pictureSize), art.White)
	phase, color := lookOfPhase(t.Phase)
	under, small := r.CutBottom(24, -2).Shift(0, -3), canvas.Plain(canvas.Small).In(art.Well)
	s.Sprite(art.SignPerson.Sprite(), under.CutLeft(18, 3).Middle(18, 18), art.Well)
	s.Text(s.Say("%d", t.Count), under.CutLeft(36, 0), small)
	s.Text(s.Say(phase), under, small.In(color).Right())
	s.Text(t.Name, r, canvas.Heavy(canvas.Body).In(art.Ink))
}

// enter goes into a party by its code, as only that leads to "Is this you?".
func (b *Browser) enter(s *stage.Stage, c *client.Session, id protocol.TableID) {
	for _, t := range c.Lists.Tables {
		if t.ID == id && t.Entry != "" {
			b.arrival.Code = t.Entry
			b.arrival.Look(c, s.Name)
			return
		}
	}
	c.Send(protocol.Request{Type: protocol.Enter, Table: id})
}

func lookOfPhase(phase protocol.Phase) (lang.Text, art.Color) {
	switch phase {
	case protocol.Waiting:
		return "waiting", art.Green
	case protocol.Countdown:
		return "countdown", art.Amber
	case protocol.Finished:
		return "finished", art.Well
	default:
		return "playing", art.Blue
	}
}

func (b *Browser) selectedGame(s *stage.Stage, c *client.Session, r geom.Rect) {
	t := c.Lists.Selected
	described := t != nil && t.ID == b.selected
	closed := b.selected == 0 || s.Focused() == "code" || described && t.Phase == protocol.Finished && !t.Party
	closed = closed || slices.Contains(c.Barred, b.selected)
	buttons := r.CutBottom(50, 10)
	s.Well(r)
	r = r.Pad(10, 6)
	s.Text(s.Say("In this game"), r.CutTop(32, 0), canvas.Heavy(canvas.Body).In(art.Gold).Centered())
	watch := ui.Button{ID: "watch", Label: s.Say("Watch (a table)"), Disabled: b.selected == 0}
	if s.Button(buttons.CutRight(buttons.W*0.5, 6), watch) {
		c.Send(protocol.Request{Type: protocol.Watch, Table: b.selected})
	}
	if s.Button(buttons, ui.Button{ID: "enter", Label: s.Say("Enter (a table)"), Main: true, Disabled: closed}) {
		b.enter(s, c, b.selected)
	}
	if described {
		b.players.Frame(s, r, t, c.SelectedView, c.Me)
	}
	if b.selected == 0 {
		s.Text(s.Say("Pick a game to see who is in it."), r.CutBottom(76, 0), canvas.Quiet(canvas.Body-2).Centered())
		for i := range 3 {
			render.Chair(s.Canvas, r.Cell(i, 3, 1, 0).Middle(70, 70).Shift(0, -14), art.White)
		}
	}
}

func (b *Browser) codeField(s *stage.Stage, c *client.Session, r geom.Rect) {
	submit := r.CutRight(r.H, 6)
	typing := s.Field(r, &b.code, ui.Field{ID: "code", Placeholder: s.Say("Table code")})
	enter := ui.Button{ID: "enter-code", Label: s.Say("Enter by code"), Sign: art.SignArrow, SignOnly: true}
	enter.Disabled = b.code == ""
	if s.Button(submit, enter) || typing && s.Take(ui.Confirm) {
		b.arrival.Code = b.code
		b.arrival.Look(c, s.Name)
	}
}

func (b *Browser) freePlayers(s *stage.Stage, c *client.Session, r geom.Rect) {
	heading := r.CutTop(34, 0)
	s.Pager(heading, r, "free", &b.free, c.Lists.FreeCount, b.pageSize)
	if c.Lists.FreeCount > b.pageSize {
		heading.CutRight(ui.PagerWidth, 4)
	}
	s.Text(s.Say("Free Players"), heading, canvas.Heavy(canvas.Body+2).In(art.Gold).Outlined().Centered())
	drawBench(s, r, c.Lists.Free[:min(b.pageSize, len(c.Lists.Free))], c.Name, b.pageSize)
}

// Dialog picks the kind of game that Create makes.
func (b *Browser) Dialog(s *stage.Stage) {
	if !b.choosing {
		return
	}
	body := s.Dialog("new-game", s.Say("A new game"), 1210, 696)
	foot, kit := body.CutBottom(stage.ButtonHeight, 12), s.Kit(b.table.game)
	if s.Button(foot.CutRight(240, 12), ui.Button{ID: "close", Label: s.Say("Done"), Main: true}) || s.Take(ui.Back) {
		b.choosing = false
	}
	s.Badge(foot.CutLeft(50, 12), art.SignPerson, art.Mauve)
	s.Text(s.Say("%d to %d people or bots", kit.MinPlayers, kit.MaxPlayers), foot, canvas.Heavy(canvas.Lead-2))
	b.table.frame(s, body)
}

// NewBrowser makes the screen.
func NewBrowser(arrival *invite.Arrival) Browser {
	return Browser{arrival: arrival, table: tableForm{game: protocol.DefaultGame}}
}

// AskAgain tells the lobby which pages are on show, as it has forgotten them.
func (b *Browser) AskAgain() { b.asked = protocol.Request{} }
