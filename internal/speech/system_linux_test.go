package speech_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/speech"
	"lcr/internal/text/lang"
)

func spoken(t *testing.T, text string, l lang.Language) speech.Sound {
	t.Helper()
	sound, err := speech.System(t.Context(), speech.Line{Text: text, Language: l})
	if err != nil {
		t.Fatalf("%q in %s: %v", text, l, err)
	}
	return sound
}

func TestEveryLanguageCallsANumberInItsOwnWayAndEquallyLoud(t *testing.T) {
	heard := map[string]bool{}
	for _, l := range lang.All() {
		sound, peak := spoken(t, "42", l), 0.0
		for at := 0; at < len(sound.Samples); at += 2 {
			peak = max(peak, math.Abs(float64(int16(binary.LittleEndian.Uint16(sound.Samples[at:]))))/math.MaxInt16)
		}
		seconds := float64(len(sound.Samples)) / 2 / float64(sound.Rate)
		if seconds < 0.4 || seconds > 2 || math.Abs(peak-speech.Peak) > 0.001 || heard[string(sound.Samples)] {
			t.Errorf("%s lasts %.2f s and peaks at %.2f; heard before: %v", l, seconds, peak, heard[string(sound.Samples)])
		}
		heard[string(sound.Samples)] = true
	}
}

func TestANameIsOnlyEverReadOut(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	for name, words := range map[string]string{
		"[[h@loU]]":          "  h loU  ",
		"<break time='9s'/>": " break time '9s'  ",
		"\x0199S":            " 99S",
		"$(touch a)":         "  touch a ",
		"`touch b`; x > c":   " touch b   x   c",
	} {
		if !bytes.Equal(spoken(t, name+" wins", "en").Samples, spoken(t, words+" wins", "en").Samples) {
			t.Errorf("%q does not sound like %q", name, words)
		}
	}
	for _, option := range []string{"-w d", "--version", "-q"} {
		spoken(t, option, "en")
	}
	if made, _ := os.ReadDir(dir); len(made) > 0 {
		t.Errorf("names made the files %v", made)
	}
}

// fakeVoice puts a script in the place of espeak-ng. Its folder is in $DIR.
func fakeVoice(t *testing.T, script string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "espeak-ng"), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("DIR", dir)
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	return dir
}

func TestABrokenVoiceIsAnError(t *testing.T) {
	for _, script := range []string{"exit 1", "true", "echo RIFF1234WAVEdata99999999", "echo RIFF1234WAVEfmt", "exec yes"} {
		fakeVoice(t, script)
		ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		if _, err := speech.System(ctx, line("42")); err == nil {
			t.Errorf("%q gave a sound", script)
		}
		cancel()
	}
}

func TestClosingEndsAHangingVoiceAndItsChildren(t *testing.T) {
	dir := fakeVoice(t, `sleep 60 & echo $! > "$DIR/child"; wait`)
	voice := speech.NewVoice(speech.System, new(rig), func() {})
	voice.Interrupt(line("42"))
	var child []byte
	harness.Eventually(t, "the voice to start", func() bool {
		child, _ = os.ReadFile(filepath.Join(dir, "child"))
		return len(child) > 0
	})
	voice.Close()
	harness.Eventually(t, "its child to end", func() bool {
		command, _ := os.ReadFile("/proc/" + string(bytes.TrimSpace(child)) + "/cmdline")
		return len(command) == 0
	})
}
