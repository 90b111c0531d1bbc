package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

// On Windows a virus scanner or an indexer holds each new file for a moment, and
// meanwhile it cannot be renamed, removed or read. Renames wait through robustio.
// Its ReadFile has no limit of size and its RemoveAll empties folders, so opening and removing wait here.

// Open opens a file for reading, and waits briefly for another program to let go of it.
func Open(path string) (*os.File, error) { return OpenFile(path, os.O_RDONLY, 0) }

// OpenFile is Open with the flags and mode of os.OpenFile.
func OpenFile(path string, flag int, mode fs.FileMode) (file *os.File, err error) {
	err = whileHeld(func() error {
		file, err = os.OpenFile(filepath.Clean(path), flag, mode)
		return err
	})
	return file, err
}

// Remove removes a file, and waits briefly for another program to let go of it.
func Remove(path string) error {
	return whileHeld(func() error { return os.Remove(path) })
}

func whileHeld(try func() error) error {
	const patience, pause = 2 * time.Second, 20 * time.Millisecond
	deadline := time.Now().Add(patience)
	err := try()
	for held(err) && time.Now().Before(deadline) {
		time.Sleep(pause)
		err = try()
	}
	return err
}

// held reports a sharing violation. The other errors that robustio would retry seldom pass.
func held(err error) bool {
	return robustio.IsEphemeralError(err) && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission)
}
