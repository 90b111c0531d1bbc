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
	const owl = 104
	style := canvas.Plain(canvas.Body).In(art.Ink).AtTop()
	room := geom.R(0, 36, 760, 130)
	size := c.Measure(text, room, style)
	room.X = (c.Bounds.W - size.W + owl) / 2
	card := geom.R(room.X-owl/2-18, room.Y-20, size.W+owl/2+42, size.H+42)
	c.Pop(geom.Point{}, 0) // It does not spring with a dialog under it.
	c.Fill(card.Shift(0, 6), 26, art.Night.Alpha(0.5))
	c.Fill(card, 26, art.Ink)
	c.Shade(card.Inset(canvas.InkLine), 23, art.Gold, art.GoldDark)
	c.Fill(card.Inset(8), 18, art.Ivory)
	teller := Owl(art.Hopeful)
	teller.Feet, teller.Look = true, geom.Pt(1, 0)
	teller.Draw(c, geom.R(card.X-owl/2+6, 4, owl, owl))
	c.Text(text, room, style)
	n.shownFor += seconds
	if n.shownFor > noticeSeconds {
		n.waiting, n.shownFor = n.waiting[1:], 0
	}
}
