package ui

import (
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"lcr/internal/screen/geom"
)

const onMac = runtime.GOOS == "darwin"

// Devices reads the keyboard and the mouse.
type Devices struct {
	// mouseDown and keysDown are as the last tick left them.
	mouseDown bool
	keysDown  []ebiten.Key
	held      ebiten.Key
	repeatAt  time.Time
	wheel     wheel
}

// Read gathers this tick's input. It returns one Input, or more where a key or
// the mouse was pressed again within the tick. Each needs a frame of its own.
func (d *Devices) Read(now time.Time) []Input {
	held := heldModifiers()
	inputs := d.readKeys(d.readMouse().clicks(), held, now)
	inputs[0].Wheel = d.wheel.turn(now, geom.Pt(ebiten.Wheel()))
	for i := range inputs {
		inputs[i].Now, inputs[i].Mouse, inputs[i].Shift = now, geom.Pt(ebiten.CursorPositionF()), held.shift
	}
	return inputs
}

func (d *Devices) readMouse() travel {
	const left = ebiten.MouseButtonLeft
	t := travel{
		wasDown: d.mouseDown, isDown: inpututil.MouseButtonPressDuration(left) > 0,
		pressed: inpututil.IsMouseButtonJustPressed(left), released: inpututil.IsMouseButtonJustReleased(left),
	}
	d.mouseDown = t.isDown
	return t
}

// readKeys adds each key's first press to the first input, and its second to the second.
func (d *Devices) readKeys(inputs []Input, held modifiers, now time.Time) []Input {
	const repeatDelay, repeatEvery = 450 * time.Millisecond, 40 * time.Millisecond
	typed := string(ebiten.AppendInputChars(nil))
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		plain := plainAction(key)
		action := held.action(plain, onMac)
		t := travel{
			wasDown: slices.Contains(d.keysDown, key), isDown: keyDown(key),
			pressed: true, released: inpututil.IsKeyJustReleased(key),
		}
		for i := range t.presses(timesTyped(plain, typed)) {
			if i == len(inputs) {
				inputs = append(inputs, Input{Held: d.mouseDown})
			}
			inputs[i].Presses++
			if action != "" {
				inputs[i].Actions = append(inputs[i].Actions, action)
				d.held, d.repeatAt = key, now.Add(repeatDelay)
			}
		}
		if onMac && action.Character() {
			inputs[0].letters = append(inputs[0].letters, held.letter(ebiten.KeyName(key), plain, ebiten.IsCapsLockOn()))
		}
	}
	d.keysDown = slices.DeleteFunc(inpututil.AppendPressedKeys(d.keysDown[:0]), func(key ebiten.Key) bool {
		return !keyDown(key)
	})
	if !d.repeatAt.IsZero() && now.After(d.repeatAt) && keyDown(d.held) {
		inputs[0].Repeat, d.repeatAt = held.action(plainAction(d.held), onMac), now.Add(repeatEvery)
	}
	return inputs
}

// keyDown differs from ebiten.IsKeyPressed, which also counts a key that went down and up within the tick.
func keyDown(key ebiten.Key) bool { return inpututil.KeyPressDuration(key) > 0 }

func timesTyped(key Action, typed string) int {
	switch {
	case key == Space:
		return strings.Count(typed, " ")
	case key.Character():
		return strings.Count(strings.ToLower(typed), string(key))
	default:
		return 0
	}
}
