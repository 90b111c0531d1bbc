package render

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// Bubble draws a word or two that a speaker calls out: over them, or beside them where the room has no
// height for that. Grow enlarges it by a share, for a pop.
func Bubble(c *canvas.Canvas, speaker, room geom.Rect, words string, color art.Color, grow float64) {
	const height, gap, tail = 52, 8, 9
	style := canvas.Heavy(32 / c.TextScale()).In(art.Ink).Centered()
	width := c.Measure(words, room, style).W + 40
	mouth := speaker.At(0.5, 0.1)
	root := mouth.Shift(0, -gap-tail)
	body := geom.R(root.X-width/2, root.Y+tail-height, width, height)
	if body.Y < room.Y {
		mouth = speaker.At(0.9, 0.4)
		root = mouth.Shift(gap+tail, 0)
		body = geom.R(root.X-tail, root.Y-height/2, width, height)
	}
	body.X = geom.Clamp(body.X, room.X, room.Right()-width)
	body.Y = max(body.Y, room.Y)

	c.Pop(mouth, grow)
	for i, size := range []float64{11, 19} { // Two beads lead from the speaker to the words.
		bead := geom.Around(mouth.Toward(root, 0.75*float64(i)-0.35), size, size)
		c.Fill(bead, size, art.Ink)
		c.Fill(bead.Inset(canvas.InkLine), size, color)
	}
	c.Text(words, c.Pill(body, color, 3), style)
	c.Pop(mouth, 0)
}
