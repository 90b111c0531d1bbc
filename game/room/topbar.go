package room

import (
	"cmp"

	"lcr/game/results"
	"lcr/game/stage"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// topBar draws the menu's button, and a sign with what matters most: a lost link, a note, or where the player is.
func (r *Room) topBar(s *stage.Stage, title, note string) {
	t := r.session.Table
	r.furnishMenu(s)
	bar := r.pause.Buttons(s)
	color := art.Sky
	if lost := r.lostLink(s); lost != "" {
		note, color = lost, art.Loss
	}
	board, takesTurns := r.table.(*turnTable)
	picture, mayFill := r.table.(filler)
	switch {
	case t != nil && t.View != nil && (takesTurns || mayFill && picture.FillsWindow()): // Its board fills all but the corners.
		bar.W = s.Bars().Top.X + stage.CornerWidth - bar.X
		if takesTurns && board.maySkip && s.Button(bar.CutLeft(bar.W, 0), ui.Button{ID: "result", Label: s.Say("Skip to result")}) {
			board.skip(&r.session)
		}
		r.corner(s, bar, note, color)
	case note != "":
		sign(s, bar, note, color)
	case t == nil || r.news.text() == "":
		if t != nil && r.Connected() {
			title = cmp.Or(t.Round.Title, title)
		}
		bar.CutLeft(sign(s, bar, title, art.Rose).W, 8)
		sign(s, bar.Pad(0, 4), r.place(s), art.Lilac)
	}
}

// corner has a note, the way out of a break or the round, and under that who waits for the next game.
func (r *Room) corner(s *stage.Stage, bar geom.Rect, note string, color art.Color) {
	c := &r.session
	waiting := waitingAt(c.Table)
	if bar.W < stage.CornerWidth/2 { // Buttons have taken the corner.
		top := s.Bars().Top
		bar, waiting = geom.R(top.X, top.Bottom()+6, stage.CornerWidth, 34), nil
	}
	strip := bar
	resumes := note == "" && c.Table.Paused && c.May(protocol.Pause) && !r.held()
	if note == "" {
		note, color = results.RoundMark(c.Table.Round.Round, s.Language), art.Honey
	}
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
	style, room := canvas.Heavy(max(canvas.Small, r.H/2)).In(art.Ink), geom.R(r.X+margin, r.Y, r.W-2*margin, 100)
	words := s.Measure(text, room, style)
	r.W, r.H = words.W+2*margin, max(r.H, words.H+6) // A long note grows downwards.
	room.H = r.H
	s.Pill(r, color, 0)
	s.Text(text, room, style)
	return r
}

// place says where the player is, with the table's code for latecomers; or, round one screen, what is played.
func (r *Room) place(s *stage.Stage) string {
	c := &r.session
	switch {
	case c.Local:
		return r.entry.Note.In(s.Language)
	case c.Table != nil && c.Table.Round.Title != "" && !r.Connected():
		return c.Table.Round.Title
	case r.invitation.Offline():
		return s.Say("No network")
	case c.Table == nil:
		return s.Say("At %s", r.invitation.Address())
	case r.Connected():
		return s.Say("At %s  ·  code %s", r.invitation.Address(), c.Table.Code)
	}
	kit := s.Kit(c.Table.Game)
	if note := cmp.Or(kit.Note(c.Table.Options, s.Language), s.Say(kit.Goal)); note != "" {
		return s.Say(kit.Title) + "  ·  " + note
	}
	return s.Say(kit.Title)
}
