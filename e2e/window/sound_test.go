package window

import (
	"testing"

	"lcr/e2e/harness"
)

func TestRollSoundsUnlessMuted(t *testing.T) {
	speaker := harness.NewSpeaker(t)
	w := open(t, "fast", harness.Options{Speaker: speaker, Args: []string{"--mute"}})
	prompts, _ := script(t)
	muted := speaker.Record()
	begin(w)
	w.Key("space")
	w.WaitText(prompts[1])
	if muted.Heard() {
		t.Error("a muted roll was heard")
	}

	w.Key("m")
	waitLabel(w, "mute", "Sound on")
	speaker.WaitQuiet()
	roll := speaker.Record()
	w.Key("space")
	roll.WaitSound()
}

func TestNoSoundDeviceIsShownAndSilent(t *testing.T) {
	w := open(t, "instant", harness.Options{})
	begin(w)
	waitLabel(w, "mute", "Muted")
	untilVictory(t, w, func() { w.Key("space") })
	w.Click("menu")
	w.Click("mute")
	w.WaitText("No sound device")
	w.Click("quit")
	wantCleanExit(t, w)
}
