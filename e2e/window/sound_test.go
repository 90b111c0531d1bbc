package window

import (
	"os"
	"path/filepath"
	"testing"

	"lcr/e2e/harness"
	"lcr/internal/speech"
)

func TestRollSoundsUnlessMuted(t *testing.T) {
	t.Parallel()
	speaker := harness.NewSpeaker(t)
	dir := t.TempDir()
	noMusic := []byte(`{"format": 1, "musicVolume": 0}`)
	if err := os.WriteFile(filepath.Join(dir, "settings.json"), noMusic, 0o600); err != nil {
		t.Fatal(err)
	}
	w := open(t, "fast", harness.Options{Speaker: speaker, DataDir: dir, Args: []string{"--mute"}})
	prompts := script(t)
	muted := speaker.Record()
	begin(w)
	w.Key("space")
	w.WaitText(prompts[1])
	if muted.Heard() {
		t.Error("a muted roll was heard")
	}

	w.Key("m")
	speaker.WaitQuiet()
	roll := speaker.Record()
	w.Key("space")
	roll.WaitSound()
}

func TestMusicStopsForMutePauseAndMinimising(t *testing.T) {
	t.Parallel()
	speaker := harness.NewSpeaker(t)
	w := open(t, "fast", harness.Options{Speaker: speaker, WindowManager: true})
	begin(w)
	// No button's click lasts through two recordings.
	waitMusic := func() {
		t.Helper()
		harness.Eventually(t, "music", func() bool {
			first, second := speaker.Record().Heard(), speaker.Record().Heard()
			return first && second
		})
	}
	for _, key := range []string{"m", "Escape"} {
		waitMusic()
		w.Key(key)
		speaker.WaitQuiet()
		w.Key(key)
	}
	waitMusic()
	w.Minimise()
	speaker.WaitQuiet()
}

func TestNoSoundDeviceIsShownAndSilent(t *testing.T) {
	t.Parallel()
	w := open(t, "instant", harness.Options{})
	begin(w)
	w.Key("Escape")
	w.Click("pause-more")
	waitLabel(w, "mute", "Off")
	click(w, "resume", "roll", "pause", "menu")
	click(w, "more", "mute")
	w.WaitText("No sound device")
	w.Click("close")
	w.Click("quit")
	wantCleanExit(t, w)
}

func TestTheSystemsVoiceIsHeardUnlessMuted(t *testing.T) {
	t.Parallel()
	speaker := harness.NewSpeaker(t)
	dir := t.TempDir()
	stored := `{"voice": "everything", "musicVolume": 0, "party": {"chairs": [
		{"name": "--help [[a]] <b>", "language": "es"}, {"name": "$(touch x)"}, {"name": "-w x"}]}}`
	if err := os.WriteFile(filepath.Join(dir, "settings.json"), []byte(stored), 0o600); err != nil {
		t.Fatal(err)
	}
	w := open(t, "instant", harness.Options{Speaker: speaker, DataDir: dir})
	// No cue of these presses is nearly as loud as speech.
	const spoken = 0.9 * speech.Peak
	harness.Eventually(t, "the sound device", func() bool {
		click := speaker.Record()
		w.Click("how")
		w.Click("close")
		return click.Heard()
	})
	question := speaker.Record()
	begin(w)
	harness.Eventually(t, "the question", func() bool { return max(question.Peak()) > spoken })

	w.Key("m")
	speaker.WaitQuiet()
	muted := speaker.Record()
	w.Key("space")
	w.WaitText("$(touch x) to roll")
	if muted.Heard() {
		t.Error("a muted line was heard")
	}
}
