package play

import (
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Asked is the person whose move it is, and the language that they are asked in.
type Asked struct {
	Name     string
	Language lang.Language
}

// Prompt is what a view awaits of them.
func (a Asked) Prompt(view rules.View) string {
	if asker, ok := view.(rules.Asker); ok && !view.Common().Over {
		return asker.Ask(a.Name, a.Language)
	}
	return view.Common().Prompt
}

// Asking is a board that has words of its own for whoever is to move.
type Asking interface {
	// AskIn names the language of those words.
	AskIn(l lang.Language)
}
