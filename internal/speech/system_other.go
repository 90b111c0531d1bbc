//go:build !darwin && !windows

package speech

import (
	"context"
	"syscall"

	"golang.org/x/text/language"
)

func synthesize(ctx context.Context, text string, tag language.Tag) (Sound, error) {
	base, _ := tag.Base()
	voice := base.String()
	if voice == "zh" {
		voice = "cmn-latn-pinyin" // Plain cmn reads its own pinyin as English.
	}
	const utf8, wordsAMinute = "1", "155"
	file, err := run(ctx, text, "espeak-ng", "-v", voice, "-b", utf8, "-s", wordsAMinute, "--stdin", "--stdout")
	if err != nil {
		return Sound{}, err
	}
	return readWAV(file)
}

// ownGroup also ends the program if we crash.
func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}
