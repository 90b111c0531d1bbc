package ui

import (
	"slices"
	"strings"
	"testing"
)

// fakeMethod composes and commits as a system's input method does.
type fakeMethod struct {
	editor *editor
	// next is what it does with the keys of the next frame.
	next func()
}

func (m *fakeMethod) Update() (handled bool, err error) {
	if m.next != nil {
		m.next()
	}
	m.next = nil
	return false, nil
}

func (m *fakeMethod) Confirm() {
	m.editor.insert(m.editor.composing)
	m.editor.composing = ""
}

func editorOf(text *string) (*editor, *fakeMethod) {
	e := &editor{}
	method := &fakeMethod{editor: e}
	e.method = method
	e.open("name", text)
	return e, method
}

// press runs a frame, and returns the keys left for the rest of the screen.
func press(e *editor, keys ...Action) []Action {
	in := Input{Actions: slices.Clone(keys)}
	e.update(&in, nil)
	return in.Actions
}

func TestEnterThatConfirmsComposedTextKeepsItAndDoesNotSubmit(t *testing.T) {
	text := ""
	e, method := editorOf(&text)
	method.next = func() { e.composing = "花子" }
	press(e, "h")
	method.next = method.Confirm
	if left := press(e, Confirm); len(left) > 0 || text != "花子" {
		t.Errorf("the field holds %q, and the form got %q", text, left)
	}
	if left := press(e, Confirm); !slices.Equal(left, []Action{Confirm}) {
		t.Errorf("of a second Enter the form got %q", left)
	}
}

func TestLeavingAFieldKeepsComposedText(t *testing.T) {
	text := ""
	e, _ := editorOf(&text)
	e.composing = "花"
	e.close()
	if text != "花" {
		t.Errorf("the field holds %q", text)
	}
}

func TestFieldTakesCharactersAndLeavesCommands(t *testing.T) {
	text := ""
	e, _ := editorOf(&text)
	if left := press(e, Mute, Space, Left, Next, Back, FullScreen); !slices.Equal(left,
		[]Action{Next, Back, FullScreen}) {
		t.Errorf("the screen got %q", left)
	}
}

func TestEditing(t *testing.T) {
	full := strings.Repeat("x", maxFieldBytes)
	for _, c := range []struct {
		text        string
		keys        []Action
		typed, want string
	}{
		{"Ada", nil, "Ben", "Ben"},
		{"Ada", []Action{Erase}, "", ""},
		{"Ada", []Action{End, Left}, "h", "Adha"},
		{"Ada", []Action{Home, Erase, Delete}, "I", "Ida"},
		{"Ada", []Action{End, Delete, Right}, "m", "Adam"},
		{"Ada", []Action{End, SelectAll}, "B\te\nn", "Ben"},
		{"Zoe\u0308🇳🇴", []Action{End, Erase, Erase}, "", "Zo"},
		{full, []Action{End}, "y", full},
	} {
		text := c.text
		e, _ := editorOf(&text)
		press(e, c.keys...)
		e.insert(c.typed)
		if text != c.want {
			t.Errorf("%q, after %q and %q, is %q, want %q", c.text, c.keys, c.typed, text, c.want)
		}
	}
}
