package results

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// By clearAt the last firework has gone out.
const clearAt = 14

func festive(index int) art.Color {
	return [...]art.Color{art.Gold, art.Azure, art.Rose, art.Meadow, art.Ivory, art.Berry}[index%6]
}

// drawDarkness keeps the hall in the dark until a time, but for a spotlight that has found a point on the floor.
func (t picture) drawDarkness(at geom.Point, until float64) {
	dark := 1 - tween.Span(t.age, until-0.15, until)
	if dark == 0 {
		return
	}
	t.Fill(t.Bounds.Inset(-2), 0, art.Night.Mix(art.Black, 0.3).Alpha(0.84*dark))
	if t.age >= foundAt {
		t.drawBeam(at.X, geom.Around(at, 520, 90), dark)
	}
}

// drawBeam shines a lamp, some way along the top of the window, on a pool.
func (t picture) drawBeam(lamp float64, pool geom.Rect, strength float64) {
	render.Beam(t.Canvas, geom.Pt(lamp, 0), pool, art.Gold.Mix(art.Ivory, 0.4).Alpha(0.8*strength))
	t.Glow(pool.Pad(-0.2*pool.W, -20), art.Lamp.Alpha(strength))
}

// drawSearchlights sweeps two beams over the stage, which meet on a point.
func (t picture) drawSearchlights(at geom.Point) {
	if t.age >= foundAt {
		return
	}
	away := 0.36 * t.Area.W * (1 - tween.InOut(tween.Span(t.age, 0, foundAt)))
	for _, side := range [...]float64{-1, 1} {
		t.drawBeam(at.X+side*160, geom.Around(at.Shift(side*away, 0), 200, 40), 0.7)
	}
}

// drawGlory draws rays that burst from a point at one time, and turn until another.
func (t picture) drawGlory(at geom.Point, from, until float64) {
	if t.age < from {
		return
	}
	turn := 0.8 * tween.Out(tween.Span(t.age, from, until))
	render.Sunburst(t.Canvas, at, 265*t.popped(from), turn, art.Lamp.Mix(art.White, 0.5))
}

// drawFireworks lets off one after another from a time, to either side in turn.
func (t picture) drawFireworks(from float64) {
	const apart, lasts, size, spread = 0.65, 1.6, 110, 1.6
	for i := 0; from+apart*float64(i)+lasts < clearAt; i++ {
		burnt := (t.age - from - apart*float64(i)) / lasts
		if burnt <= 0 || burnt >= 1 {
			continue
		}
		right := float64(1-i%2*2) * t.Area.W * (0.27 + 0.04*math.Sin(2.4*float64(i)))
		at := geom.Pt(t.Area.Center().X+right, t.Area.Y+150+20*math.Cos(1.9*float64(i))+24*burnt*burnt)
		pose := canvas.Posed(spread*tween.Out(min(1, 1.6*burnt)), float64(i)).Tinted(festive(i % 5).Alpha(3 * (1 - burnt)))
		t.Moving(art.Firework(), geom.Around(at, size, size), pose)
	}
}

// drawPaper shoots confetti from both wings at a time. It spreads evenly over the hall, and is left lying on the floor.
func (t picture) drawPaper(shot float64) {
	const pieces = 54
	if t.age < shot {
		return
	}
	for i := range pieces {
		// Steps of these irrational sizes never bunch.
		across, high, sway := math.Mod(0.7549*float64(i), 1), math.Mod(0.5698*float64(i), 1), math.Mod(0.4142*float64(i), 1)
		peak := t.Area.At(0.04+0.92*across, 0).Shift(0, 560*high-240)
		ground := t.Area.Y + floorDepth + 12 + 80*sway
		speed := max(95, (ground-peak.Y)/(calmAt-shot))
		landed := (ground - peak.Y) / speed
		since := min(t.age-shot, landed)
		wing := t.Area.At(math.Round(across), 0).Shift(0, podiumDepth)
		at := wing.Toward(peak, 1-math.Exp(-7*since)).Shift(20*math.Sin(since*(1.5+2*sway)+7*sway), speed*since)
		left := landed - since
		flutter := 0.7 + 0.3*math.Cos(left*(7+6*sway)+3)
		pose := canvas.Pose{Scale: geom.Pt(1, flutter).Mul(0.7 + 0.5*sway), Angle: left*(6*sway-3) + high - 0.5, Tint: festive(i)}
		t.Moving(art.Confetto(), geom.Around(at, 24, 15), pose)
	}
}
