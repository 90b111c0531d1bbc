package scene

import (
	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/rules"
	"lcr/internal/ui/canvas"
)

// TurnKeys lists the keys of a game of turns.
const TurnKeys = "Space rolls, or skips an animation  ·  A auto-roll  ·  O odds  ·  " +
	"S speed  ·  M mute  ·  Esc pause  ·  F11 full screen"

// howToPlay shows a game's rules, and reports whether they are still open.
func (s *Stage) howToPlay(kit Kit, form Form) bool {
	tips := kit.HowTo()
	pictures, keys := form.Help(s)
	body := s.Dialog("how-to-play", "How to play", 880, 670)
	closed := s.closeButton(&body, "Got it")
	s.Text(keys, body.CutBottom(44, 6), canvas.Quiet(canvas.Small).Centered())
	for i, tip := range tips {
		cell := body.Cell(i, 2, (len(tips)+1)/2, 12).Pad(6, 0)
		picture := cell.CutLeft(52, 14)
		s.Sprite(pictures[i], picture.CutTop(52, 0), art.White)
		s.Tip(cell, tip)
	}
	return !closed
}

// Tip draws one paragraph of a game's rules.
func (s *Stage) Tip(r geom.Rect, tip rules.Tip) {
	s.Text(tip.Title, r.CutTop(26, 0), canvas.Heavy(canvas.Lead))
	s.Text(tip.Text, r.Pad(0, 2), canvas.Quiet(canvas.Body).AtTop())
}
