package lottogame

import (
	"math"
	"strings"

	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/night/cast"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
	"lcr/render/lottocard"
)

// drawLogo spells the title in balls, through which a bounce runs.
func drawLogo(s *stage.Stage, r geom.Rect, seconds float64) {
	const period, overlap = 3.2, 0.94
	for _, side := range []float64{-1, 1} {
		pool := geom.Around(r.At(0.5, 1).Shift(-90*side, 200), 620, 0)
		render.Beam(s.Canvas, geom.Pt(r.Center().X+side*0.62*r.W, -60), pool, art.Lamp.Alpha(0.14))
	}
	r.CutTop(30, 0) // The keys in the corner would cover the balls.
	letters := []rune(strings.ToUpper(s.Say("Lotto")))
	count := float64(len(letters))
	size := math.Round(min(0.82*r.H, r.W/count))
	s.Glow(r.Pad(-140, -90), art.GoldDark.Alpha(0.55))
	for i, letter := range letters {
		along := (float64(i) + 0.5) / count
		hop := tween.Arc(tween.Span(math.Mod(seconds, period)-0.5*along, 0.3, 0.8))
		at := r.Center().Shift(overlap*size*count*(along-0.5), size*(0.18-0.26*tween.Arc(along)-0.06*hop))
		ball := geom.Around(at, size, size)
		column := 2 * i % lotto.Columns
		s.Fill(ball.Inset(-3), size, art.Ink)
		s.Sprite(art.BareBall(10*column), ball, art.White)
		style := canvas.Heavy(max(canvas.Small, math.Round(0.6*size)) / s.TextScale()).In(art.ColumnColor(column))
		s.Text(string(letter), ball, style.Outlined().Centered())
	}
}

// drawChestToys draws the cage and a few balls.
func drawChestToys(s *stage.Stage, lid geom.Rect, seconds float64) {
	lottocard.Cage(s.Canvas, geom.Around(lid.At(0.41, 0.53), 0.54*lid.W, 0.54*lid.W), math.Mod(seconds/3, 1))
	start.Place(s, lid, art.NumberBall(88), 0.82, 0.4, 0.18, 0.2)
	start.Place(s, lid, art.NumberBall(7), 0.14, 0.84, 0.18, -0.2)
	start.Place(s, lid, art.NumberBall(42), 0.78, 0.77, 0.27, 0)
	start.Place(s, lid, art.NumberBall(23), 0.58, 0.88, 0.16, -0.15)
}

// lessons are the pictures of How to play.
func lessons(s *stage.Stage) []stage.Lesson {
	if options := s.InPlay(lotto.ID); lotto.IsFamily(options) {
		return familyLessons(s, forALine(options))
	}
	return []stage.Lesson{
		{
			Title: s.Say("Look (a lesson)"), Text: s.Say("Is the piece on your card?"),
			Scene: art.Lounge, Draw: func(r geom.Rect) { drawLooking(s, r) },
		},
		{
			Title: s.Say("Claim (a lesson)"), Text: s.Say("Double-click it first! A wrong claim costs a piece."),
			Scene: art.Playroom, Draw: func(r geom.Rect) { drawClaiming(s, r) },
		},
		{
			Title: s.Say("Win (a lesson)"), Text: s.Say("Fill your card first to win."),
			Scene: art.Stage, Draw: func(r geom.Rect) { drawWinning(s, r, lottocard.Boxes) },
		},
	}
}

func familyLessons(s *stage.Stage, oneLine bool) []stage.Lesson {
	win := stage.Lesson{
		Title: s.Say("Win (a lesson)"), Text: s.Say("Fill your card first to win."),
		Scene: art.Stage, Draw: func(r geom.Rect) { drawWinning(s, r, lottocard.Boxes) },
	}
	if oneLine {
		win.Text, win.Draw = s.Say("The first full line wins."), func(r geom.Rect) { drawWinning(s, r, sampleLine) }
	}
	return []stage.Lesson{
		{
			Title: s.Say("Look (a lesson)"), Text: s.Say("Is the piece on your card?"),
			Scene: art.Lounge, Draw: func(r geom.Rect) { drawLooking(s, r) },
		},
		{
			Title: s.Say("Stamp (a lesson)"), Text: s.Say("Every call counts on every card. Nobody has to be quick."),
			Scene: art.Playroom, Draw: func(r geom.Rect) { drawClaiming(s, r) },
		},
		win,
	}
}

// sampleLine is how many of the sample card's numbers make its first line.
const sampleLine = 7

// drawSampleCard draws a card at the foot of a picture, with some of its numbers won.
func drawSampleCard(s *stage.Stage, r geom.Rect, won int) {
	grid := rules.Grid{{7, 23, 41, 64, 82}, {12, 35, 56, 68, 73}, {9, 18, 47, 59, 90}}
	order := []int{41, 12, 90, 35, 56, 68, 73, 23, 9, 7, 64, 82, 18, 47, 59}
	r = r.Inset(10)
	lottocard.Card(s.Canvas, s.Theme, lottocard.Fit(r.CutBottom(0.55*r.H, 0)), &grid, order[:won])
}

func drawLooking(s *stage.Stage, r geom.Rect) {
	size := min(0.86*r.H, 0.66*r.W)
	lottocard.Cage(s.Canvas, geom.Around(r.At(0.38, 0.5), size, size), 0)
	start.Place(s, r, s.Theme.Piece(41), 0.78, 0.68, 0.34, 0.15)
}

func drawClaiming(s *stage.Stage, r geom.Rect) {
	figure := render.Figure{Who: cast.Rabbit, Mood: art.Hopeful, Reach: 1, Look: geom.Pt(1, 0)}
	figure.Draw(s.Canvas, geom.Around(r.At(0.38, 0.3), 0.46*r.H, 0.46*r.H))
	start.Place(s, r, s.Theme.Piece(41), 0.7, 0.25, 0.24, 0.15)
	drawSampleCard(s, r, 1)
}

func drawWinning(s *stage.Stage, r geom.Rect, won int) {
	render.Figure{Who: cast.Panda, Mood: art.Delighted}.Draw(s.Canvas, geom.Around(r.At(0.5, 0.3), 0.46*r.H, 0.46*r.H))
	start.Place(s, r, art.GoldStar(), 0.18, 0.22, 0.18, -0.3)
	start.Place(s, r, art.GoldStar(), 0.83, 0.26, 0.14, 0.3)
	drawSampleCard(s, r, won)
}
