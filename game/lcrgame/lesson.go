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
// and whoever rolls first pays for each.
type lesson struct {
	sides   [6]byte
	seconds float64

	// step is the face being taught, or noStep while all is still, and into how many seconds it is.
	step int
	into float64
	// roller pays taker, which is a chair or nobody, by a chip that flies between two points.
	roller, taker int
	from, to      geom.Point
}

const (
	lessonFaces    = "LCR."
	lessonBeat     = 3.0
	noStep, nobody = -1, -1
	// The seconds of a step at which the die is down, and the chip leaves and lands.
	dieDown, chipLeaves, chipLands = 0.9, 1.2, 2.0
)

// potPlace is in the middle of the legend, between C and R.
func potPlace(layout start.Layout) geom.Point { return layout.Legend.Center() }

func (l *lesson) advance(s *stage.Stage, layout start.Layout, hands []geom.Point, first int) {
	l.seconds += s.DemoSeconds()
	beats, share := math.Modf(l.seconds / lessonBeat)
	l.step, l.into = int(beats)%len(lessonFaces), share*lessonBeat
	if !layout.Lively || len(hands) < lcr.MinPlayers {
		l.step = noStep
		return
	}
	// The one who pays sits between two others, so that both neighbours are beside them.
	l.roller = max(1, min(first, len(hands)-2))
	l.taker = map[byte]int{'L': l.roller + 1, 'C': nobody, 'R': l.roller - 1, '.': l.roller}[lessonFaces[l.step]]
	l.from, l.to = hands[l.roller], potPlace(layout)
	if l.taker != nobody {
		l.to = hands[l.taker]
	}
}

// chip is where the chip is, and whether it is in the air.
func (l *lesson) chip() (at geom.Point, flying bool) {
	flown := tween.Span(l.into, chipLeaves, chipLands)
	at = l.from.Toward(l.to, tween.InOut(flown)).Shift(0, -14*tween.Arc(flown))
	return at, l.step != noStep && flown > 0 && flown < 1
}

func (l *lesson) acting() start.Acting {
	if l.step == noStep {
		return start.Acting{}
	}
	at, _ := l.chip()
	acting := start.Acting{Moods: map[int]art.Mood{l.roller: art.Hopeful}, Watching: at}
	if l.into > chipLeaves {
		acting.Moods[l.roller] = art.Wincing
		if l.into > chipLands || l.taker == l.roller {
			acting.Moods[l.taker] = art.Delighted
		}
	}
	return acting
}

// drawLogo draws three dice over their words. The one being taught jumps and tumbles.
func (l *lesson) drawLogo(s *stage.Stage, r geom.Rect) {
	meanings := []lang.Text{"Left (the L of the dice)", "Center (the C of the dice)", "Right (the R of the dice)"}
	size := commonSize(s, meanings, 0.27*r.H, 0.88*r.W/3)
	for i, word := range meanings {
		cell := r.Cell(i, 3, 1, 0)
		words := cell.CutBottom(0.36*r.H, 0)
		die := render.Die{Faces: render.Showing(l.sides, lessonFaces[i]), Spin: []float64{-0.2, 0.7, 1.3}[i], Thrown: 1}
		at, style := cell.At(0.5, 0.55), canvas.Title(size)
		if i == l.step {
			thrown := tween.Span(l.into, 0, dieDown)
			die.Thrown = geom.Lerp(0.12, 1, thrown)
			style = style.Zoomed(0.12 * tween.Arc(tween.Span(l.into, dieDown-0.2, dieDown+0.3)))
		}
		die.Draw(s.Canvas, at, 0.5*r.H)
		s.Text(s.Say(word), words, style)
	}
}

// commonSize is the largest size of title, up to a limit, at which each of some words fits a width.
func commonSize(s *stage.Stage, words []lang.Text, largest, width float64) float64 {
	size := largest
	for _, word := range words {
		size = min(size, largest*width/s.Measure(s.Say(word), s.Bounds, canvas.Title(largest)).W)
	}
	return size
}

// teach draws the instructions and the four faces, and the chip that is paid.
func (l *lesson) teach(s *stage.Stage, p *start.Party, layout start.Layout, options rules.Options) {
	const potWidth, chipWidth = 84, 44
	gist := lang.Text("The last one with chips wins the pot.")
	if options.On(lcr.DotsKey) {
		gist = "The last one with chips needs dots to win."
	}
	start.DrawGist(s, p, layout.Gist, s.Say(gist))
	row := layout.Legend
	cellWidth := (row.W - potWidth) / 4
	for i, words := range []lang.Text{"give left", "to the pot", "give right", "keep"} {
		lit := 0.0
		if i == l.step {
			lit = tween.Span(l.into, dieDown-0.2, dieDown) - tween.Span(l.into, lessonBeat-0.2, lessonBeat)
		}
		topic := start.Topic{Picture: art.FlatDie(lessonFaces[i]), Text: s.Say(words)}
		start.DrawTopic(s, row.CutLeft(cellWidth, 0), topic, lit)
		if lessonFaces[i] == 'C' {
			row.CutLeft(potWidth, 0)
		}
	}
	pot := potPlace(layout)
	s.Sprite(art.Dish(), geom.Around(pot.Shift(0, 2), potWidth-8, (potWidth-8)*art.DishHeight), art.White)
	chip := func(at geom.Point, scale float64) {
		s.Moving(art.Chip(0), geom.Around(at, chipWidth, chipWidth*art.ChipHeight), canvas.Posed(scale, 0))
	}
	if l.step > 1 || l.step == 1 && l.into >= chipLands {
		chip(pot, 0.8)
	}
	if at, flying := l.chip(); flying {
		chip(at, 1)
	}
}
