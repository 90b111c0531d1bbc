package results

import (
	"math"

	"lcr/game/stage"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// drawPage begins a page of the evening, which is set in a papered room.
func drawPage(s *stage.Stage, title, under string) picture {
	t := newPicture(s, calmAt)
	t.drawWall()
	t.popHeadline(title, title, t.Strip(14, 80).Pad(ui.PagerWidth+8, 0))
	t.Text(under, t.Strip(98, 46).Pad(10, 0), canvas.Heavy(canvas.Body).In(art.Cream).Outlined().Centered())
	return t
}

// list is the room of a page between its title and its note.
func (t picture) list() geom.Rect { return t.Strip(148, podiumDepth-136) }

// drawWall draws striped wallpaper over wooden panels.
func (t picture) drawWall() {
	const stripe, panel = 96, 214
	t.Room(geom.Rect{})
	middle, rail := t.Area.Center().X, t.Area.Y+podiumDepth+10
	for x := math.Mod(middle, stripe) - stripe; x < t.Area.W; x += stripe {
		t.Shade(geom.R(x-stripe/4, 0, stripe/2, rail), 0, art.Rose.Alpha(0), art.Rose.Alpha(0.07))
	}
	wood := geom.R(-2, rail, t.Area.W+4, t.Bounds.H-rail+2)
	t.Shade(wood, 0, art.WoodDark, art.WoodDark.Mix(art.Night, 0.7))
	for x := math.Mod(middle-panel/2, panel) - panel; x < t.Area.W; x += panel {
		t.Shade(geom.R(x+12, rail+32, panel-24, wood.H), 8, art.Night.Alpha(0.45), art.Night.Alpha(0.1))
	}
	t.drawWood(geom.R(-8, rail-8, t.Area.W+16, 18), 0)
}

// drawWood draws an outlined piece of polished wood.
func (t picture) drawWood(r geom.Rect, corner float64) {
	t.Fill(r, corner, art.Ink)
	t.Fill(r.Inset(canvas.InkLine), max(0, corner-canvas.InkLine), art.WoodLight.Mix(art.Lamp, 0.55))
	r = r.Inset(canvas.InkLine)
	r.CutTop(3, 0)
	t.Shade(r, max(0, corner-canvas.InkLine), art.WoodLight, art.WoodLight.Mix(art.WoodDark, 0.55))
}

// drawTable draws the games table under a lamp, from its far edge at a depth to the foot of the window.
func (t picture) drawTable(depth float64) {
	const corner, rim = 170, 24
	top := geom.R(-110, t.Area.Y+depth, t.Area.W+220, t.Bounds.H-t.Area.Y-depth+2*corner)
	t.Halo(top, corner, 30, art.Night.Alpha(0.6))
	t.drawWood(top, corner)
	felt := top.Inset(rim)
	t.Fill(felt, corner-rim, art.Ink)
	t.Shade(felt.Inset(canvas.InkLine), corner-rim, art.FeltLight.Mix(art.FeltDark, 0.35), art.Night)
	t.Glow(geom.R(0, felt.Y, t.Area.W, canvas.MinHeight-depth-rim), art.Meadow.Alpha(0.3))
}

// drawTower stacks chips of a colour on a point, and returns where feet stand on them. The last may be on its way.
func (t picture) drawTower(foot geom.Point, width, chips float64, color art.Color) geom.Point {
	const flattened = 0.72
	thickness := flattened * art.ChipThickness * width
	t.Glow(geom.Around(foot.Shift(0.06*width, 0.06*width), 1.6*width, 0.66*width), art.Night)
	for i := 0; float64(i) < chips; i++ {
		at := foot.Shift(0.025*width*math.Sin(2.4*float64(i)+foot.X/300), -thickness*min(float64(i), chips-1))
		pose := canvas.Pose{Scale: geom.Pt(1, flattened), Tint: art.White}
		t.Moving(art.PaintedChip(color, i), geom.Around(at, width, width*art.ChipHeight), pose)
	}
	top := foot.Shift(0, -thickness*(chips-1))
	if chips > 0 {
		t.Glow(geom.Around(top.Shift(0, -6), 0.8*width, 0.22*width), art.Night.Alpha(0.6))
	}
	return top
}
