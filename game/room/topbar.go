package room

import (
	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/play/odds"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

const redialling lang.Text = "Connection lost. Redialling…"

// topBar draws the menu's button, and a sign with what matters most: a lost link, a note, or where the player is.
func (r *Room) topBar(s *stage.Stage, title, note string, link client.Link) {
	t := r.session.Table
	r.pause.Speed = !r.session.Local
	r.pause.Odds = t != nil && t.View != nil && odds.Knows(t.Game)
	r.pause.Game, r.pause.Note = "", r.place().In(s.Language)
	if t != nil {
		r.pause.Game = t.Game
	}
	bar := r.pause.Buttons(s)
	color := art.Sky
	if link == client.Redialling {
		note, color = s.Say(redialling), art.Loss
	}
	switch {
	case t != nil && t.View != nil && s.Kit(t.Game).Style == rules.Turns: // Its board fills all but the corners.
		bar.W = s.Bars().Top.X + stage.CornerWidth - bar.X
		r.corner(s, bar, note, color)
	case note != "":
		sign(s, bar, note, color)
	case t == nil || r.news.text() == "":
		bar.CutLeft(sign(s, bar, title, art.Rose).W, 8)
		sign(s, bar.Pad(0, 4), r.place().In(s.Language), art.Lilac)
	}
}

// corner has a note, or the way out of a break, and under that who waits for the next game.
func (r *Room) corner(s *stage.Stage, bar geom.Rect, note string, color art.Color) {
	c := &r.session
	waiting, strip := waitingAt(c.Table), bar
	resumes := note == "" && c.Table.Paused && c.MayPause()
	if (note != "" || resumes) && len(waiting) > 0 {
		bar = bar.Pad(0, -9)
		strip = bar.CutBottom(26, 1)
	}
	resume := ui.Button{ID: "go-on", Label: s.Say("Resume"), Sign: art.SignPlay, Tint: art.Mint}
	if !resumes {
		sign(s, bar, note, color)
	} else if s.Button(bar, resume) {
		c.TogglePause()
	}
	drawWaiting(s, waiting, strip)
}

// sign draws text, if there is any, on a pill at the left of a strip, and returns the pill.
func sign(s *stage.Stage, r geom.Rect, text string, color art.Color) geom.Rect {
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
func (r *Room) place() lang.Phrase {
	switch {
	case r.session.Local:
		return r.entry.Note
	case r.session.Table == nil:
		return lang.Later("At %s", r.invitation.Address())
	default:
		return lang.Later("At %s  ·  code %s", r.invitation.Address(), r.session.Table.Code)
	}
}
