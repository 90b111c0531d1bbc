package game

import (
	"errors"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/atotto/clipboard"

	"lcr/game/stage"
	"lcr/internal/text/lang"
)

// clipboardPatience limits the wait for a program that holds the clipboard and has hung.
const clipboardPatience = 3 * time.Second

// systemClipboard is the ui.Clipboard. On Linux and macOS each use runs a program.
type systemClipboard struct {
	stage *stage.Stage
	// jobs keeps uses in order, and apart from the stage's jobs, which moves and quitting wait for.
	jobs *stage.Jobs
}

func newClipboard(s *stage.Stage) systemClipboard {
	if runtime.GOOS == "darwin" {
		// An app started from the Finder has no locale, and pbcopy and pbpaste then do not use UTF-8.
		_ = os.Setenv("LC_CTYPE", "UTF-8") // It fails only for a malformed name.
	}
	return systemClipboard{s, stage.NewJobs(s.Jobs.Wake)}
}

func (c systemClipboard) Copy(text string, then func(copied bool)) {
	text = strings.ReplaceAll(text, "\x00", "") // On Windows the library panics at one.
	write := func() (string, error) { return "", clipboard.WriteAll(text) }
	c.use(write, "The text could not be copied.", func(_ string, ok bool) { then(ok) })
}

func (c systemClipboard) Paste(then func(text string)) {
	c.use(clipboard.ReadAll, "There is no text to paste.", func(text string, _ bool) { then(text) })
}

// use runs a job in the background, and says failure if it fails.
func (c systemClipboard) use(job func() (string, error), failure lang.Text, then func(text string, ok bool)) {
	if clipboard.Unsupported {
		failure = "To copy and paste, install xclip, xsel or wl-clipboard, and start LCR again."
	}
	c.jobs.Add(func() func() {
		text, err := patiently(job)
		c.stage.Jobs.Post(func() {
			if err != nil {
				c.stage.Notify(failure)
			}
			then(text, err == nil)
		})
		return nil
	})
}

func patiently(job func() (string, error)) (string, error) {
	type result struct {
		text string
		err  error
	}
	done := make(chan result, 1)
	go func() {
		text, err := job()
		done <- result{text, err}
	}()
	select {
	case r := <-done:
		return r.text, r.err
	case <-time.After(clipboardPatience):
		return "", errors.New("the clipboard did not answer")
	}
}
