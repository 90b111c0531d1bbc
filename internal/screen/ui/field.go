package ui

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// ProblemHeight is the room that a field needs below it for its problem.
const ProblemHeight = 25

const placeholderInk art.Color = 0x725c6aff

// dragStep is how far, in units, the mouse must move to change a selection: a shaky click is no drag.
const dragStep = 3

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
	wasOpen := u.editor.text == text
	if t.Down {
		u.Focus(f.ID)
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
		u.selectByMouse(inside, f.Type, t.Down, wasOpen)
		u.editing(inside, f.Type)
	case bare:
		u.Text(*text, inside, f.Type.In(art.Ivory).Outlined())
	default:
		u.Text(u.lineOf(*text, 0, 0, inside, f.Type).shown(), inside, f.Type)
	}
	if *text == "" && (!focused || u.editor.composing == "") {
		u.placeholder(inside, f, bare)
	}
	u.problem(r, f.Problem)
	return focused
}

func (u *UI) placeholder(r geom.Rect, f Field, bare bool) {
	style := f.Type.In(placeholderInk)
	style.Heavy = bare // In a slot, heavy letters would pass for typed ones.
	if bare {
		style = style.In(art.Lilac)
	}
	u.Text(f.Placeholder, r.Pad(2, 0), style)
}

// slot is the paper that a field's text is written on, sunk into its ground.
func (u *UI) slot(r geom.Rect, lit bool) {
	paper := art.Ivory
	if lit {
		paper = art.White
	}
	u.Fill(r.Shift(0, 2), Corner, art.Mauve.Alpha(0.4))
	u.Fill(r, Corner, art.Ink)
	r = r.Inset(canvas.InkLine)
	u.Fill(r, Corner-canvas.InkLine, paper.Mix(art.Plum, 0.3))
	r.CutTop(3.5, 0)
	u.Fill(r, Corner-canvas.InkLine, paper)
}

// problem says under a control what is wrong with it.
func (u *UI) problem(control geom.Rect, problem string) {
	u.Text(problem, geom.R(control.X+2, control.Bottom()+2, control.W, 2*ProblemHeight-2),
		canvas.Heavy(canvas.Small).In(art.Loss).Outlined().AtTop())
}

// editing draws the text with its selection, caret and unconfirmed part. The
// caret does not blink, so that a waiting form draws nothing.
func (u *UI) editing(r geom.Rect, style canvas.Type) {
	e := u.editor
	text, caret := (*e.text)[:e.caret]+e.composing+(*e.text)[e.caret:], e.caret+len(e.composing)
	l := u.lineOf(text, e.first, caret, r, style)
	e.first = l.first
	covered := u.Measure(l.shown(), r, style)
	x := func(offset int) float64 { return covered.X + geom.Clamp(l.x(offset), 0, covered.W) }
	if from, to := e.selection(); from < to && e.composing == "" {
		left, right := min(x(from), x(to)), max(x(from), x(to))
		u.Fill(geom.R(left, covered.Y, right-left, covered.H).Pad(-1, 0), 3, art.Sky)
	}
	if e.composing != "" {
		u.Fill(geom.R(x(e.caret), covered.Bottom(), x(caret)-x(e.caret), 2), 0, art.Ink)
	}
	u.Text(l.shown(), r, style)
	bar := geom.R(x(caret), covered.Y, 2, covered.H)
	u.Fill(bar, 0, art.Ink)
	e.caretBox = u.Pixels(bar)
}

// drag is a selection being made with the mouse.
type drag struct {
	active bool
	// mouse is where it last was, and anchor is the offset at which the selection starts.
	mouse  geom.Point
	anchor int
}

// selectByMouse follows a click, a click with Shift, or a drag. The click that opens a field leaves it all selected.
func (u *UI) selectByMouse(r geom.Rect, style canvas.Type, down, wasOpen bool) {
	e := u.editor
	switch {
	case down:
		e.method.Confirm()
		offset := u.offsetAtMouse(r, style)
		e.drag = drag{active: true, mouse: u.mouse, anchor: offset}
		if wasOpen {
			e.moveCaret(offset, u.in.Shift)
			e.drag.anchor = e.anchor
		}
	case e.drag.active && u.held == e.id && u.mouse.Sub(e.drag.mouse).Len() > dragStep:
		e.method.Confirm()
		e.anchor, e.caret, e.drag.mouse = min(e.drag.anchor, len(*e.text)), u.offsetAtMouse(r, style), u.mouse
	}
	e.drag.active = e.drag.active && u.in.Held && !u.in.Released
}

// offsetAtMouse is the place between characters that is nearest to the mouse.
func (u *UI) offsetAtMouse(r geom.Rect, style canvas.Type) int {
	e := u.editor
	l := u.lineOf(*e.text, e.first, e.first, r, style)
	left, nearest, least := u.Measure(l.shown(), r, style).X, 0, math.Inf(1)
	for _, offset := range boundaries(l.text) {
		if d := math.Abs(left + l.x(offset) - u.mouse.X); d < least {
			nearest, least = offset, d
		}
	}
	return nearest
}
