package lcrgame

import (
	"cmp"
	"strings"

	"lcr/game/stage"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// DrawCaption says one thing large: what is awaited, or else what happens. The dice that still lie there
// keep their sentence above it, where that fits on a line.
func (b *board) DrawCaption(s *stage.Stage, r geom.Rect, said, awaited string) {
	said, awaited = headline(cmp.Or(b.headline, said)), headline(awaited)
	if b.before.Moves == 0 && said == "" {
		said = s.Say("%s starts", b.Seats[0].Name)
	}
	if b.duel.Covers() { // The duel has its own words.
		said = ""
	}
	large, small := canvas.Heavy(canvas.Heading).Outlined().Centered(), canvas.Heavy(22).Outlined().Centered()
	oneLine := func(words string) bool {
		return s.Measure(words, r.Pad(-r.W, 0), canvas.Heavy(canvas.Small/s.TextScale())).W < r.W
	}
	switch {
	case awaited == "":
		s.Text(said, r, large)
	case said != "" && oneLine(said) && oneLine(awaited):
		s.Text(said, r.CutTop(28, -2), small)
		fallthrough
	default:
		s.Text(awaited, r, large.In(art.Gold))
	}
}

// headline is a sentence without its full stop.
func headline(sentence string) string { return strings.TrimRight(sentence, ".。") }
