package speech

import (
	"context"
	"os"
	"path/filepath"
	"syscall"

	"golang.org/x/text/language"
)

func synthesize(ctx context.Context, text string, tag language.Tag) (Sound, error) {
	const say = "/usr/bin/say"
	listing, err := run(ctx, "", say, "-v", "?")
	if err != nil {
		return Sound{}, err
	}
	voice, err := macVoice(string(listing), tag)
	if err != nil {
		return Sound{}, err
	}
	dir, err := os.MkdirTemp("", "lcr-voice")
	if err != nil {
		return Sound{}, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "line.wav")
	if _, err := run(ctx, text, say, "-v", voice, "-o", path, "--data-format=LEI16@22050", "-f", "-"); err != nil {
		return Sound{}, err
	}
	file, err := os.ReadFile(path)
	if err != nil {
		return Sound{}, err
	}
	return readWAV(file)
}

func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
