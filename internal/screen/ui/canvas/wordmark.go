package canvas

import (
	"image"
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/lettering"
)

// wordmark is a run as a logo has it: plump letters in a dark edge, on a pale rim.
type wordmark struct{ rim, edge, face *tracing }

// Wordmark draws a logo's words side by side in a box, each in the next of some colours. The letters dance up and down.
func (c *Canvas) Wordmark(words []string, r geom.Rect, size float64, colors ...art.Color) {
	const gap = 0.3 // In ems.
	style, total := Heavy(size/c.TextScale()).Centered(), -gap*size
	for _, word := range words {
		total += c.Width(word, style) + gap*size
	}
	shrunk := min(1, r.W/total)
	style.Size, r = math.Floor(shrunk*size)/c.TextScale(), r.Middle(shrunk*total, r.H)
	for i, word := range words {
		box := r.CutLeft(c.Width(word, style), gap*size*shrunk).Pad(-2, -size)
		style.Color, style.Foot = colors[i%len(colors)].Mix(art.White, 0.6), colors[i%len(colors)]
		l := c.layoutOf(word, box, style)
		c.runs(l, c.report(word, l, box, style), style, c.plumpLetters)
	}
}

func (c *Canvas) plumpLetters(r *run, look markLook) {
	depth := math.Round(0.06 * r.face.Size)
	if r.wordmark == nil {
		dancing := func(ems, drop float64) *tracing {
			t := c.trace(r, lettering.Pen{Radius: (r.weight + ems) * r.face.Size, Drop: int(drop), Solid: ems > 0})
			for i := 0; r.rounded && i < len(t.strokes); i++ {
				t.strokes[i].at.Y += int(depth/3) * (i%2*2 - 1)
			}
			return t
		}
		r.wordmark = &wordmark{dancing(0.15, depth), dancing(0.095, depth), dancing(0, 0)}
	}
	layer := func(t *tracing, color art.Color, down float64) {
		under := look
		under.tracing, under.color, under.bottom = t, color, 0
		under.at.Y, under.bounds = look.at.Y+down, look.bounds.Add(image.Pt(0, int(down)))
		c.add(under)
	}
	layer(r.wordmark.rim, art.Ink, math.Round(depth/2))
	layer(r.wordmark.rim, art.Ivory, 0)
	layer(r.wordmark.edge, art.Ink, 0)
	face := look
	face.tracing = r.wordmark.face
	c.add(face)
	if !r.rounded { // Another script's strokes are wider than the pen.
		c.add(look)
	}
}
