package lcrgame

import (
	"math"

	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// lesson is the start screen's logo and demonstration: L, C, R and a dot come up in turn,
// and whoever rolls first cheers each.
type lesson struct {
	seconds float64

	// step is the face being taught, or noStep while all is still, and into how many seconds it is.
	step int
	into float64
	// roller is the chair that rolls first, and watched the part of the legend that is being taught.
	roller  int
	watched geom.Point
}

const (
	lessonFaces = "LCR."
	lessonBeat  = 3.0
	noStep      = -1
	// The seconds of a step at which the die is down, and the chip leaves and lands.
	dieDown, chipLeaves, chipLands = 0.9, 1.2, 2.0
)

func (l *lesson) advance(s *stage.Stage, layout start.Layout, first int) {
	l.seconds += s.DemoSeconds()
	beats, share := math.Modf(l.seconds / lessonBeat)
	l.step, l.into = int(beats)%len(lessonFaces), share*lessonBeat
	l.roller, l.watched = first, layout.Legend.Cell(l.step, len(lessonFaces), 1, 0).Center()
	if !layout.Lively {
		l.step = noStep
	}
}

func (l *lesson) acting() start.Acting {
	if l.step == noStep {
		return start.Acting{}
	}
	moods := map[int]art.Mood{l.roller: art.Hopeful}
	if l.into >= chipLeaves { // Nobody greets a newcomer with a grimace.
		moods[l.roller] = art.Delighted
	}
	return start.Acting{Moods: moods, Watching: l.watched}
}

// drawLogo draws three dice on the marquee. The one being taught rattles.
func (l *lesson) drawLogo(s *stage.Stage, r geom.Rect) {
	words := []string{s.Say("Left (the L of the dice)"), s.Say("Center (the C of the dice)"), s.Say("Right (the R of the dice)")}
	start.Marquee(s, r, art.FeltLining, words, func(arch geom.Rect) {
		for _, i := range []int{0, 2, 1} {
			side := float64(i - 1)
			die := render.Die{Faces: render.Bare(lessonFaces[i]), Spin: 0.5, Crook: 0.26 * side, Thrown: 1}
			if i == l.step {
				rattled := tween.Span(l.into, 0, dieDown)
				die.Grow = 0.14 * tween.Arc(rattled)
				die.Crook += 0.25 * tween.Arc(rattled) * math.Sin(6*math.Pi*rattled)
			}
			die.Draw(s.Canvas, arch.At(0.5, 0.47+0.09*side*side).Shift(0.78*arch.H*side, 0), math.Round(0.72*arch.H))
		}
	})
}

func drawLessonChip(s *stage.Stage, at geom.Point, scale float64) {
	const width = 46
	s.Moving(art.Chip(0), geom.Around(at, width, width*art.ChipHeight), canvas.Posed(scale, 0))
}

// teach draws the instructions, and what each face does with a chip.
func (l *lesson) teach(s *stage.Stage, p *start.Party, layout start.Layout, options rules.Options) {
	gist := lang.Text("The last one with chips wins the pot.")
	if options.On(lcr.DotsKey) {
		gist = "The last one with chips needs dots to win."
	}
	start.DrawGist(s, p, layout, s.Say(gist))
	if special := specialTopics(s, options); len(special) > 0 {
		usual := start.Topic{Text: s.Say("Give left, to the pot or right"), Cause: showDice(s, "LCR")}
		start.DrawTopics(s, layout.Legend, append([]start.Topic{usual}, special...))
		return
	}
	var topics []start.Topic
	for i, words := range []lang.Text{"give left", "to the pot", "give right", "keep"} {
		face, lit, paid := lessonFaces[i], 0.0, 0.0
		if i == l.step {
			lit = tween.Span(l.into, dieDown-0.2, dieDown) - tween.Span(l.into, lessonBeat-0.2, lessonBeat)
			paid = tween.Span(l.into, chipLeaves, chipLands)
		}
		die := render.Die{Faces: render.Bare(face), Spin: 0.5, Thrown: 1}
		topics = append(topics, start.Topic{
			Text: s.Say(words), Lit: lit,
			Cause:  func(r geom.Rect) { die.Draw(s.Canvas, r.At(0.5, 0.48), 54) },
			Effect: func(r geom.Rect) { drawPayment(s, r.Center(), face, tween.Arc(paid)) },
		})
	}
	start.DrawTopics(s, layout.Legend, topics)
}

// specialTopics are the rules that give a face a new meaning. They are in the legend, as the gist's line may be taken.
func specialTopics(s *stage.Stage, options rules.Options) (topics []start.Topic) {
	if lcr.RulesOf(options) == lcr.Wild {
		topics = append(topics, start.Topic{Text: s.Say("Take a chip from a rival"), Cause: showDice(s, "W"), Lit: 1})
	}
	if options.On(lcr.DotsKey) {
		topics = append(topics, start.Topic{Text: s.Say("Last with chips? Roll only dots"), Cause: showDice(s, "..."), Lit: 1})
	}
	return topics
}

// showDice is the Cause of a topic that one die shows, or a heap of three.
func showDice(s *stage.Stage, faces string) func(geom.Rect) {
	return func(r geom.Rect) {
		places, size := []geom.Point{r.At(0.5, 0.48)}, 54.0
		if len(faces) > 1 {
			places, size = []geom.Point{r.At(0.2, 0.74), r.At(0.5, 0.22), r.At(0.8, 0.74)}, 36
		}
		for i, at := range places {
			render.Die{Faces: render.Bare(faces[i]), Spin: 0.5, Thrown: 1}.Draw(s.Canvas, at, size)
		}
	}
}

// drawPayment shows where a face sends a chip. The chip is a share of the way through a nudge there.
func drawPayment(s *stage.Stage, at geom.Point, face byte, nudge float64) {
	switch face {
	case 'C':
		bowl := geom.Around(at.Shift(0, 6), 70, 70*art.BowlHeight)
		s.Sprite(art.BowlBack(), bowl, art.White)
		drawLessonChip(s, at.Shift(0, -5-14*nudge), 0.85)
		s.Sprite(art.BowlFront(), bowl, art.White)
	case '.':
		drawLessonChip(s, at.Shift(0, 5), 1)
		drawLessonChip(s, at.Shift(0, -2-10*nudge), 1)
	default:
		way := map[byte]float64{'L': -1, 'R': 1}[face]
		arrow := geom.Around(at.Shift(way*(24+10*nudge), 0), 46, 46)
		s.Moving(art.Pointer(face), arrow, canvas.Pose{Scale: geom.Pt(way, 1), Tint: art.White})
		drawLessonChip(s, at.Shift(way*(16*nudge-24), -6*nudge), 1)
	}
}
