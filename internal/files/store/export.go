package store

import (
	"path/filepath"

	"lcr/internal/text/lang"
)

// Export writes a file for use outside the program, under a name within the data folder, and gives its absolute path.
func (s *Store) Export(name string, data []byte) (path string, err error) {
	if s.dir == "" {
		return "", ErrNoDir
	}
	path, err = filepath.Abs(filepath.Join(s.dir, name))
	if err == nil {
		err = writeAtomically(path, data)
	}
	if err != nil {
		return "", lang.Errorf("cannot save a file in %s: %v", filepath.Dir(path), Reason(err))
	}
	return path, nil
}
