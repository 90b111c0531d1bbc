package ui

// travel is what is known of a key or button in one tick. The engine keeps only
// its last press and its last release, so the rest is worked out from where it began and ended.
type travel struct{ wasDown, pressed, released, isDown bool }

// presses counts the times that it went down, given how often it typed its character.
func (t travel) presses(typed int) int {
	switch {
	case !t.pressed:
		return 0
	case t.wasDown || !t.released: // More characters than one are those of a held key.
		return 1
	case t.isDown || typed > 1:
		return 2
	default:
		return 1
	}
}

// clicks tells a mouse button's travel as inputs, in order. There is always one.
func (t travel) clicks() []Input {
	if !t.pressed && !t.released {
		return []Input{{Held: t.isDown}}
	}
	var inputs []Input
	if t.released && (t.wasDown || !t.pressed) {
		inputs = append(inputs, Input{Released: true, Presses: 1})
	}
	for range t.presses(0) {
		inputs = append(inputs, Input{Pressed: true, Released: true, Held: true, Presses: 1})
	}
	if t.isDown {
		inputs[len(inputs)-1] = Input{Pressed: true, Held: true}
	}
	return inputs
}
