package stage

import (
	"lcr/internal/platform"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// TurnKeys lists the keys of a game of turns.
const TurnKeys = "Space rolls, or skips an animation  ·  A auto-roll  ·  O odds  ·  " +
	"S speed  ·  M mute  ·  Esc pause  ·  F11 full screen"

// HowToPlay shows a game's rules, and reports whether they are still open.
func (s *Stage) HowToPlay(kit Kit) bool {
	tips := kit.HowTo()
	pictures, keys := kit.Help(s)
	body := s.Dialog("how-to-play", s.Say("How to play"), 920, 670)
	closed := s.CloseButton(&body, s.Say("Got it"))
	s.Text(platform.WithSystemKeys(s.Say(keys)), body.CutBottom(38, 6), canvas.Quiet(canvas.Small).Centered())
	for i, tip := range tips {
		card := body.Cell(i, 2, (len(tips)+1)/2, 8)
		s.Fill(card, 16, art.Well.Alpha(0.45))
		card = card.Pad(12, 5)
		picture := card.CutLeft(68, 12).Middle(68, 68)
		s.Glow(picture.Inset(-12), art.Lamp.Alpha(0.35))
		s.Sprite(pictures[i], picture, art.White)
		s.Tip(card, tip)
	}
	return !closed
}

// Tip draws one paragraph of a game's rules.
func (s *Stage) Tip(r geom.Rect, tip rules.Tip) {
	s.Text(s.Say(tip.Title), r.CutTop(28, 0), canvas.Heavy(canvas.Lead).In(art.Gold).Outlined())
	s.Text(s.Say(tip.Text), r.Pad(0, 2), canvas.Plain(canvas.Body).AtTop())
}
