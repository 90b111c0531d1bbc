//go:build !windows

package platform

import (
	"html"
	"os"
	"os/exec"
	"runtime"
)

// showMessage opens an error box with the first tool that the system has. The
// box outlives us. The text is only ever an argument, never part of a script.
func showMessage(text string) {
	var tools [][]string
	switch {
	case runtime.GOOS == "darwin":
		const alert = `display alert "LCR" message (item 1 of argv) as critical`
		tools = [][]string{{"/usr/bin/osascript", "-e", "on run argv", "-e", alert, "-e", "end run", text}}
	case os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "":
		tools = [][]string{
			{"zenity", "--error", "--title=LCR", "--no-markup", "--text=" + text},
			{"kdialog", "--title", "LCR", "--error", text},
			{"xmessage", "-center", text},
			{"notify-send", "--urgency=critical", "LCR", html.EscapeString(text)},
		}
	}
	for _, tool := range tools {
		if exec.Command(tool[0], tool[1:]...).Start() == nil {
			return
		}
	}
}
