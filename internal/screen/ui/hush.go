package ui

import "slices"

// hush is for somebody who has ended a field with Enter, and types on as if another had opened.
type hush struct {
	on bool
	// typed is set once a letter has been dropped. The Enter that ends that word is dropped too.
	typed bool
}

// EndTyping leaves the field that has the focus. Letters are no shortcuts until another key or the mouse is pressed.
func (u *UI) EndTyping() {
	u.Focus("")
	u.hush = hush{on: true}
}

// filter takes the stray keys out of a frame's input.
func (h *hush) filter(in *Input) {
	h.on = h.on && !in.Pressed
	if !h.on {
		return
	}
	in.Actions = slices.DeleteFunc(slices.Clone(in.Actions), func(key Action) bool {
		switch {
		case !h.on:
		case key.Character() || key == Space || key == Erase:
			h.typed = true
		case key == Confirm && h.typed:
			h.typed = false
		default:
			h.on = false
		}
		return h.on
	})
}
