package results

import (
	"math"
	"slices"

	"lcr/game/theatre"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// guest is somebody at a celebration.
type guest struct {
	render.Figure
	name string
	// place counts from 1, and can be shared.
	place int
}

// spot is where a guest stands.
type spot struct {
	// right is from the middle of the stage, and room the width for a name.
	right, room, size float64
	// step is that of the staircase, or 0 for the front of the floor.
	step int
}

// partySpots scatters a few guests at different depths, so that neither side mirrors the other.
func partySpots(width float64) []spot {
	at := func(share float64, step int, size float64) spot {
		right := math.Copysign(geom.Lerp(0.23*width, 0.5*width-30, math.Abs(share)), share)
		return spot{right: right, room: 0.13 * width, size: math.Round(size * min(1, 0.45+width/2300)), step: step}
	}
	return []spot{at(-0.24, 0, 150), at(0.62, 0, 144), at(-0.7, 1, 124), at(0.14, 2, 114), at(-0.1, 3, 104), at(0.6, 3, 104)}
}

// mostInTwoRows is how many guests stand on the floor and on one step.
const mostInTwoRows = 12

// crowdSpots lines many guests up on the floor and the stairs, to either side in turn, from the wings inwards.
func crowdSpots(count int, width float64) (spots []spot) {
	const narrowest = 86
	steps, sizes := []int{0, 2}, []float64{116, 100}
	if count > mostInTwoRows {
		steps, sizes = []int{0, 1, 3}, []float64{78, 76, 72}
	}
	aSide, wall := (count+1)/2, min(0.41*width+70, 640)
	for row, step := range steps {
		inRow := (aSide + row) / len(steps) // The hoard leaves less room in front.
		inner := 0.23 * min(width, 1280)
		if row > 0 {
			inner = 210
		}
		room := max(narrowest, (wall-inner)/float64(inRow))
		for i := range inRow {
			s := spot{right: wall - room*(float64(i)+0.5), room: room, size: math.Round(min(sizes[row], room)), step: step}
			left := s
			left.right = -s.right
			spots = append(spots, left, s)
		}
	}
	return spots
}

// drawGuests stands everybody round the hoard, with the best places in front.
func (t picture) drawGuests(guests []guest) {
	spots := partySpots(min(t.Area.W, 1400))
	if len(guests) > len(spots) {
		spots = crowdSpots(len(guests), t.Area.W)
	}
	for i, g := range slices.Backward(guests) {
		feet, size := t.feetOn(spots[i]), spots[i].size
		f := t.cheering(g, -math.Copysign(1, spots[i].right), i)
		t.Glow(geom.Around(feet.Shift(0, -2), 1.15*size, 0.26*size), art.Night)
		square := theatre.DrawOnFeet(t.Canvas, f, feet, size)
		if g.place == 1 {
			theatre.DrawCrown(t.Canvas, f, square, 0)
		}
	}
	for i, g := range guests { // No name is behind a neighbour's ears.
		t.drawGuestName(g, geom.Around(t.feetOn(spots[i]).Shift(0, 15), spots[i].room-2, 28), spots[i].size)
	}
}

func (t picture) feetOn(s spot) geom.Point {
	depth := podiumDepth - 22.0
	if s.step > 0 {
		depth = floorDepth - art.StairHeight(s.step, s.right)
	}
	return t.Area.At(0.5, 0).Shift(s.right, depth)
}

// drawGuestName writes a name under a guest of some size, after their medal if there is one and room for it.
func (t picture) drawGuestName(g guest, r geom.Rect, size float64) {
	const medal = 34
	style := canvas.Heavy(geom.Clamp(0.24*size, canvas.Small, canvas.Body) / t.TextScale()).Outlined().Centered()
	if width := t.Width(g.name, style) + medal + 8; g.place <= 3 && width <= r.W {
		r = r.Middle(width, r.H)
		theatre.DrawMedal(t.Canvas, r.CutLeft(medal, 2).Center(), medal, g.place)
	}
	t.Text(render.Shortened(t.Canvas, g.name, r, style), r, style)
}

// cheering is a guest who watches the winner, to the left at -1 or the right at 1, and celebrates once the lights are on.
// By their index they wave a flag, jump, gape, gaze or dance, each to a beat of their own. The runner-up cries.
func (t picture) cheering(g guest, inwards float64, index int) render.Figure {
	f := g.Figure
	f.Mood, f.Look = art.Hopeful, geom.Pt(inwards, -0.4)
	since := t.age - litAt - 0.04*float64(index%5)
	if since < 0 {
		return f
	}
	joy := 1 - tween.Span(t.age, calmAt-1.2, calmAt)
	beat := math.Sin((5 + 0.5*float64(index%3)) * since)
	f.Mood, f.Tilt = art.Delighted, 0.1*inwards
	switch {
	case g.place == 1:
	case g.place == 2:
		f.Mood, f.Lean, f.Tilt = art.Crying, 0.06*joy*beat, -0.14*inwards
	case index%5 == 1:
		f.Holds, f.Side, f.Raise, f.Tip, f.Lean = art.HoldsFlag, inwards, 1.2, 0.4*joy*beat-0.3*inwards, 0.1*inwards
	case index%5 == 2:
		f.Hop, f.Squash = 0.14*joy*math.Abs(beat), 0.14*joy*(0.5-math.Abs(beat))
	case index%5 == 3:
		f.Mood, f.Lean = art.Shocked, -0.1*inwards
	case index%5 == 4:
		f.Mood, f.Lean, f.Hop = art.Hopeful, 0.1*inwards, 0.04*joy*math.Abs(beat)
	default:
		f.Lean = 0.2 * joy * beat
	}
	return f
}
