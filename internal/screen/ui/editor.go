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
	// The selection is between anchor and caret, which are byte offsets.
	anchor, caret int
	// first is the offset that a long text is scrolled to.
	first int
	// arrived is what the input method typed in this frame.
	arrived   string
	ahead     typeAhead
	drag      drag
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
			from, to := e.selection()
			return &textinput.SessionOptions{
				CaretBounds: e.caretBox, TextBeforeCaret: (*e.text)[:from], TextAfterCaret: (*e.text)[to:],
			}
		},
		OnComposition: func(c *textinput.Composition) { e.composing = c.Text() },
		OnCommit: func(c *textinput.Commit) {
			if before, after := c.IsSurroundingTextReplaced(); before || after {
				prefix, suffix := c.SurroundingText()
				*e.text, e.anchor, e.caret = prefix+suffix, len(prefix), len(prefix)
			}
			e.insert(c.Text())
		},
	}
	return e
}

func (e *editor) open(id ID, text *string) {
	if e.text != text {
		e.close()
		e.id, e.text, e.first, e.anchor, e.caret = id, text, 0, 0, len(*text)
	}
	e.clamp()
	e.shown = true
}

// clamp follows a text that its screen has shortened.
func (e *editor) clamp() {
	e.anchor, e.caret = min(e.anchor, len(*e.text)), min(e.caret, len(*e.text))
	e.first = min(e.first, len(*e.text))
}

func (e *editor) selection() (from, to int) {
	e.clamp()
	return min(e.anchor, e.caret), max(e.anchor, e.caret)
}

// close keeps what was being composed.
func (e *editor) close() {
	if e.text != nil {
		e.method.Confirm()
	}
	e.id, e.text, e.composing, e.ahead.keys = "", nil, "", nil
}

func (e *editor) endFrame() {
	if !e.shown {
		e.close()
	}
	e.shown = false
}

func (e *editor) insert(typed string) {
	typed = strings.Join(strings.FieldsFunc(typed, unicode.IsControl), "")
	e.arrived += typed
	switch {
	case e.ahead.waiting:
		e.ahead.text += typed
	case typed != "":
		e.replace(typed)
	}
}

// replace puts as much of a text as fits in the place of the selection.
func (e *editor) replace(text string) {
	from, to := e.selection()
	room, fits := maxFieldBytes-len(*e.text)+to-from, 0
	for _, offset := range boundaries(text) {
		if offset <= room {
			fits = offset
		}
	}
	*e.text = (*e.text)[:from] + text[:fits] + (*e.text)[to:]
	e.moveCaret(from+fits, false)
}

// moveCaret moves the caret, and either selects up to it or drops the selection.
func (e *editor) moveCaret(offset int, selecting bool) {
	e.caret = offset
	if !selecting {
		e.anchor = offset
	}
}

// update types into the field, and takes the keys that it uses out of the input.
func (e *editor) update(in *Input, clipboard Clipboard) {
	if e.text == nil {
		return
	}
	e.clamp()
	wasComposing := e.composing != ""
	from, to := e.selection()
	e.arrived = ""
	// A failing input method leaves the field as it is; the rest of the screen still works.
	_, _ = e.method.Update()
	if wasComposing || e.composing != "" {
		// These keys were the input method's: its Enter confirms the word, not the form.
		in.Actions = nil
		return
	}
	if letter := droppedLetter(in.letters, e.arrived); letter != "" {
		e.method.Confirm()
		e.insert(letter)
	}
	if !e.ahead.waiting {
		in.Actions = e.typeOver(in.Actions, from < to)
		e.edit(in.Repeat, in.Shift)
	}
	keys := slices.Concat(e.ahead.keys, in.Actions)
	e.ahead.keys, in.Actions = nil, nil
	for _, key := range keys {
		switch {
		case key.Character():
		case e.ahead.waiting:
			e.ahead.keys = append(e.ahead.keys, key)
		case !e.edit(key, in.Shift) && !e.transfer(key, clipboard):
			in.Actions = append(in.Actions, key)
		}
	}
}

// typeOver is for letters that came in the same frame as the keys that clear a field, in an order that the engine does not tell.
// Nobody clears what they have only just typed, so the keys count as first. It returns those that are left.
func (e *editor) typeOver(keys []Action, hadSelection bool) []Action {
	selectsAll := slices.Contains(keys, SelectAll)
	if e.arrived == "" || !selectsAll && !hadSelection {
		return keys
	}
	if selectsAll {
		e.edit(SelectAll, false)
		e.replace(e.arrived)
	}
	return slices.DeleteFunc(slices.Clone(keys), func(key Action) bool { return key == SelectAll || key == Erase || key == Delete })
}

// edit carries out an editing key, and reports whether it was one.
func (e *editor) edit(key Action, shift bool) bool {
	if !slices.Contains([]Action{Left, Right, Home, End, Erase, Delete, SelectAll}, key) {
		return false
	}
	e.method.Confirm()
	before, after := e.neighbours()
	from, to := e.selection()
	if from < to && !shift {
		before, after = from, to
	}
	switch key {
	case Left:
		e.moveCaret(before, shift)
	case Right:
		e.moveCaret(after, shift)
	case Home:
		e.moveCaret(0, shift)
	case End:
		e.moveCaret(len(*e.text), shift)
	case SelectAll:
		e.anchor, e.caret = 0, len(*e.text)
	case Erase, Delete:
		switch {
		case from < to:
		case key == Erase:
			e.anchor = before
		default:
			e.anchor = after
		}
		e.replace("")
	}
	return true
}

// neighbours are the offsets one character each side of the caret.
func (e *editor) neighbours() (before, after int) {
	for _, offset := range boundaries(*e.text) {
		if offset < e.caret {
			before = offset
		} else if offset > e.caret {
			return before, offset
		}
	}
	return before, len(*e.text)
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
