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
	"lcr/render/lottocard"
)

// pageSize is how many games, and free players, are shown at once.
const pageSize = 6

// Browser is the screen of a free player.
type Browser struct {
	tables, free  ui.Pages
	players       Players
	selected      protocol.TableID
	newName, code string
	table         tableForm
	choosing      bool
	// asked is the last browse request that was sent.
	asked  protocol.Request
	clicks ui.DoublePress
	// arrival enters a table by its code.
	arrival *invite.Arrival
}

// Frame draws the lists.
func (b *Browser) Frame(s *stage.Stage, c *client.Session, area geom.Rect, invitation *invite.Invitation) {
	area = area.Middle(min(area.W, 1240), min(area.H, 760))
	top := area.CutTop(area.H-206, 10)
	games := top.CutLeft(top.W*0.43, 10)
	b.games(s, c, games)
	b.selectedGame(s, c, top.CutLeft(top.W*0.47, 10))
	b.freePlayers(s, c, top)

	side := area.CutRight(area.W*0.5, 10)
	another := area.CutRight(56, 6).Middle(56, 56)
	lottocard.Card(s.Canvas, s.Theme, lottocard.Fit(area), c.Grid, nil)
	if s.Button(another, ui.Button{ID: "new-grid", Label: s.Say("New grid"), Sign: art.SignRepeat, SignOnly: true}) {
		c.Ask(protocol.NewGrid)
	}
	s.Panel(side)
	invitation.Draw(s, side.Inset(15), nil)
	want := protocol.Request{
		Type: protocol.Browse, Table: b.selected, TablePage: b.tables.Page, FreePage: b.free.Page, PageSize: pageSize,
	}
	if !reflect.DeepEqual(want, b.asked) && c.Me != 0 {
		b.asked = want
		c.Send(want)
	}
}

// headed draws a panel with a heading, and returns the room under it.
func headed(s *stage.Stage, r geom.Rect, heading string) geom.Rect {
	s.Panel(r)
	r = r.Pad(16, 14)
	style := canvas.Heavy(canvas.Lead - 2).In(art.Gold)
	s.Text(heading, r.CutTop(32, 4).Pad(4, 0), style)
	return r
}

func (b *Browser) games(s *stage.Stage, c *client.Session, panel geom.Rect) {
	r := headed(s, panel, s.Say("Games (in a lobby)"))
	line := r.CutBottom(46, 6)
	create := line.CutRight(128, 6)
	if s.Button(line.CutLeft(120, 6), ui.Button{ID: "options", Label: s.Say(s.Kit(b.table.game).Tab) + "…"}) {
		b.choosing = true
	}
	typing := s.Field(line, &b.newName, ui.Field{ID: "game-name", Placeholder: s.Say("Name")})
	if s.Button(create, ui.Button{ID: "create", Label: s.Say("Create"), Tint: art.Sky}) || typing && s.Take(ui.Confirm) {
		if create, ok := b.table.request(s, b.newName); ok {
			c.Send(create)
		} else {
			b.choosing = true
		}
	}
	s.Pager(geom.R(r.X, r.Y-34, r.W, 30), r, "games", &b.tables, c.Lists.TableCount, pageSize)
	tables := c.Lists.Tables[:min(pageSize, len(c.Lists.Tables))]
	if len(tables) == 0 {
		stage.NothingYet(s, r, cast.Nth(2), s.Say("No games yet. Name one below and press %s.", s.Say("Create")))
		b.selected = 0
	} else if !slices.ContainsFunc(tables, func(t protocol.Summary) bool { return t.ID == b.selected }) {
		b.selected = tables[0].ID
	}
	for i, t := range tables {
		b.gameRow(s, c, r.Cell(i, 1, pageSize, 2), t)
	}
}

func (b *Browser) gameRow(s *stage.Stage, c *client.Session, r geom.Rect, t protocol.Summary) {
	s.Fill(r, ui.Corner, art.Well.Alpha(0.4))
	touch := s.Row(r, ui.Spot{ID: ui.ID(fmt.Sprint("game-", t.ID)), Label: t.Name, Selected: t.ID == b.selected})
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
	r = r.Pad(12, 1)
	phase, color := lookOfPhase(t.Phase)
	under := r.CutBottom(22, 0)
	s.Text(s.Say(phase), under.CutRight(140, 4), canvas.Plain(canvas.Small).In(color).Right())
	s.Text(s.Say(s.Kit(t.Game).Tab), under, canvas.Quiet(canvas.Small))
	s.Text(s.Say("%d players", t.Count), r.CutRight(130, 6), canvas.Quiet(canvas.Small).Right())
	s.Text(t.Name, r, canvas.Heavy(canvas.Body))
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
		return "waiting", art.Gain
	case protocol.Countdown:
		return "countdown", art.Gold
	case protocol.Finished:
		return "finished", art.Lilac
	default:
		return "playing", art.Ivory
	}
}

func (b *Browser) selectedGame(s *stage.Stage, c *client.Session, panel geom.Rect) {
	r := headed(s, panel, s.Say("In this game"))
	t := c.Lists.Selected
	described := t != nil && t.ID == b.selected
	closed := b.selected == 0 || s.Focused() == "code" || described && t.Phase == protocol.Finished && !t.Party
	closed = closed || slices.Contains(c.Barred, b.selected)
	buttons := r.CutBottom(46, 8)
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
		stage.NothingYet(s, r, cast.Nth(3), s.Say("Pick a game to see who is in it."))
	}
}

func (b *Browser) freePlayers(s *stage.Stage, c *client.Session, panel geom.Rect) {
	r := headed(s, panel, s.Say("Free Players"))
	line := r.CutBottom(42, 6)
	submit := line.CutRight(36, 2).Middle(36, 36)
	typing := s.Field(line, &b.code, ui.Field{ID: "code", Placeholder: s.Say("Table code")})
	enter := ui.Button{ID: "enter-code", Label: s.Say("Enter by code"), Sign: art.SignArrow, SignOnly: true}
	enter.Disabled = b.code == ""
	if s.Button(submit, enter) || typing && s.Take(ui.Confirm) {
		b.arrival.Code = b.code
		b.arrival.Look(c, s.Name)
	}
	s.Pager(r.CutBottom(30, 4), r, "free", &b.free, c.Lists.FreeCount, pageSize)
	for i, name := range c.Lists.Free[:min(pageSize, len(c.Lists.Free))] {
		row, style := r.Cell(i, 1, max(pageSize, int(r.H/46)), 0).Pad(4, 0), canvas.Heavy(canvas.Body)
		if name == c.Name {
			style = style.In(art.Gold)
		}
		s.Sprite(art.SignPerson.Sprite(), row.CutLeft(24, 8).Middle(24, 24), style.Color)
		s.Text(name, row, style)
	}
}

// Dialog picks the kind of game that Create makes.
func (b *Browser) Dialog(s *stage.Stage) {
	if !b.choosing {
		return
	}
	body := s.Dialog("new-game", s.Say("A new game"), 1000, 696)
	if s.CloseButton(&body, s.Say("Done")) {
		b.choosing = false
	}
	b.table.frame(s, body)
}

// NewBrowser makes the screen.
func NewBrowser(arrival *invite.Arrival) Browser {
	return Browser{arrival: arrival, table: tableForm{game: protocol.DefaultGame}}
}

// AskAgain tells the lobby which pages are on show, as it has forgotten them.
func (b *Browser) AskAgain() { b.asked = protocol.Request{} }
