package start

import (
	"lcr/game/stage"
	"lcr/internal/night/cast"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

// The size of the buttons on the wall, and the gap between them.
const wallWidth, wallHeight, wallGap = 226, 50, 7

// wallButtons draws the ways out of a start screen at the top left.
func (b *Buttons) wallButtons(s *stage.Stage, p *Party) {
	column := geom.R(16, 16, wallWidth, 3*(wallHeight+wallGap))
	row := column.CutTop(wallHeight, wallGap)
	more := ui.Button{ID: "more", Label: s.Say("More"), Sign: art.SignMenu, SignOnly: true}
	if s.Button(row.CutLeft(wallHeight, wallGap), more) {
		b.more = true
	}
	how := ui.Button{ID: "how", Label: s.Say("How to play"), Sign: art.SignHelp, SignOnly: true}
	if s.Button(row.CutLeft(wallHeight, wallGap), how) {
		b.help = true
	}
	if s.Button(row, ui.Button{ID: "quit", Label: s.Say("Quit")}) {
		s.Closing = true
	}
	if s.Closing {
		b.Roster.closeName(s)
	}
	games := ui.Button{ID: "games", Label: s.Say("More games"), Tint: art.Rose}
	if p.May(protocol.Next) && s.Button(column.CutTop(wallHeight, wallGap), games) {
		b.Roster.closeName(s)
		p.Shelf.Show(p.Table.Game)
	}
	row = column.CutTop(wallHeight, 0)
	if s.Settings.Muted && !b.more { // Silence that nothing explains would look like a fault.
		s.MuteButton(row.CutLeft(wallHeight, wallGap))
	}
	b.tonightButton(s, p, row)
}

func (b *Buttons) tonightButton(s *stage.Stage, p *Party, r geom.Rect) {
	tonight := p.Table.Evening
	score := ui.Button{ID: "tonight", Label: s.Say("Tonight")}
	if len(tonight.Open()) > len(tonight.Payments) {
		score.Hint, r.H = s.Say("Open payments"), r.H+12
	}
	if (tonight.Games > 0 || len(tonight.Earlier) > 0) && s.Button(r, score) {
		b.tonight.Show()
	}
}

// hangInvitation hangs the QR code at the top right, or else the sign that brings it.
// It reports whether the sign was pressed.
func hangInvitation(s *stage.Stage, p *Party) bool {
	const width, height, signHeight = 184, 200, 156
	card := geom.R(s.Bounds.W-width-18, 22, width, height)
	cord := []geom.Point{card.At(0.2, 0), geom.Pt(card.Center().X, -6), card.At(0.8, 0)}
	s.Line(cord[:2], 3, art.Ink)
	s.Line(cord[1:], 3, art.Ink)
	if p.WithPhones() {
		p.DrawInvitation(s, card)
		return false
	}
	card.H = signHeight
	spot := ui.Spot{ID: "open-host", Label: s.Say("Invite phones")}
	room, pressed := s.Card(card, spot)
	s.Text(spot.Label, room.CutBottom(46, 0), canvas.Heavy(canvas.Small).In(art.Ink).Centered())
	s.Backdrop(room, art.Sky)
	for i, who := range []cast.Character{cast.Rabbit, cast.Panda} {
		s.Sprite(art.Head(who), geom.Around(room.At(0.2+0.6*float64(i), 0.62), 56, 56), art.White)
	}
	s.Moving(art.Handset(), room.Middle(78, 78), canvas.Posed(1, 0.12))
	return pressed
}

// links lead to all that is seldom needed.
func (b *Buttons) links(s *stage.Stage, p *Party) (links []stage.Action) {
	add := func(id ui.ID, label lang.Text, do func()) {
		links = append(links, stage.Action{Button: ui.Button{ID: id, Label: s.Say(label)}, Do: do})
	}
	if p.May(protocol.Shuffle) {
		add("shuffle", "Shuffle the chairs", func() { p.Ask(protocol.Shuffle) })
	}
	if p.Phones() == Invited {
		add("stop-inviting", "Stop inviting", func() { p.StopInviting(s) })
	}
	links = append(links, p.Links(s)...)
	add("settings", "Settings", func() { s.SettingsOpen = true })
	return links
}

// moreDialog shows the links as tiles, and reports whether it is still open.
func moreDialog(s *stage.Stage, links []stage.Action) bool {
	const columns, height, gap = 3, 168, 14
	signs := map[ui.ID]art.Sign{
		"shuffle": art.SignRepeat, "stop-inviting": art.SignPhone, "open-join": art.SignDoor,
		"history": art.SignClock, "statistics": art.SignChart, "settings": art.SignGear,
	}
	tints := []art.Color{art.Mint, art.Sky, art.Rose, art.Gold, art.Lilac}
	rows := (len(links) + columns - 1) / columns
	body := s.Dialog("more", s.Say("More"), 760, stage.DialogRim+float64(rows)*(height+gap)+stage.ButtonHeight+4)
	open := true
	for i, link := range links {
		inRow := min(columns, len(links)-i/columns*columns)
		tile := geom.R(body.X, body.Y, body.W, float64(rows)*(height+gap)-gap).Cell(i, columns, rows, gap)
		tile = tile.Shift(float64(columns-inRow)*(tile.W+gap)/2, 0)
		do := link.Do
		link.Sign, link.Tint = signs[link.ID], tints[i%len(tints)]
		link.Do = func() {
			do()
			open = false
		}
		link.Tile(s, tile)
	}
	foot := body
	foot = foot.CutBottom(stage.ButtonHeight, 0)
	asked := s.LanguageButton(foot.CutLeft(stage.ButtonHeight, 0))
	s.MuteButton(foot.CutRight(stage.ButtonHeight, 0))
	return !s.BackButton(&body, s.Say("Back")) && open && !asked
}
