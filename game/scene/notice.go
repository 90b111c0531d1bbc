package scene

import (
	"slices"

	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/ui/canvas"
)

const noticeSeconds = 8

// notice is a message that needs no click.
type notice struct {
	text string
	age  float64
}

// Notify shows a message for a while, over whatever screen is on show.
func (s *Stage) Notify(text string) {
	if !slices.ContainsFunc(s.notices, func(n notice) bool { return n.text == text }) {
		s.notices = append(s.notices, notice{text: text})
	}
}

// NotifyOnce is Notify for a message, if there is one, that must not come again in this run.
func (s *Stage) NotifyOnce(text string) {
	if s.told == nil {
		s.told = map[string]bool{"": true}
	}
	if !s.told[text] {
		s.told[text] = true
		s.Notify(text)
	}
}

// DrawNotice draws the oldest message. The others wait their turn.
func (s *Stage) DrawNotice() {
	if len(s.notices) == 0 {
		return
	}
	n := &s.notices[0]
	style := canvas.Plain(canvas.Body).In(art.Ink).Centered()
	room := geom.R(s.Bounds.W/2-400, 14, 800, 70)
	card := s.Measure(n.text, room, style.AtTop()).Pad(-20, -10).Shift(0, 6)
	s.Halo(card.Shift(0, 4), 12, 16, art.Black.Alpha(0.6))
	s.Fill(card, 12, art.Ivory)
	s.Text(n.text, room.Shift(0, 6), style.AtTop())
	if n.age += s.Seconds; n.age > noticeSeconds {
		s.notices = s.notices[1:]
	}
}
