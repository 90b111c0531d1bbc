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
	if slices.ContainsFunc(b.Seats, func(seat lcrtable.Seat) bool { return seat.Offered }) {
		drawQuestion(s, r, b.askedIn.Sentences(said, b.askedIn.Say("From whom?")), headline(awaited))
		return
	}
	said, awaited = headline(cmp.Or(b.headline, said)), headline(awaited)
	if b.before.Moves == 0 && said == "" {
		said = s.Say("%s starts", b.Seats[0].Name)
	}
	if b.duel.Covers() { // The duel has its own words.
		said = ""
	}
	r.Y -= 4 // Onto the lamp's shade.
	style := captionStyle()
	switch {
	case b.duel.Covers():
		style, r.Y = noteStyle(), r.Y-4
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

// drawQuestion asks a question large, and says under it how to answer. Long sentences hang down.
func drawQuestion(s *stage.Stage, r geom.Rect, question, how string) {
	say := func(words string, height float64, style canvas.Type) {
		least := s.Measure(words, geom.R(0, 0, r.W, s.Bounds.H), canvas.Heavy(canvas.Small/s.TextScale())).H
		height = max(height, least)
		s.Text(words, geom.R(r.X, r.Y, r.W, height), style)
		r.Y += height
	}
	say(question, 50, captionStyle().In(art.Gold))
	say(how, 26, canvas.Heavy(canvas.Small).Outlined().Centered())
}

// headline is a sentence without its full stop.
func headline(sentence string) string { return strings.TrimRight(sentence, ".。") }
