package platform

import (
	"strings"

	"github.com/jeandeaual/go-locale"
)

// Locale is the system's language and region, such as "de-CH", or empty. On macOS it runs a program.
func Locale() string {
	tag, _ := locale.GetLocale() // A system that will not say has no region.
	tag, _, _ = strings.Cut(tag, "@")
	return tag
}
