package platform

import "github.com/pkg/browser"

// NewViewer gives the function that opens a file, by its absolute path, in the system's program for it.
// On Linux that function may not return until the program ends.
func NewViewer() func(path string) error {
	// Its chatter is not for our terminal, and with io.Discard it would write to a pipe that breaks when we quit.
	browser.Stdout, browser.Stderr = nil, nil
	// Every system's opener takes a plain path. OpenFile would make a URL of it, and not escape a # or a %.
	return browser.OpenURL
}
