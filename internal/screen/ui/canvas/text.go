package canvas

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/lettering"
	"lcr/internal/text/lang"
)

// The type scale, in units. No text is set smaller than Small.
const (
	Small = inspect.SmallestText * MinHeight
	Body  = 26
	// Lead is for buttons, Heading for captions and Display for titles.
	Lead    = 32
	Heading = 36
	Display = 58
	Giant   = 96
)

// Type is how text is set. Text is wrapped and shrunk to stay in its box, and at Small it is cut.
type Type struct {
	Size  float64
	Color art.Color
	// Heavy letters are plump.
	Heavy bool
	// Align places the lines from left (0) to right (1).
	Align float64
	// Top starts at the top of the box rather than round its middle.
	Top bool
	// Zoom enlarges the text by a share without laying it out again, for a pop.
	Zoom float64
	// Edged gives the letters a dark edge, to stand on any picture. It is thick from Heading up.
	Edged bool
	// Foot, if set, is the colour that the letters shade into at their foot.
	Foot art.Color
	// logo spaces the letters of a Wordmark.
	logo bool
}

// Plain is ivory text of a size.
func Plain(size float64) Type { return Type{Size: size, Color: art.Ivory} }

// Heavy is heavy ivory text of a size.
func Heavy(size float64) Type { return Type{Size: size, Color: art.Ivory, Heavy: true} }

// Quiet is secondary text of a size.
func Quiet(size float64) Type { return Type{Size: size, Color: art.Lilac} }

// Title is heavy golden lettering of a size, outlined and centred.
func Title(size float64) Type {
	return Type{Size: size, Color: art.Gold.Mix(art.White, 0.4), Foot: art.GoldDark, Heavy: true, Edged: true, Align: 0.5}
}

// In is the same type in a colour.
func (t Type) In(color art.Color) Type { t.Color, t.Foot = color, 0; return t }

// Centered is the same type in the middle of its box.
func (t Type) Centered() Type { t.Align = 0.5; return t }

// Right is the same type at the right of its box.
func (t Type) Right() Type { t.Align = 1; return t }

// AtTop is the same type at the top of its box.
func (t Type) AtTop() Type { t.Top = true; return t }

// Outlined is the same type with a dark edge.
func (t Type) Outlined() Type { t.Edged = true; return t }

// Zoomed is the same type enlarged by a share.
func (t Type) Zoomed(share float64) Type { t.Zoom = share; return t }

// Say words a message in the window's language.
func (c *Canvas) Say(text lang.Text, values ...any) string { return c.Language.Say(text, values...) }

// TextScale is how much larger than usual text is set. Text stays in its box,
// so a layout multiplies a tight box, such as a name tag's, by this.
func (c *Canvas) TextScale() float64 {
	if c.LargeText {
		return 1.25
	}
	return 1
}

// layoutOf needs no marks round a right-to-left name: the name has a font, and so a run, of its own.
func (c *Canvas) layoutOf(s string, r geom.Rect, t Type) *layout {
	t.Size *= c.TextScale()
	return c.fit(layoutKey{lang.Plain(s), t.Heavy, t.logo, math.Round(t.Size * c.scale), c.round(r.W), c.round(r.H)})
}

// Measure is the part of a box that text would cover.
func (c *Canvas) Measure(s string, r geom.Rect, t Type) geom.Rect {
	return c.covered(c.layoutOf(s, r, t), r, t)
}

// Width is how wide text is on one line, at its full size.
func (c *Canvas) Width(s string, t Type) float64 {
	const endless = 1 << 14
	return c.Measure(s, geom.R(0, 0, endless, endless), t).W
}

// Fits reports whether text can be set in a box without being cut.
func (c *Canvas) Fits(s string, r geom.Rect, t Type) bool { return !c.layoutOf(s, r, t).cut }

func (c *Canvas) covered(l *layout, r geom.Rect, t Type) geom.Rect {
	w, h := l.width/c.scale, float64(len(l.lines))*l.size*lettering.LineSpacing/c.scale
	if !t.Top {
		r.Y += (r.H - h) / 2
	}
	return geom.R(r.X+(r.W-w)*t.Align, r.Y, w, h)
}

// Advance is the width of the first bytes of a line, as Text would set the whole line.
func (c *Canvas) Advance(s string, bytes int, r geom.Rect, t Type) float64 {
	return c.typesetter(layoutKey{heavy: t.Heavy, size: c.layoutOf(s, r, t).size}).set(s[:bytes]).width / c.scale
}

// Text draws text in a box, at the display's real pixel density, and returns the part it covers.
func (c *Canvas) Text(s string, r geom.Rect, t Type) geom.Rect {
	l := c.layoutOf(s, r, t)
	if s == "" {
		return c.covered(l, r, t)
	}
	covered := c.report(s, l, r, t)
	// All outlines come first, or one would cut into its neighbour's letters.
	if t.Edged {
		c.runs(l, covered, t, c.outline)
	}
	c.runs(l, covered, t, c.letters)
	return covered
}

// report lists a text for inspection, and returns the part of its box that it covers.
func (c *Canvas) report(s string, l *layout, r geom.Rect, t Type) geom.Rect {
	covered := c.covered(l, r, t)
	// The reported box leaves out the spacing above and below the letters.
	c.Texts = append(c.Texts, inspect.Text{
		Box: c.Box(covered.Pad(0, 0.2*l.size/c.scale)), Text: lang.Plain(s), Size: l.size, Cut: l.cut,
	})
	return covered
}

// runs places each run of a layout, and has it drawn.
func (c *Canvas) runs(l *layout, covered geom.Rect, t Type, draw func(*run, markLook)) {
	middle := covered.Center().Mul(c.scale)
	for i, line := range l.lines {
		at := covered.At(0, 0).Mul(c.scale).Shift((l.width-line.width)*t.Align, l.size*(float64(i)*lettering.LineSpacing+lettering.Baseline))
		for j := range line.runs {
			r := &line.runs[j]
			draw(r, r.look(geom.Pt(math.Round(at.X), math.Round(at.Y)), middle, t))
			at.X += r.width
		}
	}
}

func (r *run) look(baseline, middle geom.Point, t Type) markLook {
	zoom, size := 1+t.Zoom, r.face.Size
	look := markLook{
		text: r.text, face: r.face, color: t.Color, bottom: t.Foot, zoom: t.Zoom, at: baseline.Shift(0, -r.ascent),
	}
	if t.Zoom != 0 {
		look.at, look.filter = middle.Toward(look.at, zoom), ebiten.FilterLinear
	}
	// Generous, for accents and scripts that reach beyond the line.
	lo := middle.Toward(baseline.Shift(-size/2, -1.5*size), zoom)
	hi := middle.Toward(baseline.Shift(r.width+size/2, 0.8*size), zoom)
	look.bounds = image.Rect(int(lo.X)-1, int(lo.Y)-1, int(hi.X)+2, int(hi.Y)+2)
	return look
}

func (c *Canvas) outline(r *run, look markLook) {
	if r.outline == nil {
		r.outline = c.trace(r, c.outliningPen(r))
	}
	_, _, _, opacity := look.color.Channels()
	look.tracing, look.color, look.bottom = r.outline, art.Ink.Alpha(opacity), 0
	c.add(look)
}

func (c *Canvas) letters(r *run, look markLook) {
	if r.weight.Pen > 0 {
		if r.bolder == nil {
			r.bolder = c.trace(r, r.boldPen())
		}
		bolder := look
		bolder.tracing = r.bolder
		c.add(bolder)
	}
	if !r.rounded { // Another font may have letters in colour.
		c.add(look)
	}
}

// CacheGlyphs prepares the letters of the frame drawn so far, which painting it would otherwise do.
func (c *Canvas) CacheGlyphs() {
	for i := range c.next.marks {
		if m := &c.next.marks[i]; m.face != nil && m.tracing == nil {
			text.AppendGlyphs(nil, m.text, m.face, nil)
		}
	}
}
