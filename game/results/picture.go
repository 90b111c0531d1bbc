package results

import (
	"math"

	"lcr/game/stage"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// picture is a scene at one moment, in which people stand behind the far edge of the table.
type picture struct {
	*stage.Stage
	age float64
	// moving is false with reduced motion, which shows only how the scene ends.
	moving bool
	// box is the part of the window that holds the scene, and table runs off its foot.
	box, table geom.Rect
}

// newPicture puts the table's edge at a depth in the scene.
func newPicture(s *stage.Stage, depth, age float64) picture {
	t := picture{Stage: s, age: age, moving: !s.Settings.ReducedMotion}
	if !t.moving {
		t.age = calmAt
	}
	t.box = s.Bounds.Middle(s.Bounds.W, canvas.MinHeight)
	edge := t.box.Y + depth
	t.table = geom.R(-0.22*t.box.W, edge, 1.44*t.box.W, 2.3*(s.Bounds.H-edge))
	return t
}

// flattened has a wider table, whose edge leaves the felt free from side to side.
func (t picture) flattened() picture {
	t.table = t.table.Pad(-0.5*t.box.W, 0)
	return t
}

// strip is a band across the scene, at a depth in it.
func (t picture) strip(y, h float64) geom.Rect { return geom.R(20, t.box.Y+y, t.box.W-40, h) }

// foot is the place of the buttons.
func (t picture) foot() geom.Rect { return t.strip(640, 70) }

// stand is the square of a figure that stands at the table's edge, some way right of the middle.
func (t picture) stand(right, size float64) geom.Rect {
	const sunk = 18
	across := right / (t.table.W / 2)
	edge := t.table.Y + t.table.H/2*(1-math.Sqrt(1-across*across))
	return geom.R(t.box.Center().X+right-size/2, edge+sunk-size, size, size)
}

// popped goes from 0 to 1, and a little beyond on the way, in the moment after a time.
func (t picture) popped(at float64) float64 { return tween.Overshoot(tween.Span(t.age, at, at+0.4)) }

// drawHeadline draws golden words that pop up, small enough for the longest name among them.
func (t picture) drawHeadline(words, name string, r geom.Rect, size float64) {
	title := canvas.Title(size)
	// Left to itself, the text would break a long name in two rather than shrink this far.
	width := t.Measure(name, geom.R(0, 0, 10*r.W, 2*r.H), title).W
	title.Size *= min(1, 0.96*r.W/width)
	t.Text(words, r, title.Zoomed(0.5*(t.popped(0)-1)))
}

// drawCrowned draws a figure that pops up, and has a crown fall on it.
func (t picture) drawCrowned(f render.Figure, place geom.Rect) {
	f.Mood, f.Grow = art.Delighted, 0.6*(t.popped(0)-1)
	if t.age < crownAt {
		unseen := f // Drawn at no size, the cheer is baked now and not in mid-leap.
		unseen.Grow = -1
		unseen.Draw(t.Canvas, place)
		f.Mood, f.Look = art.Hopeful, geom.Pt(0, -1)
	}
	if t.moving {
		// The crown's weight squashes the winner, who then bounces, less and less.
		joy := tween.Span(t.age, crownAt+0.2, crownAt+0.5) * (1 - tween.Span(t.age, pouredAt+1, calmAt))
		bounce := math.Abs(math.Sin(5 * (t.age - crownAt)))
		f.Squash = 0.14*tween.Arc(tween.Span(t.age, crownAt, crownAt+0.3)) + 0.07*joy*(0.6-bounce)
		f.Lean = 0.035 * math.Sin(2.5*t.age)
	}
	f.Draw(t.Canvas, place)

	const skull, tilt = 0.86, -0.16
	crownWidth := 0.386 * place.W
	height := place.H * skull * (1 + f.Grow) * (1 - f.Squash)
	at := place.At(0.5, 1).Add(geom.Polar(height, f.Lean-math.Pi/2-0.04))
	above := 1 - math.Pow(tween.Span(t.age, crownAt-0.8, crownAt), 2)
	at.Y -= above * (place.Y + 2*crownWidth)
	pose := canvas.Posed(1, f.Lean+tilt+above)
	t.Moving(art.Crown(), geom.Around(at, crownWidth, crownWidth*art.CrownHeight), pose)
}

// drawNamed draws a figure over its name, and returns the name's strip.
func (t picture) drawNamed(f render.Figure, r geom.Rect, name string, width float64) geom.Rect {
	f.Draw(t.Canvas, r)
	return t.drawTag(f, r, name, width)
}

func (t picture) drawTag(f render.Figure, r geom.Rect, name string, width float64) geom.Rect {
	strip := geom.Around(r.At(0.5, 1).Shift(0, 8), width, 42*t.TextScale())
	render.NameTag(t.Canvas, strip, name, art.CharacterColor(f.Who).Mix(art.White, 0.45))
	return strip
}
