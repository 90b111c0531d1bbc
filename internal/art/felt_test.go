package art

import (
	"image"
	"testing"
)

func BenchmarkFelt(b *testing.B) {
	for b.Loop() {
		Felt(1280, 720, image.Rect(40, 80, 1240, 620), 1)
	}
}
