package ui

import (
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"lcr/internal/geom"
)

// Action is what a key means. A letter or digit with no name here is itself, in lower case.
type Action string

// The actions that every screen shares.
const (
	Confirm    Action = "enter"
	Space      Action = "space"
	Back       Action = "escape"
	Next       Action = "tab"
	Previous   Action = "shift-tab"
	Up         Action = "up"
	Down       Action = "down"
	Left       Action = "left"
	Right      Action = "right"
	PageUp     Action = "page-up"
	PageDown   Action = "page-down"
	Home       Action = "home"
	End        Action = "end"
	Erase      Action = "backspace"
	Delete     Action = "delete"
	SelectAll  Action = "select-all"
	FullScreen Action = "f11"
	Mute       Action = "m"
	AutoRoll   Action = "a"
	Odds       Action = "o"
	Faster     Action = "s"
)

// Character reports whether the action is a key that types something.
func (a Action) Character() bool { return len([]rune(a)) == 1 || a == Space }

// Input is what the player did since the last frame.
type Input struct {
	// Now is when it was read. It is zero where a frame is made again, which takes no time.
	Now time.Time
	// Mouse is in device pixels.
	Mouse                   geom.Point
	Pressed, Released, Held bool
	Wheel                   float64
	// Actions come once for each press, however long the key is held.
	Actions []Action
	// Repeat is an editing key that has been held long enough to act again.
	Repeat Action
	// Presses counts key presses and mouse releases, for inspection.
	Presses int
}

// Acted reports whether anything happened besides the mouse moving.
func (in Input) Acted() bool {
	return in.Pressed || in.Presses > 0 || in.Wheel != 0 || in.Repeat != ""
}

// Devices reads the keyboard and the mouse.
type Devices struct {
	held     ebiten.Key
	repeatAt time.Time
}

// Read gathers this tick's input.
func (d *Devices) Read(now time.Time) Input {
	const repeatDelay, repeatEvery = 450 * time.Millisecond, 40 * time.Millisecond
	in := Input{
		Now:      now,
		Mouse:    geom.Pt(ebiten.CursorPositionF()),
		Pressed:  inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		Released: inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft),
		Held:     ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
	}
	_, in.Wheel = ebiten.Wheel()
	if in.Released {
		in.Presses++
	}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		in.Presses++
		if action := actionOf(key); action != "" {
			in.Actions = append(in.Actions, action)
			d.held, d.repeatAt = key, now.Add(repeatDelay)
		}
	}
	if !d.repeatAt.IsZero() && now.After(d.repeatAt) && ebiten.IsKeyPressed(d.held) {
		in.Repeat, d.repeatAt = actionOf(d.held), now.Add(repeatEvery)
	}
	return in
}

func actionOf(key ebiten.Key) Action {
	named := map[ebiten.Key]Action{
		ebiten.KeyEnter: Confirm, ebiten.KeyNumpadEnter: Confirm, ebiten.KeySpace: Space, ebiten.KeyEscape: Back,
		ebiten.KeyTab: Next, ebiten.KeyArrowUp: Up, ebiten.KeyArrowDown: Down, ebiten.KeyArrowLeft: Left,
		ebiten.KeyArrowRight: Right, ebiten.KeyPageUp: PageUp, ebiten.KeyPageDown: PageDown, ebiten.KeyHome: Home,
		ebiten.KeyEnd: End, ebiten.KeyBackspace: Erase, ebiten.KeyDelete: Delete, ebiten.KeyF11: FullScreen,
	}
	action, ok := named[key]
	if !ok {
		action = character(key)
	}
	switch chord := ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta); {
	case action == Next && ebiten.IsKeyPressed(ebiten.KeyShift):
		return Previous
	case chord && action == "a":
		return SelectAll
	case action == Erase || action == Delete:
		return action // Ctrl counts as held in the tick of its release, so a quick Ctrl+A, Backspace would be lost.
	case chord || ebiten.IsKeyPressed(ebiten.KeyAlt):
		return "" // The system's shortcuts, such as Alt+Tab, are not ours.
	default:
		return action
	}
}

// character is the digit or letter printed on a key. Letters follow the layout
// (M is elsewhere on a French keyboard); other alphabets use the US position.
func character(key ebiten.Key) Action {
	position := strings.ToLower(strings.TrimPrefix(strings.TrimPrefix(key.String(), "Digit"), "Numpad"))
	if len(position) == 1 && position <= "9" {
		return Action(position)
	}
	if printed := strings.ToLower(ebiten.KeyName(key)); len(printed) == 1 {
		return Action(printed)
	}
	if len(position) == 1 {
		return Action(position)
	}
	return ""
}
