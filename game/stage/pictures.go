package stage

import (
	"cmp"
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// Vignette draws a framed picture of figures side by side at a table, and returns their squares.
func (s *Stage) Vignette(r geom.Rect, color art.Color, figures ...render.Figure) (places []geom.Rect) {
	s.Backdrop(r, color)
	wall := r.Inset(canvas.InkLine)
	felt := wall.CutBottom(math.Round(geom.Clamp(r.H*0.17, 20, 46)), 0)
	pitch := min(wall.H*0.95, wall.W/(float64(len(figures))+0.1))
	size := math.Floor(min(wall.H*0.9, pitch*1.06))
	for i := range figures {
		x := wall.Center().X + pitch*(float64(i)-float64(len(figures)-1)/2)
		places = append(places, geom.R(x-size/2, felt.Y+3-size, size, size))
	}
	s.SeatAt(felt, figures, places)
	return places
}

// TableScene draws figures in chairs in a picture, each at a share of its width, with room on the table for toys.
func (s *Stage) TableScene(r geom.Rect, figures []render.Figure, across ...float64) {
	wall := r.Inset(canvas.InkLine)
	felt := wall.CutBottom(math.Round(0.23*r.H), 0)
	size := math.Round(min(0.64*r.H, 1.12*r.W/max(1.9, float64(len(figures)))))
	places := make([]geom.Rect, len(figures))
	for i := range figures {
		places[i] = geom.R(felt.At(across[i], 0).X-size/2, felt.Y-0.94*size, size, size)
		render.ChairBack(s.Canvas, places[i], art.White)
	}
	s.SeatAt(felt, figures, places)
}

// CloseUp is a TableScene with figures as large as the picture allows. The last one sits in front, and is the largest.
func (s *Stage) CloseUp(r geom.Rect, figures []render.Figure, across ...float64) {
	wall := r.Inset(canvas.InkLine)
	felt := wall.CutBottom(math.Round(0.21*r.H), 0)
	places := make([]geom.Rect, len(figures))
	for i := range figures {
		share := 0.43
		if len(figures) == 1 {
			share = 0.8
		} else if i == len(figures)-1 {
			share = 0.58
		}
		size := math.Round(min(0.74*r.H, share*r.W))
		places[i] = geom.R(felt.At(across[i], 0).X-size/2, felt.Y-0.94*size, size, size)
		render.ChairBack(s.Canvas, places[i], art.White)
	}
	s.SeatAt(felt, figures, places)
}

// Presenter draws a large figure at the left of a picture, with room on the right for what it shows or says.
func (s *Stage) Presenter(r geom.Rect, figure render.Figure) {
	wall := r.Inset(canvas.InkLine)
	felt := wall.CutBottom(math.Round(0.16*r.H), 0)
	size := math.Floor(min(0.94*wall.H, 0.52*wall.W))
	place := geom.R(wall.At(0.27, 0).X-size/2, felt.Y+3-size, size, size)
	s.SeatAt(felt, []render.Figure{figure}, []geom.Rect{place})
}

// SeatAt draws figures behind a table, with their paws on its rim.
func (s *Stage) SeatAt(felt geom.Rect, figures []render.Figure, places []geom.Rect) {
	for i, figure := range figures {
		figure.Resting = true
		figure.DrawBody(s.Canvas, places[i])
	}
	s.Shade(felt, 7, art.FeltLight, art.FeltLight.Mix(art.FeltDark, 0.4))
	rim := geom.R(felt.X, felt.Y, felt.W, min(felt.H*0.55, 22))
	s.Fill(rim, 0, art.Ink)
	s.Shade(rim.Pad(0, 2), 0, art.WoodLight, art.WoodLight.Mix(art.WoodDark, 0.3))
	for i, figure := range figures {
		figure.Resting = true
		figure.DrawPaws(s.Canvas, places[i])
	}
}

// Cloth spreads the table of a picture further down, for controls to lie on.
func (s *Stage) Cloth(picture geom.Rect, depth float64) {
	const overlap = 12
	whole := geom.R(picture.X, picture.Y, picture.W, picture.H+depth)
	cloth := geom.R(picture.X, picture.Bottom()-overlap, picture.W, depth+overlap).Pad(1, 0)
	nap := art.FeltLight.Mix(art.FeltDark, 0.33)
	s.Fill(cloth.Middle(cloth.W, overlap).Shift(0, -depth/2), 0, nap)
	s.Shade(cloth, 10, nap, art.FeltDark.Mix(art.Night, 0.2))
	s.Outline(whole.Inset(-1), 11, canvas.InkLine+1, art.Ink)
}

// Star draws a whole figure on a drum in the limelight, as tall as a rectangle.
func (s *Stage) Star(r geom.Rect, figure render.Figure) {
	size := math.Floor(min(r.H/1.56, r.W))
	light := r.Middle(min(r.W+60, 1.5*r.H), r.H+20)
	s.Sunburst(light, art.Lamp.Alpha(0.2))
	s.Glow(light, art.Lamp.Alpha(0.45))
	drum := geom.R(r.Center().X-size/2, r.Center().Y+0.3*size, size, size/2)
	s.Sprite(art.Drum(), drum, art.White)
	figure.Feet = true
	figure.Draw(s.Canvas, geom.R(drum.X, drum.Y-1.09*size, size, size))
}

// Bubble draws the words of somebody at the left of a rectangle, in a bubble as tall as they need.
func (s *Stage) Bubble(r geom.Rect, words string) {
	const tail, marginX, marginY = 48, 20, 10
	style := canvas.Heavy(canvas.Heading).In(art.Ink).Centered()
	if !s.Fits(words, r.Middle(r.W*0.6, 56), style) { // A long speech reads better in plain letters.
		style.Size, style.Heavy = canvas.Lead-2, false
	}
	room := r.Pad(marginX, marginY)
	bubble := r.Middle(r.W, min(r.H, s.Measure(words, room, style).H+84))
	s.Paper(bubble, art.Ivory)
	s.Sprite(art.SpeechTail(), geom.R(r.X-0.8*tail, r.Center().Y-tail/2, tail, tail), art.White)
	s.Text(words, room.Shift(0, -2), style)
}

// PictureCard draws a card to pick, with a picture over its label, and reports whether it was picked.
func (s *Stage) PictureCard(r geom.Rect, spot ui.Spot, scene art.Scene, draw func(picture geom.Rect)) bool {
	room, picked := s.Card(r, spot)
	label := room.CutBottom(math.Round(geom.Clamp(r.H*0.22, 32, 52)), 0)
	s.Scenery(room, scene)
	draw(room)
	s.Text(spot.Label, label.Pad(-3, 0), canvas.Heavy(canvas.Lead-2).In(art.Ink).Centered())
	if spot.Selected {
		s.CheckMark(r)
	}
	return picked
}

// Toy draws a square sprite in a picture. Its middle is at shares of the picture, and its size is a share of the height.
func (s *Stage) Toy(picture geom.Rect, sprite art.Sprite, x, y, size, angle float64) {
	side := math.Round(size * picture.H)
	s.Moving(sprite, geom.Around(picture.At(x, y), side, side), canvas.Posed(1, angle))
}

// Toggle draws a switch with its name, over a line about it, and reports whether it was flipped.
func (s *Stage) Toggle(r geom.Rect, spot ui.Spot, picture art.Sprite, about string) bool {
	s.Well(r)
	r = r.Pad(14, 6)
	row := r.CutTop(46, 0)
	s.Sprite(picture, row.CutLeft(42, 8).Middle(42, 42), art.White)
	flipped := s.Switch(row.CutRight(112, 6).Pad(0, 2), spot.ID, spot.Selected)
	s.Text(spot.Label, row, canvas.Heavy(canvas.Lead-2))
	s.Text(about, r, canvas.Quiet(canvas.Small+1))
	return flipped
}

// Badge draws a sign on a disc of a light colour.
func (s *Stage) Badge(r geom.Rect, sign art.Sign, color art.Color) {
	size := math.Floor(min(r.W, r.H))
	disc := r.Middle(size, size)
	s.Gloss(s.Pill(disc, color, 0), 0.5)
	s.Sprite(sign.Sprite(), disc.Inset(math.Round(size*0.22)), art.Ink)
}

// Emblem draws a sign in ivory with a dark edge, to stand on a picture.
func (s *Stage) Emblem(r geom.Rect, sign art.Sign) {
	size := math.Floor(min(r.W, r.H))
	s.Sprite(sign.Emblem(), r.Middle(size, size), art.White)
}

// ToyDisc draws a sign on a coloured disc that stands some depth above its ground.
func (s *Stage) ToyDisc(r geom.Rect, sign art.Sign, color art.Color, depth float64) {
	radius := r.W / 2
	s.Fill(r.Shift(0, 1.6*depth), radius, art.Night.Alpha(0.35))
	s.Fill(r.Union(r.Shift(0, depth)), radius, art.Ink)
	face := r.Inset(canvas.InkLine)
	s.Fill(face.Union(face.Shift(0, depth)), radius, color.Mix(art.Plum, 0.4))
	s.Shade(face, radius, color.Mix(art.White, 0.4), color)
	s.Shade(face.Inset(4), radius, color, color.Mix(art.Purple, 0.12))
	size := math.Round(0.66 * r.W)
	s.Sprite(sign.Emblem(), face.Middle(size, size), art.White)
}

// RoundKey is a round, coloured button with its name under it.
type RoundKey struct {
	Action
	// State, if it is set, is written on a tag under the sign. It is green while the key is Selected.
	State string
}

// Frame draws the key at the top of a rectangle, and acts if it is pressed.
func (k RoundKey) Frame(s *Stage, r geom.Rect) {
	const size = 100
	t := s.Touch(r, ui.Spot{ID: k.ID, Label: cmp.Or(k.State, k.Label), Key: k.Key, Selected: k.Selected})
	disc, depth := r.CutTop(size, 10).Middle(size, size), 7.0
	s.FocusRing(disc, size/2, t)
	switch {
	case t.Held:
		disc, depth = disc.Shift(0, 4), 2
	case t.Hover:
		disc = disc.Shift(0, -3)
		s.Halo(disc.Inset(-3), size/2+3, 12, art.Lamp.Alpha(0.7))
	}
	s.ToyDisc(disc, k.Sign, k.Tint, depth)
	if k.State != "" {
		k.drawState(s, geom.Around(disc.At(0.5, 1).Shift(0, -4), r.W, 30))
	}
	r.H += 4
	s.Text(k.Label, r.Shift(0, 2), canvas.Heavy(geom.Clamp(math.Round(0.14*r.W), canvas.Small+1, 28)).Centered().AtTop())
	if t.Clicked {
		s.Play(cue.Button)
		k.Do()
	}
}

func (k RoundKey) drawState(s *Stage, r geom.Rect) {
	style, color := canvas.Heavy(canvas.Body-3).In(art.Ink).Centered(), art.Cream
	if k.Selected {
		color = art.Mint
	}
	s.Pill(r.Middle(max(64, s.Measure(k.State, r, style).W+22), r.H), color, 0)
	s.Text(k.State, r, style)
}

// Felt draws a strip of table, and returns the room on it.
func (s *Stage) Felt(r geom.Rect) geom.Rect {
	s.Fill(r.Shift(0, 5), 30, art.Night.Alpha(0.45))
	s.Fill(r, 30, art.Ink)
	s.Shade(r.Inset(canvas.InkLine), 27, art.WoodLight, art.WoodDark)
	s.Shade(r.Inset(10), 20, art.FeltDark, art.FeltLight.Mix(art.FeltDark, 0.3))
	return r.Pad(24, 19)
}
