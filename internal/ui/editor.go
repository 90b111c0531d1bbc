package ui

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"github.com/rivo/uniseg"
)

// maxFieldBytes stops a stuck key from filling a field without end. Every
// field's own limit is far lower, and is explained rather than enforced.
const maxFieldBytes = 256

// inputMethod is the system's way of typing, which may compose a word from many keys.
type inputMethod interface {
	Update() (handled bool, err error)
	Confirm()
}

// editor edits the text of the one field that has the focus.
type editor struct {
	id   ID
	text *string
	// caret is a byte offset. With all set, typing replaces the whole text.
	caret     int
	all       bool
	composing string
	caretBox  image.Rectangle
	// shown is set once the field has been drawn in this frame.
	shown  bool
	method inputMethod
}

func newEditor() *editor {
	e := &editor{}
	e.method = &textinput.Composer{
		OnNewSession: func() *textinput.SessionOptions {
			return &textinput.SessionOptions{
				CaretBounds: e.caretBox, TextBeforeCaret: (*e.text)[:e.caret], TextAfterCaret: (*e.text)[e.caret:],
			}
		},
		OnComposition: func(c *textinput.Composition) { e.composing = c.Text() },
		OnCommit: func(c *textinput.Commit) {
			if before, after := c.IsSurroundingTextReplaced(); before || after {
				prefix, suffix := c.SurroundingText()
				*e.text, e.caret = prefix+suffix, len(prefix)
			}
			e.insert(c.Text())
		},
	}
	return e
}

func (e *editor) open(id ID, text *string) {
	if e.text != text {
		e.close()
		e.id, e.text, e.caret, e.all = id, text, len(*text), true
	}
	e.caret, e.shown = min(e.caret, len(*text)), true
}

// close keeps what was being composed.
func (e *editor) close() {
	if e.text != nil {
		e.method.Confirm()
	}
	e.id, e.text, e.composing = "", nil, ""
}

func (e *editor) endFrame() {
	if !e.shown {
		e.close()
	}
	e.shown = false
}

func (e *editor) insert(typed string) {
	typed = strings.Join(strings.FieldsFunc(typed, unicode.IsControl), "")
	if typed == "" {
		return
	}
	if e.all {
		*e.text, e.caret, e.all = "", 0, false
	}
	if len(*e.text)+len(typed) <= maxFieldBytes {
		*e.text, e.caret = (*e.text)[:e.caret]+typed+(*e.text)[e.caret:], e.caret+len(typed)
	}
}

// update types into the field, and takes the keys that it uses out of the input.
func (e *editor) update(in *Input) {
	if e.text == nil {
		return
	}
	e.caret = min(e.caret, len(*e.text))
	wasComposing := e.composing != ""
	// A failing input method leaves the field as it is; the rest of the screen still works.
	_, _ = e.method.Update()
	if wasComposing || e.composing != "" {
		// These keys were the input method's: its Enter confirms the word, not the form.
		in.Actions = nil
		return
	}
	e.edit(in.Repeat)
	in.Actions = slices.DeleteFunc(in.Actions, func(a Action) bool { return a.Character() || e.edit(a) })
}

// edit carries out an editing key, and reports whether it was one.
func (e *editor) edit(key Action) bool {
	if !slices.Contains([]Action{Left, Right, Home, End, Erase, Delete, SelectAll}, key) {
		return false
	}
	e.method.Confirm()
	text := *e.text
	before, after := e.neighbours()
	switch key {
	case Left:
		e.caret = before
	case Right:
		e.caret = after
	case Home:
		e.caret = 0
	case End:
		e.caret = len(text)
	case Erase, Delete:
		switch {
		case e.all:
		case key == Erase:
			after = e.caret
		default:
			before = e.caret
		}
		*e.text, e.caret = text[:before]+text[after:], before
	}
	e.all = key == SelectAll
	return true
}

// neighbours are the offsets one character each side of the caret, or the ends of the selection.
func (e *editor) neighbours() (before, after int) {
	after = len(*e.text)
	if e.all {
		return 0, after
	}
	for _, offset := range boundaries(*e.text) {
		if offset < e.caret {
			before = offset
		} else if offset > e.caret {
			return before, offset
		}
	}
	return before, after
}

// boundaries are the offsets between the characters of a text, as a person counts them.
func boundaries(text string) []int {
	offsets := []int{0}
	for g := uniseg.NewGraphemes(text); g.Next(); {
		_, end := g.Positions()
		offsets = append(offsets, end)
	}
	return offsets
}
