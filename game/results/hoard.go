package results

import (
	"math"
	"strconv"

	"lcr/game/theatre"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// mostOnHoard is how many who share a win stand on the hoard. The others are crowned where they stand.
const mostOnHoard = 3

// drawCelebration finds the winner on a dark stage, piles the prize up under them, and turns the lights on as the crown lands.
func (t picture) drawCelebration(result Result) {
	guests, winners := result.guests(), geom.Clamp(float64(len(result.Winners)), 1, mostOnHoard)
	onHoard, others := guests[:int(winners)], guests[int(winners):]
	mound := t.Strip(482, 108).Middle(min(580, 0.46*t.Area.W), 108)
	poured := tween.Span(t.age, pourAt, pouredAt)
	spots := t.spotsFor(len(others))
	t.DrawHall()
	t.drawRisers(spots)
	// All that is still is flattened: first the dark hall, and at last the hoard.
	if t.age < crownAt {
		t.drawGuests(others, spots)
		t.drawDarkness(mound.At(0.5, 0.8), crownAt)
		t.Flatten()
		t.drawSearchlights(mound.At(0.5, 0.8))
	}
	result.Prize.Pour(t.Canvas, mound, poured)
	if poured == 1 {
		t.Flatten()
	}
	if t.age >= crownAt {
		t.drawFireworks(pouredAt)
		t.drawPaper(crownAt)
		result.Prize.Spill(t.Canvas, mound, t.age-stampAt)
		t.drawGuests(others, spots)
	}
	// In a narrow window the guests need the room.
	size := math.Round([...]float64{256, 236, 176}[len(onHoard)-1] * min(1, t.Area.W/1150))
	for i, winner := range onHoard {
		right := 0.88 * size * (float64(i) - (winners-1)/2)
		floor := mound.At(0.5, 0.85).Shift(right, 0)
		summit := mound.At(0.5, 0).Shift(right, 8+0.2*math.Abs(right))
		t.drawWinner(winner.Figure, floor, floor.Toward(summit, render.Risen(poured)), size, winners == 1)
	}
	t.drawGlints(mound)
	t.drawAmount(result, mound.At(0.5, 0.58), poured)
}

// drawAmount counts the prize as it pours. Only the whole amount has its unit, so that a part is not taken for it.
func (t picture) drawAmount(result Result, at geom.Point, poured float64) {
	prize := result.Prize
	counted := int(math.Ceil(render.Risen(poured) * float64(prize.Amount)))
	// The takings count more chips than the pot, so a second amount would puzzle.
	if counted == 0 || result.showsTakings() || len(result.Winners) > 1 {
		return
	}
	words := strconv.Itoa(counted)
	if counted == prize.Amount {
		words = t.Say(prize.Unit, prize.Amount)
	}
	t.Glow(geom.Around(at, 400, 110), art.Night.Alpha(0.8*render.Risen(poured)))
	t.Pop(at, 0.25*tween.Arc(tween.Span(t.age, pouredAt-0.1, pouredAt+0.25)))
	t.Text(words, geom.Around(at, 0.3*t.Area.W, 62), canvas.Title(46).In(art.White))
	t.Pop(geom.Point{}, 0)
}

// drawWinner has the winner somersault from the floor to where their feet now belong, and be crowned.
// Only a winner who is alone in first place gets the trophy.
func (t picture) drawWinner(f render.Figure, floor, feet geom.Point, size float64, alone bool) {
	const far = 0.62 // The leap is towards the viewer.
	leap := tween.Span(t.age, leapAt, landAt)
	f.Mood, f.Grow = art.Delighted, (far-1)*(1-tween.Out(leap))
	if t.age < foundAt {
		f.Mood, f.Dim, f.Look = art.Hopeful, 0.9*(1-tween.Span(t.age, foundAt-0.15, foundAt)), geom.Pt(math.Cos(9*t.age), -0.3)
	}
	pump := 0.0
	if t.moving {
		f, pump = t.dancing(f, leap)
	}
	// A figure turns about its waist, so that is moved round its chest.
	flip, chest := 2*math.Pi*tween.InOut(tween.Span(leap, 0.1, 0.9)), 0.35*size
	f.Lean += math.Mod(flip, 2*math.Pi)
	feet = floor.Toward(feet, leap).Shift(-chest*math.Sin(flip), chest*(math.Cos(flip)-1)-0.55*size*tween.Arc(leap))
	if alone && t.age >= hoistAt { // It is pumped at each bounce.
		f.Holds, f.Side, f.Raise, f.Tip = art.HoldsTrophy, 1, (1.6-0.7*pump)*t.popped(hoistAt), 0.06*math.Sin(2.5*t.age)-0.05
	}
	if leap == 0 || leap == 1 {
		t.Glow(geom.Around(feet.Shift(0, -4), 0.9*size*(1+f.Grow), 0.18*size), art.Night.Alpha(0.8))
	}
	place := theatre.DrawOnFeet(t.Canvas, f, feet, size)
	theatre.DrawCrown(t.Canvas, f, place, 1-math.Pow(tween.Span(t.age, landAt-0.3, crownAt), 2))
}

// dancing has the winner crouch, land, duck under the crown, and then bounce less and less. Pump is 1 between bounces.
func (t picture) dancing(f render.Figure, leap float64) (dancer render.Figure, pump float64) {
	crouch := tween.Span(t.age, leapAt-0.15, leapAt) * (1 - tween.Span(leap, 0, 0.1))
	landing := tween.Arc(tween.Span(t.age, landAt, landAt+0.22))
	crowned := tween.Arc(tween.Span(t.age, crownAt, crownAt+0.3))
	stamp := tween.Arc(tween.Span(t.age, stampAt, stampAt+0.22))
	joy := tween.Span(t.age, crownAt+0.2, crownAt+0.5) * (1 - tween.Span(t.age, pouredAt+1.5, calmAt))
	sway := math.Sin(5 * (t.age - crownAt)) // To one side and then the other, a bounce at a time.
	bounce := math.Abs(sway)
	f.Squash = 0.25*crouch + 0.26*landing + 0.14*crowned + 0.2*stamp + 0.07*joy*(0.6-bounce)
	f.Hop = 0.06*joy*bounce + 0.11*tween.Arc(tween.Span(t.age, stampAt-0.35, stampAt)) // The hoard spills as they land.
	f.Lean, f.Tilt = 0.03*math.Sin(2.5*t.age)+0.13*joy*sway, 0.12*joy*sway
	switch {
	case foundAt < t.age && t.age < leapAt, landAt < t.age && t.age < crownAt:
		f.Mood, f.Look = art.Hopeful, geom.Pt(0, -1)
	case t.age > crownAt:
		f.Look.X = 0.7 * joy * sway
	}
	return f, joy * (1 - bounce)
}

// drawGlints twinkles here and there on the hoard.
func (t picture) drawGlints(mound geom.Rect) {
	if t.age < pouredAt || t.age >= calmAt {
		return
	}
	for i, at := range [...]geom.Point{{X: 0.14, Y: 0.66}, {X: 0.74, Y: 0.3}, {X: 0.28, Y: 0.3}, {X: 0.88, Y: 0.7}} {
		shine := tween.Arc(math.Mod(0.9*t.age+0.27*float64(i), 1))
		t.Moving(art.Twinkle(), geom.Around(mound.At(at.X, at.Y), 52, 52), canvas.Posed(shine, 0))
	}
}
