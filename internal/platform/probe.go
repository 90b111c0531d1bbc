// Package platform holds what differs from one operating system to another.
package platform

import (
	"context"
	"os"
	"os/exec"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	probeVariable = "LCR_SOUND_PROBE"
	probeSuccess  = "sound works"
	// probeLimit allows for a wireless speaker waking up. Nothing waits on it.
	probeLimit = 5 * time.Second
)

// SoundWorks reports whether a sound device can be opened. It blocks for up to
// five seconds, and needs main to call HelpIfAsked.
//
// It asks a child process, because a process can open the device only once,
// the engine ends the game if that fails, and ALSA fills stderr as it does.
func SoundWorks() bool {
	ctx, cancel := context.WithTimeout(context.Background(), probeLimit)
	defer cancel()
	return askChild(ctx)
}

func askChild(ctx context.Context) bool {
	self, err := os.Executable()
	if err != nil || isProbe() {
		return false
	}
	child := exec.CommandContext(ctx, self)
	// Without a display the engine's start-up has nothing to do.
	child.Env = append(os.Environ(), probeVariable+"=1", "DISPLAY=")
	child.SysProcAttr = withoutConsole()
	child.WaitDelay = time.Second
	answer, err := child.Output()
	return err == nil && string(answer) == probeSuccess
}

// probeIfAsked answers SoundWorks if this process is its child, and reports
// whether it was.
func probeIfAsked() bool {
	if !isProbe() {
		return false
	}
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: 48000, ChannelCount: 2, Format: oto.FormatFloat32LE,
	})
	if err != nil {
		return true
	}
	select {
	case <-ready:
		if device.Err() == nil {
			_, _ = os.Stdout.WriteString(probeSuccess) // No answer means no sound.
		}
	case <-time.After(probeLimit): // The parent may have quit, and cannot end us.
	}
	return true
}

func isProbe() bool { return os.Getenv(probeVariable) != "" }
