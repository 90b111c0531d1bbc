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
	// roller is the chair that rolls first, and watched the die that is being taught.
	roller  int
	watched geom.Point
}

const (
	lessonFaces = "LCR."
	lessonBeat  = 3.0
	noStep      = -1
	// dieDown is the second of a step at which the die has stopped rattling.
	dieDown = 0.9
)

func (l *lesson) advance(s *stage.Stage, layout start.Layout, first int) {
	l.seconds += s.DemoSeconds()
	beats, share := math.Modf(l.seconds / lessonBeat)
	l.step, l.into = int(beats)%len(lessonFaces), share*lessonBeat
	l.roller, l.watched = first, layout.Logo.At([]float64{0.2, 0.5, 0.8, 0.5}[l.step], 0.4)
	if !layout.Lively {
		l.step = noStep
	}
}

// acting has the roller cheer, and the others take turns to join in.
func (l *lesson) acting() start.Acting {
	moods := map[int]art.Mood{l.roller: art.Delighted}
	if l.step == noStep {
		return start.Acting{Moods: moods}
	}
	moods[l.roller+3-l.step%3] = art.Hopeful
	if l.into >= dieDown {
		moods[l.roller+3-l.step%3] = art.Delighted
	}
	return start.Acting{Moods: moods, Watching: l.watched}
}

// drawLogo has three dice burst out from behind the title, in a spray of chips. The one being taught rattles.
func (l *lesson) drawLogo(s *stage.Stage, r geom.Rect) {
	words := r.CutBottom(math.Round(min(0.5*r.H, 0.128*r.W)), 0)
	size := math.Round(min(0.94*r.H, 0.2*r.W))
	heart := words.At(0.5, 0).Shift(0, -0.42*size)
	render.Sunburst(s.Canvas, heart.Shift(0, 20), 1.3*(r.H+words.H)+40, 0.12, art.Lamp.Alpha(0.3))
	s.Glow(geom.Around(heart, r.W, 3.4*size), art.Berry.Mix(art.Gold, 0.45).Alpha(0.8))
	for _, side := range []float64{-1, 1} {
		drawSpray(s, heart, side*min(0.46*r.W, 3.4*size), size)
	}
	for _, i := range []int{0, 2, 1} {
		side, faces := float64(i-1), render.Showing(sides(lcr.Game().Defaults()), lessonFaces[i])
		die := render.Die{Faces: faces, Spin: 0.5, Crook: 0.34*side - 0.04, Thrown: 1}
		if i == l.step {
			rattled := tween.Span(l.into, 0, dieDown)
			die.Grow = 0.14 * tween.Arc(rattled)
			die.Crook += 0.25 * tween.Arc(rattled) * math.Sin(6*math.Pi*rattled)
		}
		die.Draw(s.Canvas, heart.Shift(1.12*size*side, size*(0.1*side*side-0.07)), size)
	}
	const blue, gold, red art.Color = 0x3d9bffff, 0xffb020ff, 0xff4d5eff
	title := []string{s.Say("Left (the L of the dice)"), s.Say("Center (the C of the dice)"), s.Say("Right (the R of the dice)")}
	s.Wordmark(title, words, math.Round(0.9*words.H), blue, gold, red)
}

// drawSpray flings chips and sparks to one side of dice of some size. They hang still, as moving they would repaint the whole wall.
func drawSpray(s *stage.Stage, from geom.Point, reach, size float64) {
	const width = 60
	side := math.Copysign(1, reach)
	for _, chip := range []struct{ out, down, scale, angle float64 }{
		{0.55, -0.36, 0.66, -0.7}, {0.66, 0.14, 1.2, 0.5}, {0.8, -0.28, 0.95, -0.35}, {0.95, 0.14, 0.74, 0.9},
	} {
		at := from.Shift(chip.out*reach, (chip.down+0.04*side)*size)
		streak := geom.Pt(-0.5*side*size, 0.22*size).Mul(chip.scale)
		render.Wash(s.Canvas,
			render.Tint(at.Shift(0, -12), art.Lamp.Alpha(0.6)), render.Tint(at.Shift(0, 16), art.Lamp.Alpha(0.6)),
			render.Tint(at.Add(streak.Mul(1.5)), art.Lamp.Alpha(0)), render.Tint(at.Add(streak.Mul(1.5)), art.Lamp.Alpha(0)))
		s.Moving(art.Chip(0), geom.Around(at, width, width*art.ChipHeight), canvas.Posed(chip.scale*size/120, side*chip.angle))
		s.Moving(art.Twinkle(), geom.Around(at.Shift(34*side, -24), 30, 30), canvas.Posed(1.6-chip.scale, 0).Tinted(art.Lamp))
	}
}

func gist(options rules.Options) lang.Text {
	if options.On(lcr.DotsKey) {
		return "The last one with chips needs dots to win."
	}
	return "The last one with chips wins the pot."
}

// topics say what each face does with a chip.
func (l *lesson) topics(s *stage.Stage, options rules.Options) (topics []start.Topic) {
	if special := specialTopics(s, options); len(special) > 0 {
		usual := start.Topic{Text: s.Say("Give left, to the pot or right"), Cause: showDice(s, "LCR")}
		return append([]start.Topic{usual}, special...)
	}
	for i, words := range []lang.Text{"give left", "to the pot", "give right", "keep"} {
		topic := start.Topic{Text: s.Say(words), Cause: showDice(s, lessonFaces[i:i+1])}
		if i == l.step {
			topic.Lit = tween.Span(l.into, dieDown-0.2, dieDown) - tween.Span(l.into, lessonBeat-0.2, lessonBeat)
		}
		topics = append(topics, topic)
	}
	return topics
}

// specialTopics are the rules that give a face a new meaning. They are on the card, as the gist's line may be taken.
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
		places, size := []geom.Point{r.Center()}, 0.84*r.W
		if len(faces) > 1 {
			places, size = []geom.Point{r.At(0.26, 0.72), r.At(0.5, 0.28), r.At(0.74, 0.72)}, 0.5*r.W
		}
		for i, at := range places {
			render.Die{Faces: render.Bare(faces[i]), Spin: 0.5, Thrown: 1, Aloft: true}.Draw(s.Canvas, at, math.Round(size))
		}
	}
}
