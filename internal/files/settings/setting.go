package settings

import (
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

// Setting declares one general setting. It may have no flag, and no row.
type Setting struct {
	// Key is its name in settings.json.
	Key string
	Value
	Flag Flag
	Row  Row
}

// Value ties a setting to its field of General.
type Value struct {
	// Field points to the field. Its type picks the control in the setting's row.
	Field any
	// Set takes typed text, and reports whether it is allowed. Only a word has it.
	Set   func(text string) bool
	read  func(field)
	reset func()
}

// Flag overrides a setting for one run.
type Flag struct {
	Name, Usage string
	Commands    Commands
	// Words are what the flag takes, unless it is a switch. OrElse names anything else that it takes.
	Words  []string
	OrElse string
}

// Commands is a set of commands. Each set includes the sets before it.
type Commands int

// The sets of commands.
const (
	// Playing is the window, with no subcommand.
	Playing Commands = iota + 1
	// Showing is every command that opens the window.
	Showing
	// Speaking is every command that is translated.
	Speaking
)

// Row is a setting's place in the Settings dialog.
type Row struct {
	// ID names a switch or a slider. The other controls name themselves.
	ID string
	// About stands beside a switch.
	Label, About lang.Text
}

func newValue[T any](into *T, initial T, parse parser[T]) Value {
	return Value{
		Field: into,
		read:  func(f field) { read(f, into, parse) },
		reset: func() { *into = initial },
	}
}

func onOff(into *bool) Value { return newValue(into, false, lenient.Value.Switch) }

func number(into *int, initial, least, most int) Value {
	return newValue(into, initial, between(least, most))
}

func word[T ~string](into *T, initial T, parse func(text string) (T, bool)) Value {
	value := newValue(into, initial, fromText(parse))
	value.Set = func(text string) bool {
		parsed, ok := parse(text)
		if ok {
			*into = parsed
		}
		return ok
	}
	return value
}
