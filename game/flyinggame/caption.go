package flyinggame

import (
	"lcr/game/stage"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render/flyingboard"
)

// AskWhom asks for the rival to swap with or to bomb.
func (b *board) AskWhom(s *stage.Stage, verb rules.Verb) string {
	if verb == flying.Swap {
		return s.Say("Swap with whom?")
	}
	return s.Say("Bomb whom?")
}

func captionStyles() (small, large canvas.Type) {
	return canvas.Heavy(canvas.Body - 2).Outlined().Centered(), canvas.Heavy(canvas.Heading).Outlined().Centered()
}

// rehearseCaptions traces the letters of the captions and the cards, so that no move has to.
func (b *board) rehearseCaptions(s *stage.Stage) {
	names := ""
	for _, p := range b.Planes {
		for _, member := range p.Crew {
			names += member.Name
		}
	}
	small, large := captionStyles()
	s.PrepareLetters(names, small)
	s.PrepareLetters(names, large)
	s.Rehearse(func() {
		card := flyingboard.Card{Chooser: &b.Planes[0], Rival: &b.Planes[0]}
		for _, card.Title = range []string{s.Say("Swap"), s.Say("Bomb")} {
			card.DrawVerb(s.Canvas, &b.layout, b.layout.Card(0, 2))
		}
	})
}

// DrawCaption says what is awaited, large, under what just happened until that has been read. Long sentences hang down into the sky.
func (b *board) DrawCaption(s *stage.Stage, r geom.Rect, said, awaited string) {
	if said != "" && b.behind() && !b.Dimmed {
		awaited = ""
	}
	if b.hasBeenRead(s, said, awaited) {
		said = ""
	}
	small, large := captionStyles()
	r.CutTop(4, 0)
	if said != "" && awaited != "" {
		r.Y += 10
	}
	say := func(words string, height float64, style canvas.Type) {
		least := s.Measure(words, geom.R(0, 0, r.W, s.Bounds.H), canvas.Heavy(canvas.Small/s.TextScale())).H
		s.Text(words, r.CutTop(max(height, least), -2), style)
	}
	switch {
	case awaited == "":
		say(said, r.H, large)
	case said == "":
		say(awaited, r.H, large.In(art.Gold))
	case b.Dimmed: // The question matters more than which keys answer it.
		say(said, 44, large.In(art.Gold))
		say(awaited, 28, small)
	default:
		say(said, 28, small)
		say(awaited, 44, large.In(art.Gold))
	}
}

// hasBeenRead reports whether what just happened can leave the caption to what is awaited.
// At instant speed it stays, as nothing else has shown it.
func (b *board) hasBeenRead(s *stage.Stage, said, awaited string) bool {
	const readIn = 2.2
	if said != b.told {
		b.told, b.toldFor = said, 0
	} else if s.InFront() {
		b.toldFor += s.Seconds
	}
	return awaited != "" && b.toldFor > readIn && !b.Dimmed && !s.Instant()
}
