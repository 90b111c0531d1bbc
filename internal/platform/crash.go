package platform

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
	"golang.org/x/term"

	"lcr/internal/files/store"
	"lcr/internal/text/lang"
)

const (
	logVariable      = "LCR_CRASH_LOG"
	languageVariable = "LCR_CRASH_LANGUAGE"
	logName          = "lcr.log"
	// maxLog is the size at which the log is moved to lcr.log.old and begun anew.
	maxLog = 1 << 20
)

// Reporter tells the user of a double-clicked app, which has no stderr, that it failed.
type Reporter struct {
	Dir, Version string
	// Language is empty unless the flag was given.
	Language lang.Language
}

// language is the one that the window would speak, which may have been changed since the start.
func (r Reporter) language() lang.Language {
	stored, _ := store.New(r.Dir).LoadSettings()
	return cmp.Or(r.Language, stored.Language, Language())
}

// show opens a message box, which names the log if there is one.
func (r Reporter) show(message lang.Phrase, log string) {
	l := r.language()
	text := message.In(l)
	if log != "" {
		text += "\n\n" + l.Say("The details are in %s", log)
	}
	showMessage(lang.Plain(text))
}

// WatchForCrash has a child process wait for this one to crash, and report it.
// Nothing in the process itself can: a fatal error, or a fault in a graphics
// driver, ends it on the spot. It needs main to call HelpIfAsked.
func (r Reporter) WatchForCrash() {
	self, err := os.Executable()
	if err != nil {
		return
	}
	read, write, err := os.Pipe()
	if err != nil {
		return
	}
	defer read.Close()
	defer write.Close() // The runtime keeps its own copy.
	watcher := exec.Command(self)
	watcher.Env = append(os.Environ(), logVariable+"="+r.Dir, languageVariable+"="+string(r.Language))
	watcher.Stdin, watcher.SysProcAttr = read, withoutConsole()
	if watcher.Start() == nil {
		_ = debug.SetCrashOutput(write, debug.CrashOptions{}) // Without it, a crash still goes to stderr.
	}
}

// HelpIfAsked does the job of a child process of ours, the sound probe or the
// crash watcher, and reports whether this is one. If so, main must return at once.
func HelpIfAsked(version string) bool {
	dir, watching := os.LookupEnv(logVariable)
	if !watching {
		return probeIfAsked()
	}
	signal.Ignore(os.Interrupt) // The parent's end closes the pipe.
	if crash, _ := io.ReadAll(os.Stdin); len(crash) > 0 {
		r := Reporter{dir, version, lang.Language(os.Getenv(languageVariable))}
		r.show(lang.Later("LCR has stopped unexpectedly."), r.log(string(crash)))
	}
	return true
}

// Failed logs why the window could not open or go on, and shows it unless a terminal will.
func (r Reporter) Failed(cause error) {
	log := r.log(cause.Error())
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		r.show(lang.Later("LCR cannot run: %v.", cause), log)
	}
}

// log appends to the log in the data folder, or failing that in the temporary
// one, and returns its path.
func (r Reporter) log(details string) string {
	entry := fmt.Sprintf("%s lcr %s %s/%s\n%s\n\n",
		time.Now().Format(time.RFC3339), r.Version, runtime.GOOS, runtime.GOARCH, details)
	dir := r.Dir
	if err := appendLog(dir, entry); err != nil {
		dir, err = os.MkdirTemp("", "lcr-")
		if err != nil {
			return ""
		}
		if err := appendLog(dir, entry); err != nil {
			return ""
		}
	}
	return filepath.Join(dir, logName)
}

func appendLog(dir, entry string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil { // It fails for "", which is no data folder.
		return err
	}
	path := filepath.Join(dir, logName)
	if info, err := os.Stat(path); err == nil && info.Size() > maxLog {
		_ = robustio.Rename(path, path+".old") // If this fails the log just grows.
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = file.WriteString(entry)
	return err
}
