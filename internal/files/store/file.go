package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/rogpeppe/go-internal/robustio"

	"lcr/internal/text/lang"
)

// writeAtomically leaves either the whole of the new file or what was there
// before, even if the power fails.
func writeAtomically(path string, data []byte) error {
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	// What a crash leaves behind must never be taken for a record.
	temp, err := os.CreateTemp(folder, tempPattern(path))
	if err != nil {
		return err
	}
	err = fill(temp, data)
	if err == nil {
		err = robustio.Rename(temp.Name(), path)
	}
	if err != nil {
		_ = Remove(temp.Name()) // The first error is the one to report.
		return err
	}
	syncFolder(folder)
	return nil
}

func tempPattern(path string) string { return "." + filepath.Base(path) + "-*.tmp" }

// removeLeftovers clears away writes that a crash cut short. Only the holder
// of the file's lock can know that none is still going on.
func removeLeftovers(path string) {
	folder := filepath.Dir(path)
	leftovers, _ := fs.Glob(os.DirFS(folder), tempPattern(path))
	for _, name := range leftovers {
		_ = os.Remove(filepath.Join(folder, name)) // One that stays does no harm.
	}
}

func fill(file *os.File, data []byte) error {
	_, err := file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}

// syncFolder makes a rename last. Windows and some network drives cannot do
// it, and the file is whole either way, so a failure is not reported.
func syncFolder(path string) {
	if folder, err := os.Open(filepath.Clean(path)); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// Reason is the cause of a file error in plain words, without the name of the
// system call or of a temporary file.
func Reason(err error) error {
	switch {
	case errors.Is(err, syscall.ENOSPC):
		return lang.Errorf("the disk is full")
	case errors.Is(err, syscall.EROFS):
		return lang.Errorf("the disk is read-only")
	case errors.Is(err, syscall.EISDIR):
		return lang.Errorf("it is a folder, not a file")
	case errors.Is(err, fs.ErrNotExist):
		return lang.Errorf("no such file or folder")
	case errors.Is(err, syscall.ENOTDIR):
		return lang.Errorf("a file is in the place of a folder")
	case held(err):
		return lang.Errorf("another program is using the file")
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return systemError{failed.Err}
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return systemError{failed.Err}
	}
	return err
}

// systemError is a system's error, worded to stand inside a sentence.
type systemError struct{ cause error }

func (e systemError) Error() string { return e.In(lang.English) }

// In keeps the system's own words in English, as they tell its kinds of refusal apart.
func (e systemError) In(l lang.Language) string {
	if errors.Is(e.cause, fs.ErrPermission) && l.OrEnglish() != lang.English {
		return l.Say("permission denied")
	}
	return l.Explain(e.cause)
}

func (e systemError) Unwrap() error { return e.cause }
