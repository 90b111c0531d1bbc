package lcrgame

import (
	"math"

	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/night/cast"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
	"lcr/render/lcrtable"
)

// placeChip draws a chip in a picture. Its middle and its width are shares of the picture.
func placeChip(s *stage.Stage, r geom.Rect, x, y, width, angle float64) {
	s.Moving(art.Chip(0), geom.Around(r.At(x, y), width*r.W, width*r.W*art.ChipHeight), canvas.Posed(1, angle))
}

// placeDie is placeChip for a die at rest.
func placeDie(s *stage.Stage, r geom.Rect, face byte, x, y, width, angle float64) {
	faces := render.Showing(sides(lcr.Game().Defaults()), face)
	faces[0] = face                                                                                                                // A W is not among them.
	render.Die{Faces: faces, Thrown: 1, Spin: 0.7, Crook: angle, Aloft: y < 0.6}.Draw(s.Canvas, r.At(x, y), math.Round(width*r.W)) // The table is lower.
}

// drawChestToys draws the dice over a heap of chips.
func drawChestToys(s *stage.Stage, lid geom.Rect, seconds float64) {
	for i, face := range []byte("LRC") {
		side := []float64{-1, 1, 0}[i]
		hop := tween.Arc(tween.Span(math.Mod(seconds, 2)-0.15*side, 0.3, 0.8))
		placeDie(s, lid, face, 0.5+0.26*side, 0.4+0.08*side*side-0.07*hop, 0.23, 0.25*side)
	}
	for row, count := range []int{2, 5, 6} {
		for i := range count {
			x := 0.5 + 0.14*(float64(i)-float64(count-1)/2)
			placeChip(s, lid, x, 0.76+0.09*float64(row), 0.17, 0.35*math.Sin(float64(5*i+row)))
		}
	}
}

// ruleCard is what House rules shows of a rule set.
type ruleCard struct {
	motto lang.Text
	scene art.Scene
	draw  func(s *stage.Stage, r geom.Rect)
}

func cardOf(set lcr.RuleSet) ruleCard {
	return map[lcr.RuleSet]ruleCard{
		lcr.Knockout: {"Two lives, then you’re out", art.Lounge, drawKnockout},
		lcr.LastSeat: {"Last one still seated wins", art.Stage, drawLastSeat},
		lcr.Classic:  {"Nobody is ever knocked out", art.Garden, drawClassic},
		lcr.Wild:     {"Roll W to steal a chip", art.Bedtime, drawWild},
	}[set]
}

// framed moves a share of a picture's height until a toy there is inside the frame.
// The toy's reach from its middle is a share of the width.
func framed(r geom.Rect, y, reach float64) float64 {
	margin := (reach*r.W + 2*canvas.InkLine) / r.H
	return geom.Clamp(y, margin, 1-margin)
}

// feltChip is the width of a chip that lies on the table of a rule's picture.
const feltChip = 0.16

// stackChips lays some chips on the table of a rule's picture.
func stackChips(s *stage.Stage, r geom.Rect, x float64, count int) {
	for i := range count {
		placeChip(s, r.Shift(0, -8*float64(i)), x, framed(r, 0.91, feltChip*art.ChipHeight/2), feltChip, 0)
	}
}

func drawKnockout(s *stage.Stage, r geom.Rect) {
	s.CloseUp(r, []render.Figure{{Who: cast.Fox, Mood: art.Sweating, Look: geom.Pt(1, -0.4)}}, 0.42)
	start.Place(s, r, art.Heart(), 0.83, framed(r, 0.16, 0.13), 0.24, -0.15)
	for _, side := range []int{-1, 1} {
		start.Place(s, r, art.HalfHeart(side), 0.84+0.02*float64(side), 0.62, 0.24, 0.2*float64(side))
	}
	stackChips(s, r, 0.18, 1)
}

func drawLastSeat(s *stage.Stage, r geom.Rect) {
	wall := r.Inset(canvas.InkLine)
	floor := wall.CutBottom(math.Round(0.21*r.H), 0)
	s.Shade(floor, 11, art.WoodLight, art.WoodDark)
	s.Fill(geom.R(floor.X, floor.Y, floor.W, 12), 0, art.WoodLight)
	s.Fill(geom.R(floor.X, floor.Y, floor.W, 2), 0, art.Ink)
	size := math.Round(min(0.64*r.H, 0.62*r.W))
	for _, x := range []float64{0.14, 0.86} {
		render.Chair(s.Canvas, geom.Around(floor.At(x, 0).Shift(0, -0.22*size), 0.34*size, 0.34*size), art.White)
	}
	start.Place(s, r, art.GoldStar(), 0.15, 0.2, 0.18, -0.3)
	start.Place(s, r, art.GoldStar(), 0.86, 0.14, 0.14, 0.3)
	frog := render.Figure{Who: cast.Nth(1), Mood: art.Delighted}
	frog.DrawSeated(s.Canvas, geom.Around(r.At(0.5, 0.96).Shift(0, -0.88*size), size, size))
}

func drawClassic(s *stage.Stage, r geom.Rect) {
	s.CloseUp(r, []render.Figure{
		{Who: cast.Nth(2), Look: geom.Pt(1, -1)}, {Who: cast.Panda, Look: geom.Pt(-1, -1)}, {Who: cast.Nth(6), Mood: art.Hopeful, Look: geom.Pt(0, -1)},
	}, 0.19, 0.81, 0.5)
	start.Trail(s, r.At(0.14, 0.36), r.At(0.86, 0.36), 0.2*r.H, art.Ink)
	tossed := min(0.26, 0.26*r.H/r.W)
	placeChip(s, r, 0.5, framed(r, 0.15, 0.4*tossed), tossed, -0.2)
	for _, x := range []float64{0.19, 0.5, 0.81} {
		stackChips(s, r, x, 1)
	}
}

func drawWild(s *stage.Stage, r geom.Rect) {
	s.CloseUp(r, []render.Figure{{Who: cast.Nth(3), Mood: art.Delighted, Reach: 1}}, 0.46)
	placeDie(s, r, 'W', 0.17, framed(r, 0.79, 0.16), 0.21, -0.2) // Its shadow reaches furthest.
	placeChip(s, r, 0.85, 0.4, 0.23, -0.5)
	stackChips(s, r, 0.85, 2)
}

// lessons are the pictures of How to play.
func lessons(s *stage.Stage) []stage.Lesson {
	return []stage.Lesson{
		{
			Title: s.Say("Roll (a lesson)"), Text: s.Say("One die for each chip, three at most."),
			Scene: art.Lounge, Draw: func(r geom.Rect) { drawRolling(s, r) },
		},
		{
			Title: s.Say("Give (a lesson)"), Text: s.Say("L gives left, R right, C to the pot. A dot keeps."),
			Scene: art.Lounge, Draw: func(r geom.Rect) { drawGiving(s, r) },
		},
		{
			Title: s.Say("Win (a lesson)"), Text: s.Say("The last one with chips wins the pot."),
			Scene: art.Stage, Draw: func(r geom.Rect) { drawWinning(s, r) },
		},
	}
}

func drawRolling(s *stage.Stage, r geom.Rect) {
	s.CloseUp(r, []render.Figure{{Who: cast.Nth(4), Mood: art.Hopeful, Holds: art.HoldsCup, Raise: 1, Tip: 0.2}}, 0.36)
	for i := range 3 {
		placeChip(s, r, 0.14, 0.9-0.035*float64(i), 0.19, 0)
	}
	for i, face := range []byte("L.C") {
		placeDie(s, r, face, 0.39+0.225*float64(i), framed(r, 0.86, 0.13), 0.17, 0.14*float64(i-1))
	}
}

// drawGiving is the table as it is in play: the roller faces us, so their left is on our right.
func drawGiving(s *stage.Stage, r geom.Rect) {
	felt := r.Inset(canvas.InkLine)
	s.Shade(felt, 11, art.Plum, art.Berry)
	felt.CutTop(math.Round(0.37*r.H), 0)
	figures := []render.Figure{
		{Who: cast.Nth(1), Mood: art.Hopeful, Look: geom.Pt(1, 0.5)}, {Who: cast.Fox, Mood: art.Hopeful, Look: geom.Pt(-1, 0.5)},
		{Who: cast.Nth(4), Look: geom.Pt(0, 1), Resting: true},
	}
	var places []geom.Rect
	for i, x := range []float64{0.17, 0.83, 0.5} {
		size := math.Round(min(r.W, r.H) * []float64{0.31, 0.31, 0.38}[i])
		places = append(places, geom.R(r.At(x, 0).X-size/2, felt.Y-0.94*size, size, size))
	}
	s.SeatAt(felt, figures, places)
	drawPot(s, r, 0.5, framed(r, 0.91, 0.08), 0.32, 1)
	size := math.Round(0.135 * min(r.W, r.H))
	lcrtable.Way{Face: 'C', From: r.At(0.5, 0.6), To: r.At(0.5, 0.95), Size: size}.Draw(s.Canvas)
	for i, face := range []byte("RL") {
		side := float64(2*i - 1)
		way := lcrtable.Way{Face: face, Taker: figures[i].Who, From: r.At(0.5+0.07*side, 0.52), To: r.At(0.5+0.41*side, 0.63), Dip: 0.05 * r.H, Size: size}
		way.Draw(s.Canvas)
		placeChip(s, r, 0.5+0.36*side, 0.485, 0.13, 0)
	}
	for i := range 3 {
		placeChip(s, r, 0.5, 0.53-0.025*float64(i), 0.15, 0)
	}
}

// drawPot draws the bowl with rows of chips in it. Its middle and its width are shares of the picture.
func drawPot(s *stage.Stage, r geom.Rect, x, y, width float64, rows int) {
	bowl := geom.Around(r.At(x, y), width*r.W, width*r.W*art.BowlHeight)
	s.Sprite(art.BowlBack(), bowl, art.White)
	for row := range rows {
		for i := range row + 2 {
			at := bowl.At(0.5+0.2*(float64(i)-float64(row+1)/2), 0.36-0.17*float64(rows-1-row))
			chip := geom.Around(at, 0.15*r.W, 0.15*r.W*art.ChipHeight)
			s.Moving(art.Chip(0), chip, canvas.Posed(1, 0.35*math.Sin(float64(4*i+row))))
		}
	}
	s.Sprite(art.BowlFront(), bowl, art.White)
}

func drawWinning(s *stage.Stage, r geom.Rect) {
	s.CloseUp(r, []render.Figure{{Who: cast.Nth(1), Mood: art.Delighted}}, 0.5)
	start.Place(s, r, art.Crown(), 0.5, 0.15, 0.24, 0.1)
	start.Place(s, r, art.GoldStar(), 0.16, 0.24, 0.18, -0.3)
	start.Place(s, r, art.GoldStar(), 0.86, 0.2, 0.14, 0.3)
	placeChip(s, r, 0.13, 0.88, 0.15, -0.2)
	placeChip(s, r, 0.87, 0.9, 0.15, 0.2)
	drawPot(s, r, 0.5, 0.86, 0.5, 3)
}
