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

	"lcr/internal/files/evenings"
	"lcr/internal/play/record"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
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

// refuse deals with a file that did not load, and says what became of it. A missing file needs no notice.
func refuse(path string, cause error) lang.Phrase {
	name := filepath.Base(path)
	switch {
	case cause == nil || absent(cause):
		return lang.Phrase{}
	case errors.Is(cause, record.ErrNewer):
		return lang.Later("The file %s is from a newer version of LCR and is left alone.", name)
	case !errors.Is(cause, ErrDamaged):
		return lang.Later("The file %s cannot be read (%.40s).", name, Reason(cause))
	}
	aside, err := SetAside(path)
	if err != nil {
		return lang.Later("The file %s is damaged and is left alone.", name)
	}
	if syntax, ok := errors.AsType[lenient.SyntaxError](cause); ok {
		return lang.Later("The file %s (not valid JSON at line %d) was damaged and is set aside as %s.", name, syntax.Line, aside)
	}
	if value, ok := errors.AsType[evenings.ValueError](cause); ok {
		return lang.Later("The file %s (unusable value for %s) was damaged and is set aside as %s.", name, value.Key, aside)
	}
	return lang.Later("The file %s was damaged and is set aside as %s.", name, aside)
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
