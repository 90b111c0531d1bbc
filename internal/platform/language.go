package platform

import (
	"strings"

	"lcr/internal/text/lang"
)

// Language is the one of ours that suits the system's settings best. On macOS it runs a program.
func Language() lang.Language {
	wishes, _ := preferredLanguages() // A system that will not say gets English.
	for i, wish := range wishes {
		wishes[i], _, _ = strings.Cut(wish, "@") // As in de_DE@euro, which is no language tag.
	}
	return lang.Match(wishes...)
}
