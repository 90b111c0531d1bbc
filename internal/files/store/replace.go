package store

import (
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// Replace renames a closed file over another in its folder, so that it lasts if the power fails.
func Replace(from, to string) error {
	if err := robustio.Rename(from, to); err != nil {
		return err
	}
	syncFolder(filepath.Dir(to))
	return nil
}
