// Package startdir notes the folder that the program was started in, before any library can leave it.
//
// Go initialises, of the packages whose imports are ready, the first by import path. This one imports
// only syscall and sorts before os, so it runs before os, and before all that could call os.Chdir.
package startdir

import "syscall"

var path, _ = syscall.Getwd() //nolint:gochecknoglobals // It must be read during initialisation.

// Path is that folder, or "" if it could not be read.
func Path() string { return path }
