package ui

import "testing"

func TestShortcutsAreTheSystems(t *testing.T) {
	control, meta, shift := modifiers{control: true}, modifiers{meta: true}, modifiers{shift: true}
	for _, c := range []struct {
		held                modifiers
		key, elsewhere, mac Action
	}{
		{modifiers{}, "v", "v", "v"},
		{control, "v", Paste, ""},
		{control, "c", Copy, ""},
		{control, "x", Cut, ""},
		{control, "a", SelectAll, Home},
		{meta, "v", "", Paste},
		{meta, "c", "", Copy},
		{meta, "x", "", Cut},
		{meta, "a", "", SelectAll},
		{meta, Left, "", Home},
		{modifiers{meta: true, shift: true}, Right, "", End},
		{meta, "m", "", ""},
		{shift, insert, Paste, ""},
		{shift, Delete, Cut, Delete},
		{shift, Next, Previous, Previous},
		{modifiers{control: true, alt: true}, "a", "", ""}, // AltGr
		{modifiers{alt: true}, Next, "", ""},
		{control, Confirm, Confirm, Confirm},
		{control, Erase, Erase, Erase},
	} {
		if elsewhere, mac := c.held.action(c.key, false), c.held.action(c.key, true); elsewhere != c.elsewhere || mac != c.mac {
			t.Errorf("%+v: got %q, and %q on a Mac", c, elsewhere, mac)
		}
	}
}

func TestTheSecondLetterOfATickIsTypedOnAMac(t *testing.T) {
	plain, shift := modifiers{}, modifiers{shift: true}
	letter := func(m modifiers, name string) string { return m.letter(name, Action(name), false) }
	for _, c := range []struct {
		letters       []string
		arrived, want string
	}{
		{[]string{letter(plain, "e"), letter(plain, "v")}, "v", "ve"},
		{[]string{letter(shift, "e"), letter(shift, "v")}, "E", "EV"},
		{[]string{"a", plain.letter("", Space, false)}, "a", "a "},
		{[]string{"e", "v"}, "ve", "ve"},
		{[]string{"e", "v"}, "", ""},
		{[]string{"e"}, "e", "e"},
		{[]string{"e", letter(plain, "^")}, "ê", "ê"},
		{[]string{"e", letter(plain, "^")}, "e", "e"},
		{[]string{"E", letter(shift, "1")}, "E", "E"},
	} {
		text := ""
		e, method := editorOf(&text)
		method.next = func() { e.insert(c.arrived) }
		e.update(&Input{letters: c.letters}, nil)
		if text != c.want {
			t.Errorf("%+v: the field holds %q", c, text)
		}
	}
}
