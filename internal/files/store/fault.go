package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/rogpeppe/go-internal/robustio"

	"lcr/internal/play/record"
	"lcr/internal/text/lang"
)

// ErrDamaged marks a file that was read but makes no sense. One that could not
// be read may be perfectly good, and is left alone.
var ErrDamaged = lang.Errorf("the file is damaged")

// load hands a file to decode, with one byte more than the limit if it is larger.
func load(path string, limit int64, decode func([]byte) error) error {
	file, err := Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	const usualSize = 4 << 10
	data := bytes.NewBuffer(make([]byte, 0, usualSize))
	if _, err := data.ReadFrom(io.LimitReader(file, limit+1)); err != nil {
		return err
	}
	err = decode(data.Bytes())
	if err != nil && !errors.Is(err, record.ErrNewer) {
		return lang.Errorf("%s: %v", ErrDamaged, err)
	}
	return err
}

func absent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// SetAside renames a damaged file, and never over one set aside before.
func SetAside(path string) (name string, err error) {
	aside := path + ".damaged"
	for n := 2; ; n++ {
		if _, err := os.Lstat(aside); err != nil {
			return filepath.Base(aside), robustio.Rename(path, aside)
		}
		aside = fmt.Sprintf("%s.damaged-%d", path, n)
	}
}

// makeWay says whether a file may be written, given how loading it went. It sets a damaged one aside.
func makeWay(path string, loaded error) error {
	switch {
	case absent(loaded):
		return nil
	case errors.Is(loaded, ErrDamaged):
		_, err := SetAside(path)
		return err
	case errors.Is(loaded, record.ErrNewer):
		return lang.Errorf("%s is from a newer version of LCR", filepath.Base(path))
	default:
		return loaded
	}
}
