package main

import (
	"errors"
	"fmt"

	"lcr/packaging/internal/macos"
)

func (r *release) macOS(packages files) error {
	intel, errIntel := r.build("darwin", "amd64", "")
	apple, errApple := r.build("darwin", "arm64", "")
	licences, errLicences := notices("darwin")
	if err := errors.Join(errIntel, errApple, errLicences); err != nil {
		return err
	}
	bundle, err := macos.Bundle(r.number(), iconPNG, licences, intel, apple)
	if err != nil {
		return err
	}
	packages[fmt.Sprintf("lcr-%s-macos.zip", r.version)], err = files(bundle).zip(r.time)
	return err
}
