package flows

import (
	"testing"
	"time"

	"lcr/game/gametest"
	"lcr/internal/screen/ui"
)

func TestTheAdviceFitsBesideTheCode(t *testing.T) {
	flow(t, func(t *testing.T) {
		host := gametest.Start(t, gametest.Options{Args: []string{"--speed", "instant", "--lang", "de"}})
		host.Click("open-host")
		host.Frame(time.Minute, ui.Input{})
		for _, next := range []string{"people", "qr-code", "close"} {
			host.WaitText("Noch niemand?")
			host.Tidy()
			host.Click(next)
		}
	})
}
