package results

import (
	"math"

	"lcr/game/stage"
	"lcr/game/theatre"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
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

// drawWall draws starred wallpaper under strings of lights, over wooden planks.
func (t picture) drawWall() {
	const stripe, swag, plank = 112, 330, 56
	t.Room(geom.Rect{})
	middle, rail := t.Area.Center().X, t.Area.Y+podiumDepth+4
	t.Shade(geom.R(-2, -2, t.Area.W+4, rail), 0, art.Well.Mix(art.Night, 0.4), art.PlumLight)
	t.Glow(t.Strip(-20, 860).Pad(-60, 0), art.Berry.Mix(art.Lamp, 0.35).Alpha(0.45))
	for x := math.Mod(middle, stripe) - stripe; x < t.Area.W+stripe; x += stripe {
		t.Fill(geom.R(x-stripe/4, 0, stripe/2, rail), 0, art.Night.Alpha(0.12))
		for y := rail - 50; y > 0; y -= 84 {
			t.Sprite(art.Twinkle(), geom.Around(geom.Pt(x+stripe/2, y), 22, 22), art.Lamp.Alpha(0.14))
		}
	}
	for right := 230.0; right < middle; right += swag { // The middle is the title's.
		t.Sprite(art.Garland(), geom.R(middle+right, -4, swag, swag/3), art.White)
		t.Sprite(art.Garland(), geom.R(middle-right-swag, -4, swag, swag/3), art.White)
	}
	wood := geom.R(-2, rail, t.Area.W+4, t.Bounds.H-rail+2)
	t.Shade(wood, 0, art.WoodDark.Mix(art.WoodLight, 0.3), art.WoodDark.Mix(art.Night, 0.5))
	for x := math.Mod(middle, plank); x < t.Area.W; x += plank {
		t.Fill(geom.R(x, rail, 2, wood.H), 0, art.Night.Alpha(0.25))
	}
	t.drawWood(geom.R(-8, rail-8, t.Area.W+16, 20), 0)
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

// drawTower stacks chips or coins on a point, and returns where feet stand on them.
func (t picture) drawTower(foot geom.Point, width float64, chips int, chip func(turn int) art.Sprite) geom.Point {
	const flattened = 0.72
	thickness := flattened * art.ChipThickness * width
	t.Glow(geom.Around(foot.Shift(0.06*width, 0.06*width), 1.6*width, 0.66*width), art.Night)
	for i := range chips {
		at := foot.Shift(0.025*width*math.Sin(2.4*float64(i)+foot.X/300), -thickness*float64(i))
		pose := canvas.Pose{Scale: geom.Pt(1, flattened), Tint: art.White}
		t.Moving(chip(i), geom.Around(at, width, width*art.ChipHeight), pose)
	}
	return foot.Shift(0, -thickness*float64(chips-1))
}

// standOnChips stands a figure on a tower of chips in its own colour, and returns the square of its head and body.
func (t picture) standOnChips(f render.Figure, foot geom.Point, size float64, chips int, crowned bool) geom.Rect {
	feet := t.drawTower(foot, size, chips, func(turn int) art.Sprite { return art.PaintedChip(art.CharacterColor(f.Who), turn) })
	t.Glow(geom.Around(feet.Shift(0, -5), 0.8*size, 0.22*size), art.Night.Alpha(0.7))
	square := theatre.DrawOnFeet(t.Canvas, f, feet, size)
	if crowned {
		theatre.DrawCrown(t.Canvas, f, square, 0)
	}
	return square
}
