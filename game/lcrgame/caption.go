package lcrgame

import (
	"cmp"
	"slices"
	"strings"

	"lcr/game/stage"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render/lcrtable"
)

func captionStyle() canvas.Type { return canvas.Heavy(42).Outlined().Centered() }

func longCaptionStyle() canvas.Type { return canvas.Heavy(canvas.Heading).Outlined().Centered() }

func noteStyle() canvas.Type { return canvas.Heavy(canvas.Body + 2).Outlined().Centered() }

// DrawCaption says one thing large: what is awaited, or else what happens. The dice that still lie there
// keep their sentence on the felt, if it fits there.
func (b *board) DrawCaption(s *stage.Stage, r geom.Rect, said, awaited string) {
	r.Y -= 7 // Onto the lamp's shade.
	if slices.ContainsFunc(b.Seats, func(seat lcrtable.Seat) bool { return seat.Offered }) {
		drawSpilling(s, b.askedIn.Sentences(said, b.askedIn.Say("From whom?")), r.Middle(r.W, 54), 0, captionStyle().In(art.Gold))
		drawSpilling(s, headline(awaited), b.layout.Note, 1, noteStyle())
		return
	}
	said, awaited = headline(cmp.Or(b.headline, said)), headline(awaited)
	if b.before.Moves == 0 && said == "" {
		said = s.Say("%s starts", b.Seats[0].Name)
	}
	if b.duel.Covers() { // The duel has its own words.
		said = ""
	}
	style := captionStyle()
	switch {
	case b.duel.Covers():
		style, r.Y = noteStyle(), r.Y-1
	case s.Width(cmp.Or(awaited, said), style) > r.W: // Each size between would be traced anew.
		style = longCaptionStyle()
	}
	if awaited != "" {
		if s.Fits(said, b.layout.Note, noteStyle()) {
			s.Text(said, b.layout.Note, noteStyle())
		}
		said, style = awaited, style.In(art.Gold)
	}
	if line := r.Middle(r.W, 54); s.Fits(said, line, style) { // Smaller letters look better than a second line.
		r = line
	}
	s.Text(said, r, style)
}

// drawSpilling sets words that must all be read. If their box is too small, they spill down from it, at 0, or up, at 1.
func drawSpilling(s *stage.Stage, words string, r geom.Rect, up float64, style canvas.Type) {
	least := s.Measure(words, geom.R(0, 0, r.W, s.Bounds.H), canvas.Heavy(canvas.Small/s.TextScale())).H
	more := max(0, least-r.H)
	s.Text(words, geom.R(r.X, r.Y-up*more, r.W, r.H+more), style)
}

// headline is a sentence without its full stop.
func headline(sentence string) string { return strings.TrimRight(sentence, ".。") }
