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
	u.Fill(r.Inset(canvas.InkLine), cardCorner-canvas.InkLine, color)
	return r.Inset(9)
}

// Card draws a card that can be picked, and returns the room on it. The caller draws the label, and CheckMark last.
func (u *UI) Card(r geom.Rect, spot Spot) (room geom.Rect, picked bool) {
	t := u.Touch(r, spot)
	color := art.Lilac.Mix(art.White, 0.35)
	switch {
	case spot.Disabled:
		color = art.Lilac.Mix(art.Panel, 0.3)
	case spot.Selected:
		color = art.Ivory
		u.Fill(r.Inset(-8), cardCorner+8, art.Ink)
		u.Fill(r.Inset(-5), cardCorner+5, art.Gold)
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
	u.Pill(badge, art.Gold.Mix(art.White, 0.05), 0)
	u.Sprite(art.SignCheck.Sprite(), badge.Inset(9), art.Ink)
}

// Choice draws one of a row of short words of which one is picked, and reports whether it was pressed.
func (u *UI) Choice(r geom.Rect, spot Spot) bool {
	const corner = 16
	t := u.Touch(r, spot)
	ground, ink := art.Panel, art.Ivory
	switch {
	case spot.Selected:
		ground, ink = art.Ivory, art.Ink
	case spot.Disabled:
		ground, ink = art.Well, art.Lilac
	case t.Hover || t.Held:
		ground = art.Raised
	}
	u.Fill(r, corner, ground)
	if spot.Selected {
		u.Outline(r, corner, 4, art.Gold)
	}
	u.FocusRing(r, corner, t)
	u.Text(spot.Label, r.Pad(7, 2), canvas.Heavy(canvas.Body).In(ink).Centered())
	return u.clicked(t)
}
