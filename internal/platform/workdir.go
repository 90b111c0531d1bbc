package platform

import (
	"os"

	"lcr/internal/platform/internal/startdir"
)

// ReturnToStartDir makes relative paths mean what the user meant. In a macOS
// app, the engine moves into the signed bundle before main runs.
func ReturnToStartDir() {
	_ = os.Chdir(startdir.Path()) // If the folder is gone, absolute paths still work.
}
