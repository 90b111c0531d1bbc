package results

import (
	"math"
	"strconv"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// steps is how many stand on the podium at most.
const steps = 3

// championSize is the largest size of those who share the first place.
const championSize = 180

// guest is somebody at a celebration.
type guest struct {
	render.Figure
	name string
	// place counts from 1, and can be shared. Zero is no place.
	place int
	// score is written on the guest's step, and wins are worn in the gallery.
	score string
	wins  int
}

// drawCelebration draws the best guests on the podium and all the others in the galleries beside it.
// It returns the front of the highest step, which is left blank.
func (t picture) drawCelebration(guests []guest) (front geom.Rect) {
	placed := 1
	for placed < min(steps, len(guests)) && guests[placed].place > 0 {
		placed++
	}
	middle, side := geom.Clamp(0.18*t.box.W, 186, 232), geom.Clamp(0.125*t.box.W, 120, 168)
	size, alone := 216.0, placed == 1 || guests[1].place > 1
	if !alone { // Champions who tie are of one size, on steps of one width.
		side = math.Round((middle + 2*side) / 3)
		middle, size = side, min(championSize, side)
	}
	taken := middle
	if placed > 1 {
		taken += 2 * side
	}
	render.Confetti(t.Canvas, t.strip(210, 320).Middle(taken+200, 320), t.age-crownAt)
	t.drawGalleries(guests[placed:], (t.box.W-taken)/2-12)
	for i, runner := range guests[1:placed] {
		right := float64(2*i-1) * ((middle+side)/2 - 3)
		t.drawRunnerUp(runner, t.step(right, side, runner.place), runnersAt+0.15*float64(i))
	}
	return t.drawWinner(guests[0].Figure, t.step(0, middle, 1), size, alone)
}

// step is the podium's block for a place, some way right of the middle.
func (t picture) step(right, width float64, place int) geom.Rect {
	height := [...]float64{176, 146, 128}[min(place, steps)-1]
	return geom.R(t.box.Center().X+right-width/2, t.box.Y+podiumDepth-height, width, height)
}

func (t picture) drawRunnerUp(runner guest, step geom.Rect, cheerAt float64) {
	front := drawBlock(t.Canvas, step, metal(runner.place))
	size := min(142, step.W)
	if runner.place == 1 {
		size = min(championSize, step.W)
	}
	t.drawCheering(runner, step.At(0.5, 0).Shift(0, 4), size, cheerAt)
	drawTag(t.Canvas, front.CutTop(38, 0).Pad(2, 0).Shift(0, -4), runner.name, art.Ivory)
	t.drawPlace(runner, front.Shift(0, -4))
}

// drawPlace writes a guest's place and score on a step.
func (t picture) drawPlace(g guest, front geom.Rect) {
	if g.score != "" {
		t.Text(g.score, front.CutBottom(28, -4).Pad(4, 0), canvas.Heavy(canvas.Body).In(art.Ink).Centered())
	}
	if g.place == 1 {
		t.Sprite(art.Laurels(), front.Middle(front.H*1.1, front.H*1.1), art.White)
	}
	t.Text(strconv.Itoa(g.place), front, canvas.Heavy(min(canvas.Display, 0.8*front.H)).In(art.Ink).Centered())
}

// drawCheering draws a guest who watches the winner, and hops for joy at a moment.
func (t picture) drawCheering(g guest, feet geom.Point, size, cheerAt float64) {
	f := g.Figure
	f.Mood, f.Look = art.Hopeful, geom.Pt(math.Copysign(1, t.box.Center().X-feet.X), -0.4)
	if t.age > cheerAt {
		f.Mood, f.Hop = art.Delighted, 0.16*tween.Arc(tween.Span(t.age, cheerAt, cheerAt+0.36))
	}
	place := drawOnFeet(t.Canvas, f, feet, size)
	if g.place == 1 {
		drawCrown(t.Canvas, f, place, 0)
	}
}

// drawWinner has the winner leap from a chair, land on a step that rises meanwhile, and be crowned.
// Only a winner who is alone in first place gets the trophy. It returns the step's front.
func (t picture) drawWinner(f render.Figure, step geom.Rect, size float64, alone bool) geom.Rect {
	const lowest, seat = 48, 38
	leap := tween.Span(t.age, leapAt, landAt)
	risen := step
	risen.CutTop((step.H-lowest)*(1-tween.Overshoot(tween.Span(leap, 0.15, 0.85))), 0)
	t.drawChair(step.At(0.5, 1).Shift(0, 4-lowest), size, leap)
	front := drawBlock(t.Canvas, risen, art.Gold)
	feet := geom.Pt(step.Center().X, 4+geom.Lerp(step.Bottom()-lowest-seat, step.Y, leap))

	f.Mood = art.Delighted
	if t.moving {
		crouch := tween.Span(t.age, leapAt-0.25, leapAt) * (1 - tween.Span(leap, 0, 0.1))
		landing := tween.Arc(tween.Span(t.age, landAt, landAt+0.25))
		crowned := tween.Arc(tween.Span(t.age, crownAt, crownAt+0.3))
		// Then the winner bounces, less and less.
		joy := tween.Span(t.age, crownAt+0.2, crownAt+0.5) * (1 - tween.Span(t.age, pouredAt+1, calmAt))
		bounce := math.Abs(math.Sin(5 * (t.age - crownAt)))
		f.Squash = 0.2*crouch - 0.14*tween.Arc(leap) + 0.2*landing + 0.12*crowned + 0.07*joy*(0.6-bounce)
		f.Hop = 0.46*tween.Arc(leap) + 0.06*joy*bounce
		f.Lean = 0.03*math.Sin(2.5*t.age) + 0.12*math.Sin(2*math.Pi*leap)
	}
	place := drawOnFeet(t.Canvas, f, feet, size)
	if alone {
		t.drawTrophy(f, place)
	}
	drawCrown(t.Canvas, f, place, 1-math.Pow(tween.Span(t.age, crownAt-0.5, crownAt), 2))
	return front
}

// drawTrophy pops a trophy into the raised paw of a figure that has landed.
func (t picture) drawTrophy(f render.Figure, place geom.Rect) {
	paw := geom.Pt(0.43*(1+0.6*f.Squash), -0.33*(1-f.Squash)).Mul(place.W).Turn(geom.Polar(1, f.Lean))
	const tilt = 0.26
	size, grown := 0.56*place.W, t.popped(landAt)
	at := place.At(0.5, 1-f.Hop).Add(paw).Add(geom.Polar(0.3*size*grown, tilt+f.Lean-math.Pi/2))
	t.Moving(art.Trophy(), geom.Around(at, size, size), canvas.Posed(grown, tilt+f.Lean))
	f.Feet = true
	f.DrawPaws(t.Canvas, place)
}

// drawChair draws the winner's chair on a point. It fades as the podium rises before it.
func (t picture) drawChair(foot geom.Point, size, leap float64) {
	const legs = 1.42 // From the top of the sitter's square.
	if leap > 0.35 {
		return
	}
	render.Chair(t.Canvas, geom.R(foot.X-size/2, foot.Y-legs*size, size, size), art.White.Alpha(1-tween.Span(leap, 0.1, 0.35)))
}
