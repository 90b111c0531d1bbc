package results

import (
	"math"

	"lcr/game/theatre"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	pictures "lcr/internal/screen/picture"
	"lcr/internal/screen/tween"
	"lcr/render"
)

// guest is somebody at a celebration.
type guest struct {
	render.Figure
	name string
	// place counts from 1, and can be shared.
	place int
}

// podium is the drums that the best guests stand on.
type podium struct {
	// placed is how many stand on it. Middle is the width of the winner's drum, and side that of each other.
	placed       int
	middle, side float64
	// alone is false if the first place is shared.
	alone bool
}

// besideTrophy is the index of the guest on the winner's right, who leaves room for the trophy.
const besideTrophy = 2

// podiumFor has room for all of a small party. A larger one needs the room for its galleries.
func podiumFor(guests []guest, width float64) podium {
	const smallParty, fullStage, wideStage = 5, 7, 1200
	steps, p := smallParty, podium{middle: geom.Clamp(0.26*width, 270, 330), side: min(196, 0.17*width)}
	switch {
	case len(guests) > fullStage, len(guests) > smallParty && width < wideStage:
		steps, p.middle, p.side = 3, geom.Clamp(0.22*width, 210, 300), geom.Clamp(0.125*width, 120, 180)
	case len(guests) > smallParty:
		steps, p.middle, p.side = fullStage, 290, math.Floor(min(180, (width-300)/6))
	}
	p.placed = min(steps, len(guests))
	p.alone = p.placed == 1 || guests[1].place > 1
	if !p.alone { // Champions who tie are of one size, on drums of one width.
		p.side = math.Round(min(0.19*width, (p.middle+2*p.side)/3, width/float64(steps)))
		p.middle = p.side
	}
	return p
}

// drawCelebration draws the best guests on the podium and all the others in the galleries beside it.
// It returns the winner's drum, whose front is left blank.
func (t picture) drawCelebration(guests []guest) (drum geom.Rect) {
	p := podiumFor(guests, t.Area.W)
	drum = t.step(0, p.middle, 1)
	t.drawSpotlights(drum)
	if p.placed == len(guests) {
		t.drawBalloons(p)
	}
	for i := p.placed - 1; i > 0; i-- {
		theatre.DrawDrum(t.Canvas, t.step(p.right(i), p.side, guests[i].place), pictures.DrumColor(guests[i].place), 1)
	}
	t.Flatten() // Confetti would have all that repainted layer by layer.
	t.drawFireworks()
	t.drawGlory(drum)
	t.drawPaper()
	t.drawGalleries(guests[p.placed:], (t.Area.W-p.middle)/2-p.side-6)
	for i := p.placed - 1; i > 0; i-- {
		t.drawRunnerUp(guests[i], t.step(p.right(i), p.side, guests[i].place), i)
	}
	t.drawDarkness(drum)
	size := math.Round(min(248, 1.08*p.middle))
	if !p.alone {
		size = runnerSize(drum, 1)
	}
	t.drawWinner(guests[0].Figure, drum, size, p.alone)
	return drum
}

// right is how far right of the middle a drum stands. The second is on the left, and they take sides in turn.
func (p podium) right(index int) float64 {
	return float64(1-index%2*2) * ((p.middle+p.side)/2 - 6 + float64((index-1)/2)*(p.side-4))
}

// step is the drum for a place, some way right of the middle.
func (t picture) step(right, width float64, place int) geom.Rect {
	height := [...]float64{150, 128, 112, 104}[min(place, 4)-1]
	return geom.R(t.Area.Center().X+right-width/2, t.Area.Y+podiumDepth-height, width, height)
}

func runnerSize(drum geom.Rect, place int) float64 {
	return math.Round(min(1.04*drum.W, [...]float64{210, 176, 166, 150}[min(place, 4)-1]))
}

func (t picture) drawRunnerUp(runner guest, drum geom.Rect, index int) {
	feet := theatre.TopOf(drum)
	if index <= besideTrophy && runner.place > 1 { // The winner's arms need the room.
		feet.X += math.Copysign(0.1*drum.W, feet.X-t.Area.Center().X)
	}
	t.drawCheering(runner, feet, runnerSize(drum, runner.place), index)
	t.drawPlace(runner, drum)
}

// drawPlace puts a guest's name on a drum, under their medal.
func (t picture) drawPlace(g guest, drum geom.Rect) {
	front := theatre.FrontOf(drum)
	theatre.DrawTag(t.Canvas, front.CutBottom(38, 0).Shift(0, 2), g.name, art.Ivory)
	size := geom.Clamp(front.H+4, 44, 56)
	theatre.DrawMedal(t.Canvas, front.At(0.5, 1).Shift(0, 2-size/2), size, g.place)
}

// cheering is a guest at some distance from the left who watches the winner, and then celebrates.
// By their index, they hop, wave a flag, clap or wave, each to a beat of their own. The runner-up winces.
func (t picture) cheering(g guest, x float64, index int) render.Figure {
	f, inwards := g.Figure, math.Copysign(1, t.Area.Center().X-x)
	f.Mood, f.Look = art.Hopeful, geom.Pt(inwards, -0.4)
	since := t.age - cheerAt - 0.06*float64(index%7)
	if since < 0 {
		return f
	}
	joy := 1 - tween.Span(t.age, calmAt-2, calmAt)
	beat := (5 + 0.5*float64(index%3)) * since
	f.Mood, f.Hop, f.Tilt = art.Delighted, 0.13*joy*math.Abs(math.Sin(beat)), 0.1*inwards
	switch {
	case g.place == 1:
	case g.place == 2:
		f.Mood, f.Hop, f.Lean, f.Tilt = art.Wincing, 0, 0.06*joy*math.Sin(beat), -0.14*inwards
	case index == besideTrophy:
		f.Mood, f.Lean, f.Tilt = art.Hopeful, 0.05, 0.06
	case index%4 == 2:
		f.Mood = art.Hopeful
	case index%4 == 1:
		f.Holds, f.Side, f.Raise, f.Tip = art.HoldsFlag, inwards, 1.5, 0.35*joy*math.Sin(2*beat)-0.3*inwards // Above a neighbour's ears.
	case index%4 == 0:
		f.Mood, f.Hop, f.Reach = art.Idle, 0, -inwards*(1-0.4*joy*math.Abs(math.Sin(beat)))
	}
	return f
}

// drawCheering stands a cheering guest on a point.
func (t picture) drawCheering(g guest, feet geom.Point, size float64, index int) {
	f := t.cheering(g, feet.X, index)
	place := theatre.DrawOnFeet(t.Canvas, f, feet, size)
	if g.place == 1 {
		theatre.DrawCrown(t.Canvas, f, place, 0)
	}
}

// drawWinner has the winner leap from a chair, land on a drum that rises meanwhile, and be crowned.
// Only a winner who is alone in first place gets the trophy.
func (t picture) drawWinner(f render.Figure, drum geom.Rect, size float64, alone bool) {
	leap := tween.Span(t.age, leapAt, landAt)
	floor := drum.At(0.5, 1).Shift(0, -14)
	t.drawChair(floor, size, leap)
	if risen := tween.Overshoot(tween.Span(leap, 0.25, 0.85)); leap > 0.25 {
		theatre.DrawDrum(t.Canvas, drum, pictures.DrumColor(1), risen)
	}
	feet := floor.Shift(0, -0.17*size).Toward(theatre.TopOf(drum), leap)
	if alone { // The winner and the trophy share the middle.
		feet.X -= 0.03 * size * leap
	}

	f.Mood = art.Delighted
	pump := 0.0
	if t.moving {
		crouch := tween.Span(t.age, leapAt-0.25, leapAt) * (1 - tween.Span(leap, 0, 0.1))
		landing := tween.Arc(tween.Span(t.age, landAt, landAt+0.25))
		crowned := tween.Arc(tween.Span(t.age, crownAt, crownAt+0.3))
		// Then the winner bounces, less and less.
		joy := tween.Span(t.age, crownAt+0.2, crownAt+0.5) * (1 - tween.Span(t.age, pouredAt+1, calmAt))
		bounce := math.Abs(math.Sin(5 * (t.age - crownAt)))
		f.Squash = 0.2*crouch - 0.14*tween.Arc(leap) + 0.2*landing + 0.12*crowned + 0.07*joy*(0.6-bounce)
		f.Hop = 0.33*tween.Arc(leap) + 0.07*joy*bounce
		pump = joy * (1 - bounce)
		f.Grow = 0.06 * tween.Arc(leap)
		dance := joy * math.Sin(5*(t.age-crownAt)) // To one side and then the other, a bounce at a time.
		f.Lean, f.Tilt = 0.03*math.Sin(2.5*t.age)+0.22*math.Sin(2*math.Pi*leap)+0.13*dance, 0.12*dance
		feet.X += 10 * min(0, dance) // The trophy takes the room on the right.
	}
	if alone && t.age >= landAt { // It is hoisted, and pumped at each bounce.
		f.Holds, f.Side, f.Raise, f.Tip = art.HoldsTrophy, 1, (1.6-0.7*pump)*t.popped(landAt), 0.06*math.Sin(2.5*t.age)-0.05
	}
	place := theatre.DrawOnFeet(t.Canvas, f, feet, size)
	theatre.DrawCrown(t.Canvas, f, place, 1-math.Pow(tween.Span(t.age, crownAt-0.5, crownAt), 2))
}

// drawChair draws the winner's chair on a point. It fades as the podium rises before it.
func (t picture) drawChair(foot geom.Point, size, leap float64) {
	const legs = 1.42 // From the top of the sitter's square.
	if leap > 0.35 {
		return
	}
	render.Chair(t.Canvas, geom.R(foot.X-size/2, foot.Y-legs*size, size, size), art.White.Alpha(1-tween.Span(leap, 0.1, 0.35)))
}
