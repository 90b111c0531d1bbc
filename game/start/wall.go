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
	"lcr/render"
)

// The size of the signs on the wall, and of the QR code's card.
const signWidth, signHeight, codeWidth, codeHeight = 184, 140, 216, 240

// hang draws the cord of a card at the left of the wall, or else the right, and returns the card's place.
// The airfield has masts for the cards.
func hang(s *stage.Stage, left bool, width, height float64) geom.Rect {
	const margin = art.SignMargin
	card := geom.R(s.Bounds.W-margin-width/2, 30, width, height)
	if left {
		card.X = margin - width/2
	}
	if height > signHeight {
		card.Y = 12
	}
	if s.OnAirfield() {
		return card
	}
	cord := []geom.Point{card.At(0.2, 0), geom.Pt(card.Center().X, -6), card.At(0.8, 0)}
	s.Line(cord[:2], 3, art.WoodLight)
	s.Line(cord[1:], 3, art.WoodLight)
	return card
}

// hangSign hangs a framed picture that is a button, and returns the room for the picture.
func hangSign(s *stage.Stage, left bool, spot ui.Spot, ground art.Color) (picture geom.Rect, pressed bool) {
	picture, pressed = s.Card(hang(s, left, signWidth, signHeight), spot)
	style, height := canvas.Heavy(canvas.Body-3).In(art.Ink).Centered(), 34.0
	if !s.Fits(spot.Label, picture.Middle(picture.W+6, height), style) {
		height = 52
	}
	words := picture.CutBottom(max(42, height-4), 0)
	s.Text(spot.Label, words.Middle(words.W+6, height).Shift(0, 3), style)
	s.Backdrop(picture, ground)
	return picture, pressed
}

// hangGames hangs the way to the other games at the top left, and reports whether it was pressed.
func hangGames(s *stage.Stage) bool {
	picture, pressed := hangSign(s, true, ui.Spot{ID: "games", Label: s.Say("More games")}, art.Honey)
	Place(s, picture, art.NumberBall(42), 0.8, 0.6, 0.32, 0.2)
	s.Sprite(art.Head(cast.Owl), geom.Around(picture.At(0.35, 0.33), 46, 46), art.White)
	Place(s, picture, art.Airliner(cast.Owl), 0.34, 0.49, 0.52, -0.1)
	return pressed
}

// hangInvitation hangs the QR code at the top right, or else the sign that brings it.
// It reports whether the sign was pressed. The code is smaller above a crowd.
func hangInvitation(s *stage.Stage, p *Party, crowd bool) bool {
	if p.WithPhones() {
		less := 0.0
		if crowd {
			less = 40
		}
		p.DrawInvitation(s, hang(s, false, codeWidth-less, codeHeight-less))
		return false
	}
	picture, pressed := hangSign(s, false, ui.Spot{ID: "open-host", Label: s.Say("Invite phones")}, art.Azure)
	for i, who := range []cast.Character{cast.Rabbit, cast.Panda} {
		s.Sprite(art.Head(who), geom.Around(picture.At(0.2+0.6*float64(i), 0.6), 54, 54), art.White)
	}
	s.Moving(art.Handset(), picture.Middle(74, 74), canvas.Posed(1, 0.12))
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
	const columns, height, gap = 3, 216, 14
	signs := map[ui.ID]art.Sign{
		"shuffle": art.SignRepeat, "stop-inviting": art.SignPhone, "open-join": art.SignDoor,
		"history": art.SignClock, "statistics": art.SignChart, "settings": art.SignGear,
	}
	tints := []art.Color{art.Meadow, art.Azure, art.Peach, art.Honey, art.Mauve}
	keepers := []cast.Character{cast.Fox, cast.Rabbit, cast.Owl, cast.Panda, cast.Frog}
	rows := (len(links) + columns - 1) / columns
	body := s.Dialog("more", s.Say("More"), 960, stage.DialogRim+float64(rows)*(height+gap)+stage.ButtonHeight+4)
	open := true
	for i, link := range links {
		inRow := min(columns, len(links)-i/columns*columns)
		tile := geom.R(body.X, body.Y, body.W, float64(rows)*(height+gap)-gap).Cell(i, columns, rows, gap)
		tile = tile.Shift(float64(columns-inRow)*(tile.W+gap)/2, 0)
		draw := func(picture geom.Rect) {
			keeper := render.Figure{Who: keepers[i%len(keepers)], Look: geom.Pt(1, 0)}
			s.Presenter(picture, keeper)
			s.Badge(geom.Around(picture.At(0.75, 0.42), 92, 92), signs[link.ID], art.Cream)
		}
		if s.PictureCard(tile, ui.Spot{ID: link.ID, Label: link.Label}, tints[i%len(tints)], draw) {
			link.Do()
			open = false
		}
	}
	foot := body
	foot = foot.CutBottom(stage.ButtonHeight, 0)
	asked := s.LanguageButton(foot.CutLeft(stage.ButtonHeight, 0))
	s.MuteButton(foot.CutRight(stage.ButtonHeight, 0))
	return !s.BackButton(&body, s.Say("Back")) && open && !asked
}
