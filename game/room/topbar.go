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

// corner has the round and who waits for the next game, and under those a note or the way out of a break.
func (r *Room) corner(s *stage.Stage, bar geom.Rect, note string, color art.Color) {
	c, top := &r.session, s.Bars().Top
	under := geom.R(top.X, top.Bottom()+6, stage.CornerWidth, 34)
	round, waiting := results.RoundMark(c.Table.Round.Round, s.Language), waitingAt(c.Table)
	switch {
	case bar.W < stage.CornerWidth/2: // Buttons have taken the corner.
		bar = under
	case round != "" && len(waiting) > 0: // Both squeeze in beside the menu's button.
		bar.Y, bar.H = bar.Y-9, 26
	}
	if round != "" || len(waiting) > 0 {
		under.Y = max(under.Y, drawRound(s, bar, round, waiting)+4)
		bar = under
	}
	resumes := note == "" && c.Table.Paused && c.May(protocol.Pause) && !r.held()
	resume := ui.Button{ID: "go-on", Label: s.Say("Resume"), Sign: art.SignPlay, Tint: art.Mint}
	if !resumes {
		sign(s, bar, note, color)
	} else if s.Button(bar, resume) {
		c.TogglePause()
	}
}

// drawRound draws the round in a strip, over those who wait for the next one, and returns how far down they reach.
func drawRound(s *stage.Stage, strip geom.Rect, round string, waiting []protocol.Chair) (bottom float64) {
	if round != "" {
		bottom = sign(s, strip, round, art.Honey).Bottom()
		strip.Y, strip.H = bottom+1, 26
	}
	if len(waiting) == 0 {
		return bottom
	}
	drawWaiting(s, waiting, strip)
	return strip.Bottom()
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
