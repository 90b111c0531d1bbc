// Package ui is the widget kit: buttons, fields, lists and focus. It is
// immediate: a screen calls its widgets again at each frame, and each call
// both draws one and reports what the player did with it.
package ui

import (
	"cmp"
	"image"
	"slices"
	"time"

	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui/canvas"
)

// ID names a control, uniquely within its layer.
type ID string

// UI is the canvas together with the input and the focus.
type UI struct {
	*canvas.Canvas
	// Controls are those of the front layer, for inspection.
	Controls []inspect.Control
	// Pointing is set while the mouse is over something that can be clicked.
	Pointing bool
	// Unguarded lets any press through to a control that has only just appeared.
	Unguarded bool
	// Clipboard must be set before a field gets a key that copies or pastes.
	Clipboard Clipboard

	play         func(cue.Cue)
	in           Input
	now, stirred time.Time
	mouse        geom.Point
	// layer is the one being drawn; front was the last one of the frame
	// before, and alone gets input. So a key never also acts on the dialog it opens.
	layer, front string
	depth        int
	focus        map[string]ID
	// focusOnButton is set when the frame before had the focus on something that Enter presses.
	focusOnButton, sawFocus bool
	tabOrder                []ID
	// held is the control that the mouse went down on.
	held   ID
	editor *editor
	guard  guard
	hush   hush
	// shown are the controls of the front layer, and opened is when each layer that is drawn first was.
	shown         []control
	opened, drawn map[string]time.Time
}

// New makes the kit. It sounds its clicks through play.
func New(c *canvas.Canvas, play func(cue.Cue)) *UI {
	return &UI{
		Canvas: c, play: play, focus: map[string]ID{}, editor: newEditor(),
		opened: map[string]time.Time{}, drawn: map[string]time.Time{},
	}
}

// Begin starts a frame.
func (u *UI) Begin(size image.Point, in Input) {
	u.Canvas.Begin(size)
	if !in.Now.IsZero() {
		u.now = in.Now
	}
	if in.Acted() || in.Mouse != u.in.Mouse || u.stirred.IsZero() {
		u.Stir()
	}
	u.in, u.mouse, u.Pointing, u.depth = in, u.Units(in.Mouse), false, 0
	if in.Pressed {
		u.held = ""
	}
	u.focusOnButton, u.sawFocus = u.sawFocus, false
	u.opened, u.drawn = u.drawn, u.opened
	clear(u.drawn)
	u.guard.begin(u.now, in, u.mouse, u.shown)
	u.hush.filter(&u.in)
	u.editor.update(&u.in, u.Clipboard)
	// Focus moves first, as a field that it leaves must not swallow what is typed next.
	switch {
	case u.TakeAnywhere(Next):
		u.moveFocus(1)
	case u.TakeAnywhere(Previous):
		u.moveFocus(-1)
	}
}

// Layer starts a screen, or a dialog that shuts off everything before it.
func (u *UI) Layer(name string) {
	u.layer = name
	u.depth++
	u.Texts, u.Controls, u.tabOrder = u.Texts[:0], u.Controls[:0], u.tabOrder[:0]
	u.shown = u.shown[:0]
	u.Pop(geom.Point{}, 0)
	u.drawn[name] = cmp.Or(u.opened[name], u.now)
}

// LayerSeconds is how long the layer being drawn has been on the screen.
func (u *UI) LayerSeconds() float64 { return u.now.Sub(u.drawn[u.layer]).Seconds() }

// End finishes a frame.
func (u *UI) End() {
	switch {
	case u.Take(Down) || u.Take(Right):
		u.moveFocus(1)
	case u.Take(Up) || u.Take(Left):
		u.moveFocus(-1)
	case u.in.Pressed && u.held == "":
		u.Focus("") // A click on nothing leaves the field.
	}
	if u.layer != u.front && u.depth == 1 {
		// Back from a dialog, Space and Enter must not press the button that opened it.
		clear(u.focus)
	}
	if u.layer != u.front {
		u.Stir()
	}
	u.front = u.layer
	u.editor.endFrame()
}

// FrontLayer names the screen or dialog that was on top when the last frame ended.
func (u *UI) FrontLayer() string { return u.front }

// DrawnLayer names the screen or dialog that is being drawn.
func (u *UI) DrawnLayer() string { return u.layer }

// InFront reports whether the layer being drawn gets the input.
func (u *UI) InFront() bool { return u.layer == u.front }

// Take reports whether an action was made in the front layer, and uses it up.
func (u *UI) Take(action Action) bool { return u.InFront() && u.TakeAnywhere(action) }

// TakeAnywhere is Take for an action that works whatever is in front.
func (u *UI) TakeAnywhere(action Action) bool {
	i := slices.Index(u.in.Actions, action)
	if i >= 0 {
		u.in.Actions = slices.Delete(u.in.Actions, i, i+1)
	}
	return i >= 0
}

// TakeStray uses up a typed character or an Enter that nothing else has taken.
func (u *UI) TakeStray() bool {
	i := slices.IndexFunc(u.in.Actions, func(a Action) bool { return a.Character() || a == Confirm })
	return i >= 0 && u.Take(u.in.Actions[i])
}

// Focus gives the keyboard to a control of the layer being drawn.
func (u *UI) Focus(id ID) { u.focus[u.layer] = id }

// Focused is the control that has the keyboard, if any has.
func (u *UI) Focused() ID {
	if !u.InFront() {
		return ""
	}
	return u.focus[u.layer]
}

func (u *UI) moveFocus(step int) {
	n := len(u.tabOrder)
	if n == 0 {
		return
	}
	i := slices.Index(u.tabOrder, u.focus[u.front])
	if i < 0 && step < 0 {
		i = 0
	}
	u.focus[u.front] = u.tabOrder[(i+step+n)%n]
}

// Wheel is how many pages the wheel turned over a rectangle. Up is positive.
func (u *UI) Wheel(r geom.Rect) int {
	if !u.Over(r) {
		return 0
	}
	return u.in.Wheel
}

// Over reports whether the mouse is over a rectangle of the front layer.
func (u *UI) Over(r geom.Rect) bool { return u.InFront() && r.Has(u.mouse) }
