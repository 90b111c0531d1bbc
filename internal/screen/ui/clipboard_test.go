package ui

import (
	"slices"
	"strings"
	"testing"
)

// fakeClipboard answers when the test calls answer.
type fakeClipboard struct {
	text   string
	broken bool
	answer func()
}

func (c *fakeClipboard) Copy(text string, then func(bool)) {
	c.answer = func() {
		if !c.broken {
			c.text = text
		}
		then(!c.broken)
	}
}

func (c *fakeClipboard) Paste(then func(string)) { c.answer = func() { then(c.text) } }

func TestSelectingCopyingAndPasting(t *testing.T) {
	long := strings.Repeat("é", maxFieldBytes)
	for _, c := range []struct{ clipboard, keys, want, wantClipboard string }{
		{"", "copy", "Ada Zoë", "Ada Zoë"},
		{"", "end +left +left +left cut home paste", "ZoëAda ", "Zoë"},
		{"", "home right +end +left cut", "Aë", "da Zo"},
		{"", "end left +home backspace", "ë", ""},
		{"", "home +right +right right delete", "Ad Zoë", ""},
		{"kept", "end copy cut", "Ada Zoë", "kept"},
		{"", "paste", "Ada Zoë", ""},
		{" den/#K7-AB \r\n", "paste", "den/#K7-AB", " den/#K7-AB \r\n"},
		{"a\r\nb\xff", "paste", "a b", "a\r\nb\xff"},
		{"x" + long, "paste", "x" + long[:maxFieldBytes-2], "x" + long},
	} {
		text, clipboard := "Ada Zoë", &fakeClipboard{text: c.clipboard}
		e, _ := editorOf(&text)
		for key := range strings.FieldsSeq(c.keys) {
			key, shift := strings.CutPrefix(key, "+")
			clipboard.answer = func() {}
			e.update(&Input{Actions: []Action{Action(key)}, Shift: shift}, clipboard)
			clipboard.answer()
		}
		if text != c.want || clipboard.text != c.wantClipboard {
			t.Errorf("%+v: the field holds %q, and the clipboard %q", c, text, clipboard.text)
		}
	}
}

func TestWhatFollowsAPasteWaitsForIt(t *testing.T) {
	text, clipboard := "", &fakeClipboard{text: "den"}
	e, _ := editorOf(&text)
	e.update(&Input{Actions: []Action{Paste}}, clipboard)
	e.insert(":80")
	if left := press(e, Confirm); len(left) > 0 {
		t.Errorf("before the paste, the form got %q", left)
	}
	clipboard.answer()
	if left := press(e); text != "den:80" || !slices.Equal(left, []Action{Confirm}) {
		t.Errorf("the field holds %q, and the form got %q", text, left)
	}
}

func TestAFailedCutOrALatePasteChangesNothing(t *testing.T) {
	text, other, clipboard := "Ada", "Ben", &fakeClipboard{text: "den", broken: true}
	e, _ := editorOf(&text)
	e.update(&Input{Actions: []Action{Cut}}, clipboard)
	clipboard.answer()
	e.update(&Input{Actions: []Action{Paste}}, clipboard)
	e.open("other", &other)
	clipboard.answer()
	if text != "Ada" || other != "Ben" {
		t.Errorf("the fields hold %q and %q", text, other)
	}
}
