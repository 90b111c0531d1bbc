package ui

import (
	"strings"
	"unicode"
)

// Clipboard is the system's. It may be slow, so it answers before a later
// frame. It always answers, and itself tells the player of a failure.
type Clipboard interface {
	Copy(text string, then func(copied bool))
	// Paste gives an empty text if there is none.
	Paste(then func(text string))
}

// typeAhead is what is typed while a cut or a paste waits for the clipboard, and must come after it.
type typeAhead struct {
	waiting bool
	text    string
	keys    []Action
}

// PasteOver gives a field the focus, and replaces its text with the clipboard's.
func (u *UI) PasteOver(id ID, text *string) {
	u.Focus(id)
	u.editor.open(id, text)
	u.editor.anchor, u.editor.caret = 0, len(*text)
	u.editor.paste(u.Clipboard)
}

// transfer carries out a clipboard key, and reports whether it was one.
func (e *editor) transfer(key Action, clipboard Clipboard) bool {
	from, to := e.selection()
	switch {
	case key == Paste:
		e.paste(clipboard)
	case key != Copy && key != Cut:
		return false
	case from == to:
	case key == Copy:
		clipboard.Copy((*e.text)[from:to], func(bool) {})
	default:
		finish := e.await()
		clipboard.Copy((*e.text)[from:to], func(copied bool) { finish("", copied) })
	}
	return true
}

func (e *editor) paste(clipboard Clipboard) {
	finish := e.await()
	clipboard.Paste(func(text string) {
		line := oneLine(text)
		finish(line, line != "")
	})
}

// await holds typing back until finish is called. If ok, that replaces the
// selection, unless the player has meanwhile left the field or selected something else.
func (e *editor) await() (finish func(replacement string, ok bool)) {
	e.method.Confirm()
	field, anchor, caret := e.text, e.anchor, e.caret
	e.ahead.waiting = true
	return func(replacement string, ok bool) {
		typed := e.ahead.text
		e.ahead.waiting, e.ahead.text = false, ""
		if e.text != field {
			return
		}
		e.method.Confirm()
		if ok && e.anchor == anchor && e.caret == caret {
			e.replace(replacement)
		}
		e.insert(typed)
	}
}

// oneLine makes pasted text fit for a field.
func oneLine(text string) string {
	text = strings.TrimSpace(text)
	text = strings.ToValidUTF8(text[:min(len(text), 2*maxFieldBytes)], "")
	return strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")
}
