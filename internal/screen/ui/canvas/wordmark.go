package canvas

import (
	"image"
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/lettering"
)

// wordmark is a run as a logo has it: glossy blocks in a dark edge, on a pale rim.
type wordmark struct{ rim, edge, side, face, shine *tracing }

// Wordmark draws a logo's words side by side in a box, each in the next of some colours. The letters dance up and down.
func (c *Canvas) Wordmark(words []string, r geom.Rect, size float64, colors ...art.Color) {
	const gap = 0.3 // In ems.
	style, total := Heavy(size/c.TextScale()).Centered(), -gap*size
	style.logo = true
	for _, word := range words {
		total += c.Width(word, style) + gap*size
	}
	shrunk := min(1, r.W/total)
	style.Size, r = math.Floor(shrunk*size)/c.TextScale(), r.Middle(shrunk*total, r.H)
	for i, word := range words {
		box := r.CutLeft(c.Width(word, style), gap*size*shrunk).Pad(-2, -size)
		style.Foot = colors[i%len(colors)]
		style.Color = style.Foot.Mix(art.White, 0.42)
		if style.Foot == art.GoldDark { // White would make it peach.
			style.Color = 0xffef6aff
		}
		l := c.layoutOf(word, box, style)
		c.runs(l, c.report(word, l, box, style), style, c.plumpLetters)
	}
}

func (c *Canvas) traceWordmark(r *run) *wordmark {
	size := r.face.Size
	depth, bounce := int(math.Round(0.075*size)), int(0.025*size)
	dancing := func(ems float64, p lettering.Pen) *tracing {
		p.Radius = (r.weight.Pen + ems) * size
		if !r.rounded {
			return c.trace(r, p)
		}
		p.Lean = -0.055
		t := c.trace(r, p)
		for i := range t.strokes {
			t.strokes[i].at.Y += bounce * (i%2*2 - 1)
		}
		return t
	}
	w := &wordmark{
		rim: dancing(0.125, lettering.Pen{Drop: depth, Solid: true}), edge: dancing(0.075, lettering.Pen{Drop: depth, Solid: true}),
		side: dancing(0.004, lettering.Pen{Drop: depth}), face: dancing(0.004, lettering.Pen{}),
	}
	if r.rounded {
		w.shine = dancing(-0.022, lettering.Pen{Shine: int(math.Round(0.03 * size))})
	}
	return w
}

func (c *Canvas) plumpLetters(r *run, look markLook) {
	if r.wordmark == nil {
		r.wordmark = c.traceWordmark(r)
	}
	layer := func(t *tracing, color art.Color, down float64) {
		under := look
		under.tracing, under.color, under.bottom = t, color, 0
		under.at.Y, under.bounds = look.at.Y+down, look.bounds.Add(image.Pt(0, int(down)))
		c.add(under)
	}
	layer(r.wordmark.rim, art.Ink, math.Round(0.035*r.face.Size))
	layer(r.wordmark.rim, art.Ivory, 0)
	layer(r.wordmark.edge, art.Ink, 0)
	layer(r.wordmark.side, look.bottom.Mix(art.Berry, 0.25).Mix(art.Ink, 0.32), 0)
	face := look
	face.tracing = r.wordmark.face
	c.add(face)
	if r.rounded {
		layer(r.wordmark.shine, art.White.Alpha(0.85), 0)
	} else { // Another font may have letters in colour.
		c.add(look)
	}
}
