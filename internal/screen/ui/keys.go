package ui

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// insert means nothing without a modifier.
const insert Action = "insert"

// modifiers are the keys that change what another means. The engine counts one as held in the tick of its release.
type modifiers struct{ shift, control, alt, meta bool }

func heldModifiers() modifiers {
	return modifiers{
		shift: ebiten.IsKeyPressed(ebiten.KeyShift), control: ebiten.IsKeyPressed(ebiten.KeyControl),
		alt: ebiten.IsKeyPressed(ebiten.KeyAlt), meta: ebiten.IsKeyPressed(ebiten.KeyMeta),
	}
}

// action is what a key means with these modifiers, on a Mac or elsewhere.
func (m modifiers) action(key Action, mac bool) Action {
	if shortcut := m.shortcuts(mac)[key]; shortcut != "" {
		return shortcut
	}
	switch {
	case key == Erase || key == Delete || key == Confirm && !m.alt:
		return key // Or a quick Ctrl+A, Backspace or Ctrl+V, Enter would lose its last key.
	case m.control || m.meta || m.alt || key == insert:
		return "" // The system's shortcuts, such as Alt+Tab, are not ours.
	case key == Next && m.shift:
		return Previous
	default:
		return key
	}
}

// shortcuts are those of the system's own text fields.
func (m modifiers) shortcuts(mac bool) map[Action]Action {
	switch {
	case m.alt: // Windows reports AltGr as Ctrl and Alt, and AltGr+C types a Polish letter.
		return nil
	case mac && m.meta:
		return map[Action]Action{"a": SelectAll, "c": Copy, "x": Cut, "v": Paste, Left: Home, Right: End}
	case mac && m.control:
		return map[Action]Action{"a": Home, "e": End}
	case m.control:
		return map[Action]Action{"a": SelectAll, "c": Copy, "x": Cut, "v": Paste, insert: Copy, Home: Home, End: End}
	case !mac && m.shift:
		return map[Action]Action{insert: Paste, Delete: Cut}
	default:
		return nil
	}
}

// letter is what a key with a name types, or empty where that is not certain.
func (m modifiers) letter(name string, key Action, capsLock bool) string {
	capital := strings.ToUpper(name)
	switch {
	case key == Space:
		return " "
	case len(name) != 1 || strings.ContainsAny(name, "`'^~\""): // On some layouts these are accents.
		return ""
	case m.shift && capital == name:
		return ""
	case m.shift || capsLock:
		return capital
	default:
		return name
	}
}

// droppedLetter is the second of two letters typed in one tick, when only the first arrived.
// On macOS the engine's text input clears its queue after each character, but both keys are reported.
func droppedLetter(letters []string, arrived string) string {
	first := slices.IndexFunc(letters, func(letter string) bool { return strings.EqualFold(letter, arrived) })
	if len(letters) != 2 || arrived == "" || first < 0 {
		return ""
	}
	return letters[1-first]
}

// plainAction is what a key means by itself.
func plainAction(key ebiten.Key) Action {
	named := map[ebiten.Key]Action{
		ebiten.KeyEnter: Confirm, ebiten.KeyNumpadEnter: Confirm, ebiten.KeySpace: Space, ebiten.KeyEscape: Back,
		ebiten.KeyTab: Next, ebiten.KeyArrowUp: Up, ebiten.KeyArrowDown: Down, ebiten.KeyArrowLeft: Left,
		ebiten.KeyArrowRight: Right, ebiten.KeyPageUp: PageUp, ebiten.KeyPageDown: PageDown, ebiten.KeyHome: Home,
		ebiten.KeyEnd: End, ebiten.KeyBackspace: Erase, ebiten.KeyDelete: Delete, ebiten.KeyF11: FullScreen,
		ebiten.KeyInsert: insert,
	}
	if action, ok := named[key]; ok {
		return action
	}
	return character(key)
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
