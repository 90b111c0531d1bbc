// Package size tells the reference windows how large to open.
package size

import (
	"fmt"
	"image"
	"os"
)

// Variable names the environment variable that holds a size.
const Variable = "LCR_BENCH_SIZE"

// Parse reads a size such as 1280x720.
func Parse(text string) (image.Point, error) {
	var size image.Point
	if _, err := fmt.Sscanf(text, "%dx%d\n", &size.X, &size.Y); err != nil || size.X < 640 || size.Y < 480 {
		return size, fmt.Errorf("%q is not a size of at least 640x480", text)
	}
	return size, nil
}

// Asked is the size in Variable.
func Asked() (image.Point, error) { return Parse(os.Getenv(Variable)) }
