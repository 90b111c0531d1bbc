package ui

import (
	"math"

	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/ui/canvas"
)

// ProblemHeight is the room that a field needs below it for its problem.
const ProblemHeight = 19

const placeholderInk art.Color = 0x725c6aff

// Field is a line of text to type in.
type Field struct {
	ID          ID
	Placeholder string
	// Problem, if there is one, is said under the field. What was typed stays.
	Problem string
	// Type is the text's style, where it is not plain body text.
	Type canvas.Type
	// Bare shows only outlined text until the field is pointed at or typed in.
	Bare bool
}

// Field draws a field that edits text, and reports whether it has the focus.
func (u *UI) Field(r geom.Rect, text *string, f Field) bool {
	if f.Type.Size == 0 {
		f.Type = canvas.Heavy(canvas.Body)
	}
	f.Type = f.Type.In(art.Ink)
	f.Type.Edged = false
	t := u.touch(r, Spot{ID: f.ID, Label: *text})
	inside := r.Pad(12, 2)
	if t.Down {
		u.Focus(f.ID)
		if u.editor.text == text {
			u.placeCaret(inside, f.Type)
		}
	}
	focused := u.Focused() == f.ID
	bare := f.Bare && !focused && !t.Hover
	if !bare {
		u.slot(r, t.Hover || focused)
	}
	switch {
	case f.Problem != "":
		u.Outline(r.Inset(-3), Corner+3, 3.5, art.Loss)
	case focused:
		u.Outline(r.Inset(-3), Corner+3, 3.5, art.Gold)
	}
	switch {
	case focused:
		u.editor.open(f.ID, text)
		u.editing(inside, f.Type)
	case bare:
		u.Text(*text, inside, f.Type.In(art.Ivory).Outlined())
	default:
		u.Text(*text, inside, f.Type)
	}
	if *text == "" && (!focused || u.editor.composing == "") {
		f.Type.Heavy = false
		u.Text(f.Placeholder, inside.Pad(2, 0), f.Type.In(placeholderInk))
	}
	u.Problem(r, f.Problem)
	return focused
}

// slot is the paper that a field's text is written on, sunk into its ground.
func (u *UI) slot(r geom.Rect, lit bool) {
	paper := art.Cream
	if lit {
		paper = art.White
	}
	u.Fill(r, Corner, art.Ink)
	r = r.Inset(canvas.InkLine)
	u.Fill(r, Corner-canvas.InkLine, paper.Mix(art.Plum, 0.3))
	r.CutTop(3.5, 0)
	u.Fill(r, Corner-canvas.InkLine, paper)
}

// Problem says under a control what is wrong with it.
func (u *UI) Problem(control geom.Rect, problem string) {
	u.Text(problem, geom.R(control.X+2, control.Bottom()+2, control.W, ProblemHeight-1),
		canvas.Heavy(canvas.Small).In(art.Loss).Outlined())
}

// editing draws the text with its selection, caret and unconfirmed part. The
// caret does not blink, so that a waiting form draws nothing.
func (u *UI) editing(r geom.Rect, style canvas.Type) {
	e := u.editor
	text, caret := (*e.text)[:e.caret]+e.composing+(*e.text)[e.caret:], e.caret+len(e.composing)
	covered := u.Measure(text, r, style)
	x := func(offset int) float64 { return covered.X + min(covered.W, u.Advance(text, offset, r, style)) }
	if e.all && text != "" {
		u.Fill(covered.Pad(-2, 0), 3, art.Sky)
	}
	if e.composing != "" {
		u.Fill(geom.R(x(e.caret), covered.Bottom(), x(caret)-x(e.caret), 2), 0, art.Ink)
	}
	u.Text(text, r, style)
	bar := geom.R(x(caret), covered.Y, 2, covered.H)
	u.Fill(bar, 0, art.Ink)
	e.caretBox = u.Pixels(bar)
}

// placeCaret puts the caret between the characters nearest to the mouse.
func (u *UI) placeCaret(r geom.Rect, style canvas.Type) {
	e := u.editor
	e.method.Confirm()
	left, nearest := u.Measure(*e.text, r, style).X, math.Inf(1)
	for _, offset := range boundaries(*e.text) {
		if d := math.Abs(left + u.Advance(*e.text, offset, r, style) - u.mouse.X); d < nearest {
			nearest, e.caret, e.all = d, offset, false
		}
	}
}
