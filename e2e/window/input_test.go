package window

import (
	"strings"
	"testing"

	"lcr/e2e/harness"
)

func TestPressesWithinOneFrameAllCount(t *testing.T) {
	t.Parallel()
	w := open(t, "normal", harness.Options{})
	w.MoveTo(harness.Centre(w.WaitControl("players-more").Box))
	w.InOneFrame("click", "1", "mousedown", "1")
	waitLabel(w, "players", "5")
	w.InOneFrame("mouseup", "1", "click", "1")
	waitLabel(w, "players", "7")

	click(w, "more", "open-join", "name")
	w.InOneFrame("type", "Anna Lee")
	waitLabel(w, "name", "Anna Lee")
}

func TestAGuestJoinsByTheLinkThatTheHostCopied(t *testing.T) {
	t.Parallel()
	host := startSmall(t)
	click(host, "open-host", "people", "copy-link")
	waitLabel(host, "copy-link", "Link copied")
	host.Tidy()
	link := host.WaitClipboard("")
	if _, code, _ := strings.Cut(link, "/#"); !strings.HasPrefix(link, "http://127.0.0.1:") || code == "" {
		t.Fatalf("the host copied %q", link)
	}

	guest := startSmall(t, "--name", "Zoë Ann")
	click(guest, "more", "open-join", "name")
	guest.Key("End", "shift+Left", "shift+Left", "shift+Left", "shift+Left", "ctrl+x")
	waitLabel(guest, "name", "Zoë")
	guest.WaitClipboard("Ann")
	field := control(guest.Screen(), "name")
	x, y := harness.Centre(field.Box)
	guest.DragAt(x, y, field.X+2, y)
	guest.Key("ctrl+c")
	guest.WaitClipboard("Zoë")

	guest.SetClipboard("  " + link + "\n")
	guest.Click("paste")
	waitLabel(guest, "address", link)
	guest.Tidy()
	guest.Key("ctrl+a", "BackSpace", "ctrl+v", "Return")
	host.WaitText("Zoë")
}
