package platform

import "testing"

func TestFullScreenKeyIsTheSystems(t *testing.T) {
	for system, want := range map[string]string{
		"darwin": "Ctrl+Cmd+F at any time", "windows": "F11 at any time", "linux": "F11 at any time",
	} {
		if got := withKeysOf(system, "F11 at any time"); got != want {
			t.Errorf("on %s: %q, want %q", system, got, want)
		}
	}
}
