package ui

import (
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

// Number is a whole number that is stepped or typed.
type Number struct {
	// Text is what stands in the field, right or wrong.
	Text string
	// Value is the last text that was in range.
	Value    int
	Min, Max int
}

// NewNumber makes a number with its range.
func NewNumber(value, lowest, highest int) Number {
	n := Number{Min: lowest, Max: highest}
	n.Set(value)
	return n
}

// Set puts a value, or the nearest one in range, in the field.
func (n *Number) Set(value int) {
	n.Value = max(n.Min, min(n.Max, value))
	n.Text = strconv.Itoa(n.Value)
}

// Check reads the text into Value, or says what is wrong with it, in a message whose values are Min and Max.
func (n *Number) Check() (problem lang.Text) {
	// East Asian keyboards type wide digits.
	value, err := strconv.Atoi(strings.TrimSpace(width.Narrow.String(n.Text)))
	switch {
	case err != nil:
		return "Type a number from %d to %d."
	case value < n.Min || value > n.Max:
		return "Must be from %d to %d."
	}
	n.Value = value
	return ""
}

// Stepper draws a number between a minus and a plus, over what is wrong with it.
func (u *UI) Stepper(r geom.Rect, id ID, n *Number) {
	whole := r
	less, more := r.CutLeft(r.H, 6), r.CutRight(r.H, 6)
	u.Groove(whole.Pad(whole.H/4, whole.H*0.06))
	u.Steps(less, r, more, id, n)
	if problem := n.Check(); problem != "" {
		u.problemLine(whole, u.Say(problem, n.Min, n.Max))
	}
}

// Steps draws a minus, a number and a plus, each in its place. Up and Down step it too.
func (u *UI) Steps(less, field, more geom.Rect, id ID, n *Number) {
	wrong, focused := n.Check() != "", u.Focused() == id
	minus := Button{
		ID: id + "-less", Label: u.Say("Less"), Sign: art.SignMinus, SignOnly: true, NoTab: true,
		Disabled: !wrong && n.Value == n.Min,
	}
	if u.Button(less, minus) || focused && u.Take(Down) {
		n.Set(n.Value - 1)
	}
	plus := Button{
		ID: id + "-more", Label: u.Say("More"), Sign: art.SignPlus, SignOnly: true, NoTab: true,
		Disabled: !wrong && n.Value == n.Max,
	}
	if u.Button(more, plus) || focused && u.Take(Up) {
		n.Set(n.Value + 1)
	}
	u.Field(field, &n.Text, Field{ID: id, Type: canvas.Heavy(field.H * 0.76).Centered(), Bare: true})
	if n.Check() != "" {
		u.Outline(field.Inset(-3), Corner+3, 3.5, art.Loss)
	}
}

// problemLine says what is wrong in one line under a control, which may be narrower than the words.
func (u *UI) problemLine(control geom.Rect, problem string) {
	const margin = 12
	style := canvas.Heavy(canvas.Small).In(art.Loss).Centered()
	width := min(u.Bounds.W, u.Width(problem, style)+2*margin)
	left := geom.Clamp(control.Center().X-width/2, 0, u.Bounds.W-width)
	line := geom.R(left, control.Bottom()-1, width, ProblemHeight)
	u.Fill(line, line.H/2, art.Ink)
	u.Text(problem, line, style)
}
