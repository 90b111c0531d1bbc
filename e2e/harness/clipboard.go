package harness

import (
	"os/exec"
	"strings"
)

// SetClipboard copies a text on the window's display, as another program would.
func (w *Window) SetClipboard(text string) {
	w.tb.Helper()
	cmd := exec.Command("xclip", "-in", "-selection", "clipboard") // It stays behind until the display closes.
	cmd.Env, cmd.Stdin = w.display.environ(), strings.NewReader(text)
	check(w.tb, cmd.Run())
	w.WaitClipboard(strings.TrimSpace(text))
}

// WaitClipboard waits for the clipboard to end with a text, and returns all of it but the space round it.
func (w *Window) WaitClipboard(ending string) (text string) {
	w.tb.Helper()
	found := poll(patience, func() bool {
		var err error
		text, err = w.display.try("xclip", "-out", "-selection", "clipboard")
		return err == nil && strings.HasSuffix(text, ending)
	})
	if !found {
		w.fail("gave up waiting for " + ending + " on the clipboard, which holds " + text)
	}
	return text
}
