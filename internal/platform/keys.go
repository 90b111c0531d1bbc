package platform

import (
	"runtime"
	"strings"
)

// WithSystemKeys makes a text that names keys right for this system.
func WithSystemKeys(text string) string { return withKeysOf(runtime.GOOS, text) }

func withKeysOf(system, text string) string {
	if system != "darwin" {
		return text
	}
	// F11 shows a Mac's desktop. Its key for full screen belongs to the engine's Window menu.
	return strings.ReplaceAll(text, "F11", "Ctrl+Cmd+F")
}
