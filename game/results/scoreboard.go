package results

import (
	"fmt"
	"math"

	"lcr/game/theatre"
	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// mostInAColumn is how many rows the scoreboard has.
const mostInAColumn = 7

// nameColumn is the room that even a short name keeps, so that the rows are alike.
const nameColumn = 170

// entry is a row of the scoreboard.
type entry struct {
	card
	// mates are the rest of a crew.
	mates []cast.Character
	// place is 0 for somebody who has none, and score is empty where there are no points.
	place int
	score string
	// earned is what the last game added to the score.
	earned int
	// bar is the height of a bar under the words, if there is one, and share its length beside the longest.
	bar, share float64
}

// drawScoreboard draws a blackboard in a wooden frame, and returns the places of some rows. They are read downwards.
func (t picture) drawScoreboard(r geom.Rect, count int) []geom.Rect {
	const slate art.Color = 0x1f3f48ff
	t.Halo(r.Shift(0, 10), 18, 22, art.Night.Alpha(0.8))
	t.drawWood(r, 18)
	r = r.Inset(16)
	t.Fill(r, 8, art.Ink)
	t.Shade(r.Inset(canvas.InkLine), 6, slate, slate.Mix(art.Night, 0.5))
	for _, smudge := range [...]geom.Point{{X: 0.3, Y: 0.3}, {X: 0.7, Y: 0.72}} {
		t.Glow(geom.Around(r.At(smudge.X, smudge.Y), 0.6*r.W, 0.5*r.H), art.Sky.Alpha(0.09))
	}
	for i, color := range [...]art.Color{art.Ivory, art.Gold, art.Rose} {
		chalk := geom.R(r.Right()-90-62*float64(i), r.Bottom()-9, 48-7*float64(i), 11)
		t.Shade(chalk, 4, color, color.Mix(art.Plum, 0.3))
	}
	t.drawWood(geom.R(r.X-26, r.Bottom(), r.W+52, 20), 8)

	columns := (count + mostInAColumn - 1) / mostInAColumn
	rows := (count + columns - 1) / columns
	r = r.Pad(24/float64(columns*columns), 9)
	r = r.Middle(r.W, min(r.H, 110*float64(rows)))
	for column := 1; column < columns; column++ {
		t.Fill(geom.Around(r.At(float64(column)/float64(columns), 0.5), 3, r.H), 0, art.Ivory.Alpha(0.35))
	}
	cells := make([]geom.Rect, count)
	for i := range cells {
		cells[i] = r.Cell(i%rows*columns+i/rows, columns, rows, 0).Pad(9, 0)
		if i%rows > 0 {
			t.Fill(geom.R(cells[i].X, cells[i].Y-1, cells[i].W, 2), 0, art.Ivory.Alpha(0.07))
		}
	}
	return cells
}

// drawEntry chalks up a person's place, face, name, line and score.
func (t picture) drawEntry(row geom.Rect, e entry) {
	if e.crowned && e.bar == 0 {
		t.Shade(row.Pad(-6, 2), 14, art.Gold.Alpha(0.24), art.Gold.Alpha(0.08))
	}
	row = row.Pad(0, 3)
	size := math.Round(geom.Clamp(min(0.48*row.H, 0.08*row.W), canvas.Body, 44))
	t.drawRank(row.CutLeft(1.35*size, 0.15*size), e.place)
	side := math.Floor(min(row.H, 86, 0.19*row.W))
	for _, who := range e.mates {
		t.Sprite(art.Head(who), row.CutLeft(0.4*side, 0).Middle(0.7*side, 0.7*side).Shift(0.15*side, 0), art.White)
	}
	face := row.CutLeft(side, 0.2*size).Middle(side, side)
	t.Sprite(art.Head(e.Who), face, art.White)
	if e.crowned {
		t.Moving(art.Crown(), geom.Around(face.At(0.42, 0.14), 0.5*side, 0.5*side*art.CrownHeight), canvas.Posed(1, -0.2))
	}
	e.drawPayer(t.Canvas, face.At(0.9, 0.8), max(28, 0.45*side))
	if e.score != "" {
		style := canvas.Heavy((size + 4) / t.TextScale()).In(art.Gold).Right()
		t.Text(e.score, row.CutRight(t.Width(e.score, style)+6, 2).Shift(-4, 0), style)
	}
	if e.earned > 0 {
		t.drawEarned(row.CutRight(52, 4).Center(), 32, e.earned)
	}
	if e.bar > 0 {
		t.drawChalkBar(row.CutBottom(e.bar, 0).Shift(0, -0.2*e.bar), e.share, art.CharacterColor(e.Who))
		size = max(canvas.Body, math.Round(0.8*size))
	}
	t.drawEntryWords(row, face, e, size)
}

// drawChalkBar hatches a share of a strip in a colour.
func (t picture) drawChalkBar(strip geom.Rect, share float64, color art.Color) {
	chalk := color.Mix(art.White, 0.25)
	strip.W = max(strip.H, share*strip.W)
	t.Fill(strip, 5, chalk.Alpha(0.35))
	for x := strip.X + 0.4*strip.H; x < strip.Right()-0.3*strip.H; x += 9 {
		// No two strokes are pressed alike.
		pose := canvas.Pose{Scale: geom.Pt(strip.H/24, 0.36), Angle: 0.1*math.Sin(1.7*x) - 1, Tint: chalk.Alpha(0.75 + 0.25*math.Sin(x))}
		t.Moving(art.Confetto(), geom.Around(geom.Pt(x, strip.Center().Y+math.Sin(2.3*x)), 24, 15), pose)
	}
	t.Outline(strip, 5, 2, chalk.Alpha(0.9))
}

// drawEntryWords writes a name in letters of some size, with the wins and the line beside it or under it.
func (t picture) drawEntryWords(row, face geom.Rect, e entry, size float64) {
	name := canvas.Heavy(size / t.TextScale())
	if e.crowned {
		name.Color = art.Gold
	}
	line := canvas.Heavy(max(canvas.Small, 0.66*size) / t.TextScale()).In(e.ink)
	forName := max(nameColumn, t.Width(e.name, name))
	if e.score != "" { // It has the end of the row to itself.
		forName = row.W
	}
	if t.drawBeside(&row, e.line, forName, line) {
		e.line = ""
	}
	if e.bar > 0 {
		forName = t.Width(e.name, name)
	}
	if e.wins > 0 && t.drawBeside(&row, countWins(e.wins, t.Language), forName, line.In(art.Gold)) {
		e.wins = 0
	}
	if e.line != "" || e.wins > 0 && e.bar == 0 { // A bar leaves no second line for the wins alone.
		t.drawWinsAndLine(row.CutBottom(math.Floor(0.45*row.H), 0), face, e.card, line)
	}
	t.Text(render.Shortened(t.Canvas, e.name, row, name), row, name)
}

// drawBeside writes words at the end of a row, and cuts their room from it.
// It does nothing, and reports that, if it would leave less than some width.
func (t picture) drawBeside(row *geom.Rect, words string, left float64, style canvas.Type) bool {
	const gap = 28
	width := t.Width(words, style) + gap
	if words == "" || row.W < left+width {
		return false
	}
	t.Text(words, row.CutRight(width, 0).Pad(gap/4, 0), style.Right())
	return true
}

// drawRank draws a place: on a medal if it has one, and else in chalk.
func (t picture) drawRank(r geom.Rect, place int) {
	switch {
	case place > 3:
		t.Text(fmt.Sprint(place), r, canvas.Heavy(0.7*r.W/t.TextScale()).In(art.Lilac).Centered())
	case place > 0:
		theatre.DrawMedal(t.Canvas, r.Center(), r.W, place)
	}
}

// drawWinsAndLine writes a person's wins and their line. Where the room is too short for both, the wins are a badge on the face.
func (t picture) drawWinsAndLine(room, face geom.Rect, c card, style canvas.Type) {
	line := c.line
	switch both := countWins(c.wins, t.Language) + " · " + c.line; {
	case c.wins == 0:
	case c.line == "":
		line = countWins(c.wins, t.Language)
	case render.Shortened(t.Canvas, both, room, style) == both:
		line = both
	default:
		render.Wins(t.Canvas, face.At(0.3, 0.8), 40, c.wins)
	}
	t.Text(render.Shortened(t.Canvas, line, room, style), room, style)
}
