package results

import (
	"math"
	"math/rand/v2"

	"lcr/game/theatre"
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

// drawDarkness keeps all but the winner in the dark, until the landing turns the lights on.
func (t picture) drawDarkness(drum geom.Rect) {
	dark := 1 - tween.Span(t.age, landAt-0.15, landAt+0.1)
	if dark == 0 {
		return
	}
	pool := geom.Around(drum.At(0.5, 1).Shift(0, -18), 440, 90)
	t.Fill(t.Bounds.Inset(-2), 0, art.Night.Alpha(0.8*dark))
	render.Beam(t.Canvas, geom.Pt(pool.Center().X, 0), pool, art.Lamp.Alpha(0.6*dark))
	t.Glow(pool.Pad(-90, -20), art.Lamp.Alpha(dark))
}

// drawSpotlights crosses two beams on the winner.
func (t picture) drawSpotlights(drum geom.Rect) {
	for _, side := range [...]float64{-1, 1} {
		lamp := geom.Pt(drum.Center().X+side*0.36*t.Area.W, -20)
		render.Beam(t.Canvas, lamp, geom.Around(drum.Center(), drum.W, 0), art.Ivory.Alpha(0.26))
	}
}

// drawGlory draws the light that bursts out at the landing.
func (t picture) drawGlory(drum geom.Rect) {
	if t.age < landAt {
		return
	}
	turn := 1.2 * tween.Out(tween.Span(t.age, landAt, calmAt))
	render.Sunburst(t.Canvas, theatre.TopOf(drum).Shift(0, -180), 265*t.popped(landAt), turn, art.Lamp.Mix(art.White, 0.5))
}

// drawFireworks lets off one after another, to either side in turn.
func (t picture) drawFireworks() {
	const apart, lasts, size = 0.65, 1.6, 190
	for i := 0; landAt+apart*float64(i)+lasts < clearAt; i++ {
		burnt := (t.age - landAt - apart*float64(i)) / lasts
		if burnt <= 0 || burnt >= 1 {
			continue
		}
		right := float64(1-i%2*2) * t.Area.W * (0.25 + 0.05*math.Sin(2.4*float64(i)))
		at := geom.Pt(t.Area.Center().X+right, t.Area.Y+250+20*math.Cos(1.9*float64(i))+24*burnt*burnt)
		pose := canvas.Posed(tween.Out(min(1, 1.6*burnt)), float64(i)).Tinted(festive(i % 5).Alpha(3 * (1 - burnt)))
		t.Moving(art.Firework(), geom.Around(at, size, size), pose)
	}
}

// drawBalloons stands a bunch at each end of the podium where the stage has room for it.
func (t picture) drawBalloons(p podium) {
	const width = 170
	for index := max(3, p.placed); index <= max(4, p.placed/2*2); index++ {
		foot := geom.Pt(t.Area.Center().X+p.right(index), t.Area.Y+podiumDepth-8)
		t.Glow(geom.Around(foot, width, 34), art.Night.Alpha(0.8))
		t.Sprite(art.Balloons(), geom.R(foot.X-width/2, foot.Y-width*art.BalloonsHeight, width, width*art.BalloonsHeight), art.White)
	}
}

// drawPaper shoots confetti up from behind the podium, in three bursts. It keeps under the headline and round the winner.
func (t picture) drawPaper() {
	const bursts, apart, pieces, nearest = 3, 1.7, 44, 90
	scatter := rand.New(rand.NewPCG(1, 2))
	from, ground := geom.Pt(t.Area.Center().X, t.Area.Y+podiumDepth-150), t.Area.Y+podiumDepth-110
	for i := range bursts * pieces {
		side, spread, sway := float64(1-i%2*2), scatter.Float64(), scatter.Float64()
		peak := geom.Pt(from.X+side*geom.Lerp(nearest, 0.3*t.Area.W, spread), t.Area.Y+110+170*scatter.Float64())
		since, speed := t.age-crownAt+0.2-0.25*sway-apart*float64(i/pieces), 90+50*sway
		landed := (ground - peak.Y) / speed
		if since < 0 || since > landed {
			continue
		}
		at := from.Toward(peak, 1-math.Exp(-6*since)).Shift(20*math.Sin(since*(1.5+2*sway)+7*sway), speed*since)
		flutter, size := math.Cos(since*(4+4*sway)+9*spread), (0.8+0.5*sway)*(1-tween.Span(since, landed-0.3, landed))
		pose := canvas.Pose{Scale: geom.Pt(size, size*flutter), Angle: 6*spread + since*(6*sway-3), Tint: festive(i / 2)}
		t.Moving(art.Confetto(), geom.Around(at, 26, 17), pose)
	}
}
