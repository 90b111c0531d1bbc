package stage

import (
	"slices"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

const noticeSeconds = 8

// Notices are messages that need no click. They show one at a time, over any screen.
type Notices struct {
	waiting []lang.Phrase
	// shownFor is how long the first has been on show.
	shownFor float64
	// told are in English.
	told []string
}

// Notify shows a message for a while.
func (n *Notices) Notify(text lang.Text, values ...any) {
	notice := lang.Later(text, values...)
	same := func(other lang.Phrase) bool { return other.String() == notice.String() }
	if !slices.ContainsFunc(n.waiting, same) {
		n.waiting = append(n.waiting, notice)
	}
}

// NotifyOnce is Notify for a message, if there is one, that must not come again in this run.
func (n *Notices) NotifyOnce(notice lang.Phrase) {
	if text := notice.String(); text != "" && !slices.Contains(n.told, text) {
		n.told = append(n.told, text)
		n.waiting = append(n.waiting, notice)
	}
}

// DrawNotice draws the oldest message, and ages it by some seconds.
func (n *Notices) DrawNotice(c *canvas.Canvas, seconds float64) {
	if len(n.waiting) == 0 {
		return
	}
	text := n.waiting[0].In(c.Language)
	style := canvas.Heavy(canvas.Body).In(art.Ink).Centered().AtTop()
	room := geom.R(c.Bounds.W/2-400, 24, 800, 70)
	card := c.Measure(text, room, style).Pad(-26, -12)
	card.H += 4
	c.Pop(geom.Point{}, 0) // It does not spring with a dialog under it.
	c.Pill(card, art.Sky, 4)
	c.Text(text, room, style)
	n.shownFor += seconds
	if n.shownFor > noticeSeconds {
		n.waiting, n.shownFor = n.waiting[1:], 0
	}
}
