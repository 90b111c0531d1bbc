package ui

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

const cardCorner = 20

// Paper draws a card that cannot be picked, and returns the room on it. Text on it is in Ink.
func (u *UI) Paper(r geom.Rect, color art.Color) geom.Rect {
	u.Fill(r.Shift(0, 5), cardCorner, art.Night.Alpha(0.45))
	u.Fill(r, cardCorner, art.Ink)
	face := r.Inset(canvas.InkLine)
	u.Fill(face, cardCorner-canvas.InkLine, color.Mix(art.Plum, 0.3))
	face.H -= 4 // The card's thickness shows below it.
	u.Fill(face, cardCorner-canvas.InkLine, color)
	return r.Inset(9)
}

// Card draws a card that can be picked, and returns the room on it. The caller draws the label, and CheckMark last.
func (u *UI) Card(r geom.Rect, spot Spot) (room geom.Rect, picked bool) {
	t := u.Touch(r, spot)
	color := art.Cream
	switch {
	case spot.Disabled:
		color = art.Lilac.Mix(art.Panel, 0.3)
	case spot.Selected:
		color = art.Ivory
		u.Halo(r.Inset(-9), cardCorner+9, 16, art.Lamp.Alpha(0.6))
		u.Fill(r.Inset(-8), cardCorner+8, art.Ink)
		u.Shade(r.Inset(-5), cardCorner+5, art.Gold, art.GoldDark)
	case t.Held:
		r = r.Shift(0, 2)
	case t.Hover:
		r, color = r.Shift(0, -3), art.White
	}
	room = u.Paper(r, color)
	u.FocusRing(r, cardCorner, t)
	return room, u.clicked(t)
}

// CheckMark marks the corner of the card that is picked.
func (u *UI) CheckMark(card geom.Rect) {
	badge := geom.Around(card.At(0, 0).Shift(8, 8), 48, 48)
	u.Gloss(u.Pill(badge, art.Gold, 2), 0.7)
	u.Sprite(art.SignCheck.Sprite(), badge.Inset(9), art.Ink)
}

// Choice draws one of a row of short words of which one is picked, and reports whether it was pressed.
func (u *UI) Choice(r geom.Rect, spot Spot) bool {
	t := u.Touch(r, spot)
	look := Button{Selected: spot.Selected, Disabled: spot.Disabled}
	if spot.Selected {
		u.Fill(r.Inset(-3), canvas.Roundness(r)+3, art.Gold)
	}
	u.FocusRing(r, canvas.Roundness(r), t)
	depth := 5.0
	if t.Held || spot.Selected || spot.Disabled {
		depth = 0
	}
	face := u.Pill(r, look.color(t), depth)
	u.Gloss(face, depth/7)
	u.Text(spot.Label, face.Pad(4, 0), canvas.Heavy(canvas.Body).In(look.ink()).Centered())
	return u.clicked(t)
}
