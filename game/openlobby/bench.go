package openlobby

import (
	"hash/crc32"
	"math"

	"lcr/game/stage"
	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// benchFelt is the height of the table along the foot of the lobby.
const benchFelt = 96

// drawBench draws the free players in a row of chairs, behind a table as wide as the window.
func drawBench(s *stage.Stage, r geom.Rect, names []string, mine string, chairs int) {
	felt := r.CutBottom(benchFelt, 0)
	size := math.Floor(min(r.H, 1.15*r.W/float64(chairs)))
	place := func(i int) geom.Rect {
		return geom.R(r.Cell(i, chairs, 1, 0).Center().X-size/2, felt.Y+3-size, size, size)
	}
	for i := range chairs {
		render.ChairBack(s.Canvas, place(i), art.White)
	}
	for i, name := range names {
		sitter(name, mine).DrawBody(s.Canvas, place(i))
	}
	table := geom.R(-2, felt.Y, s.Bounds.W+4, felt.H+2)
	s.Shade(table, 0, art.FeltLight, art.FeltDark)
	rim := table.CutTop(22, 0)
	s.Fill(rim, 0, art.Ink)
	s.Shade(rim.Pad(0, 2.5), 0, art.WoodLight, art.WoodLight.Mix(art.WoodDark, 0.4))
	for i, name := range names {
		figure := sitter(name, mine)
		figure.DrawPaws(s.Canvas, place(i))
		drawBenchName(s, felt.Cell(i, chairs, 1, 0), name, art.CharacterColor(figure.Who))
	}
}

// sitter stands for a free player. They have no character before they sit down to a game, so their name picks one.
func sitter(name, mine string) render.Figure {
	figure := render.Figure{Who: cast.Nth(int(crc32.ChecksumIEEE([]byte(name)) % cast.Count)), Resting: true}
	if name == mine {
		figure.Mood, figure.Halo = art.Delighted, true
	}
	return figure
}

// drawBenchName draws a name on a tag, or on the felt in several lines if it is too long for that.
func drawBenchName(s *stage.Stage, r geom.Rect, name string, color art.Color) {
	tag, style := geom.R(r.X, r.Y+16, r.W, 36), canvas.Heavy(canvas.Small).Outlined().Centered()
	if s.Fits(name, tag.Pad(0.09*tag.W, 2), style) {
		render.NameTag(s.Canvas, tag, name, color)
		return
	}
	s.Text(name, r.Pad(1, 0), style)
}
