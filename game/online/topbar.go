package online

import (
	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/client"
	"lcr/internal/geom"
	"lcr/internal/odds"
	"lcr/internal/protocol"
	"lcr/internal/rules"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
)

const redialling = "Connection lost. Redialling…"

// topBar draws the menu's button, and a sign with what matters most: a lost link, a note, or where the player is.
func (r *Room) topBar(s *scene.Stage, title, note string, link client.Link) {
	t := r.session.Table
	r.pause.Speed = !r.session.Local
	r.pause.Odds = t != nil && t.View != nil && odds.Knows(t.Game)
	r.pause.Game, r.pause.Note = "", r.place()
	if t != nil {
		r.pause.Game = t.Game
	}
	bar := r.pause.Buttons(s)
	// A board of turns fills the window but for its corners.
	boarded := t != nil && t.View != nil && s.Kit(t.Game).Style == rules.Turns
	if boarded {
		bar.W = scene.CornerWidth
	}
	switch {
	case link == client.Redialling:
		sign(s, bar, redialling, art.Loss)
	case note != "":
		sign(s, bar, note, art.Sky)
	case !boarded && r.news.text() == "":
		bar.CutLeft(sign(s, bar, title, art.Rose).W, 8)
		sign(s, bar.Pad(0, 4), r.place(), art.Lilac)
	}
	if !boarded || t.Phase != protocol.Playing {
		return
	}
	if link == client.Redialling || note != "" {
		bar = bar.Shift(0, bar.H+6)
	}
	if t.PlayedFor != "" {
		s.Text(t.PlayedFor, bar, canvas.Heavy(canvas.Lead).In(art.Gold).Outlined())
		bar = bar.Shift(0, bar.H)
	}
	if t.Paused && r.session.MayPause() {
		if s.Button(bar, ui.Button{ID: "go-on", Label: "Resume", Sign: art.SignPlay, Tint: art.Mint}) {
			r.session.TogglePause()
		}
		bar = bar.Shift(0, bar.H+6)
	}
	drawWaiting(s, t, geom.R(bar.X, bar.Y, 190, 140))
}

// sign draws text, if there is any, on a pill at the left of a strip, and returns the pill.
func sign(s *scene.Stage, r geom.Rect, text string, color art.Color) geom.Rect {
	const margin = 16
	if text == "" {
		return geom.Rect{}
	}
	style, room := canvas.Heavy(r.H/2).In(art.Ink), r.Pad(margin, 2)
	r.W = s.Measure(text, room, style).W + 2*margin
	s.Pill(r, color, 0)
	s.Text(text, room, style)
	return r
}

// place says where the player is, with the table's code for latecomers.
func (r *Room) place() string {
	switch {
	case r.session.Local:
		return r.entry.Note
	case r.session.Table == nil:
		return "At " + r.entry.address()
	default:
		return "At " + r.entry.address() + "  ·  code " + r.session.Table.Code
	}
}
