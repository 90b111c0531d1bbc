package start

import (
	"lcr/game/stage"
	"lcr/internal/night/cast"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// The size of the signs on the wall, and of the QR code's card.
const signWidth, signHeight, codeWidth, codeHeight = 176, 124, 216, 240

// signPlace is under the keys at the left of the wall, or else the right.
func signPlace(s *stage.Stage, left bool, width, height float64) geom.Rect {
	row := topRow(s).Pad(4, 0).Shift(0, keyHeight+4)
	row.H = height
	if left {
		return row.CutLeft(width, 0)
	}
	return row.CutRight(width, 0)
}

// hangSign draws a button that is some toys on a shelf, and reports whether it was pressed.
func hangSign(s *stage.Stage, left bool, spot ui.Spot, drawToys func(r geom.Rect)) bool {
	r := signPlace(s, left, signWidth, signHeight)
	t := s.Touch(r, spot)
	s.FocusRing(r, 18, t)
	style, height := canvas.Heavy(keyType).In(art.Ivory).Centered(), 38.0
	if !s.Fits(spot.Label, r.Middle(r.W-12, 30), style) {
		height = 54
	}
	ledge := r.CutBottom(height, 0)
	toys, light := geom.R(r.X, ledge.Y-80, r.W, 86), 0.25
	if t.Hover && !t.Held {
		toys, light = toys.Shift(0, -6), 0.7
	}
	s.Glow(toys.Pad(-20, -30), art.Lamp.Alpha(light))
	drawToys(toys)
	drawLedge(s, ledge)
	s.Text(spot.Label, ledge.Pad(6, 0).Shift(0, 1), style)
	if t.Clicked {
		s.Play(cue.Button)
	}
	return t.Clicked
}

func drawLedge(s *stage.Stage, r geom.Rect) {
	drawPlaque(s, r.Pad(4, 0))
	top := geom.R(r.X-2, r.Y-6, r.W+4, 12)
	s.Fill(top, 6, art.Ink)
	s.Shade(top.Inset(2), 4, art.WoodLight.Mix(art.Lamp, 0.4), art.WoodLight)
}

// hangGames shows the way to the other games at the top left, and reports whether it was pressed.
func hangGames(s *stage.Stage) bool {
	return hangSign(s, true, ui.Spot{ID: "games", Label: s.Say("More games")}, func(r geom.Rect) {
		s.Toy(r, art.Airliner(cast.Owl), 0.35, 0.32, 1.15, -0.12)
		s.Toy(r, art.NumberBall(42), 0.79, 0.58, 0.62, 0.2)
	})
}

// hangInvitation hangs the QR code at the top right, or else the sign that brings it.
// It reports whether the sign was pressed. The code is smaller above a crowd.
func hangInvitation(s *stage.Stage, p *Party, crowd bool) bool {
	if p.WithPhones() {
		less := 0.0
		if crowd {
			less = 40
		}
		p.DrawInvitation(s, signPlace(s, false, codeWidth-less, codeHeight-less))
		return false
	}
	return hangSign(s, false, ui.Spot{ID: "open-host", Label: s.Say("Invite phones")}, func(r geom.Rect) {
		for _, side := range []float64{-1, 1, 0} {
			phone := geom.Around(r.At(0.5+0.25*side, 0.44+0.12*side*side), 84, 84)
			s.Moving(art.Handset(), phone, canvas.Posed(1-0.22*side*side, 0.3*side))
		}
	})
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
	scenes := []art.Scene{art.Playroom, art.Garden, art.Bedtime, art.Lounge, art.Stage}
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
		if s.PictureCard(tile, ui.Spot{ID: link.ID, Label: link.Label}, scenes[i%len(scenes)], draw) {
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
