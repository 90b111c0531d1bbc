//go:build !windows

package terminal

import "os"

// enableEscapes has nothing to do: only Windows has to be asked.
func enableEscapes(*os.File) (restore func(), err error) { return func() {}, nil }
