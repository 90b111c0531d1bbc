package art

import (
	"bytes"
	"image"
	"image/color"
	"testing"
)

// dark marks the pixels of a piece's face that are dark when seen in grey.
func dark(s Sprite) []bool {
	const size, face = 56, 21
	pixels := s.Bake(size, size)
	var marks []bool
	for y := -face; y < face; y++ {
		for x := -face; x < face; x++ {
			if x*x+y*y < face*face {
				marks = append(marks, color.GrayModel.Convert(pixels.At(size/2+x, size/2+y)).(color.Gray).Y < 128)
			}
		}
	}
	return marks
}

func TestSymbolsDifferInGreyWhenSmall(t *testing.T) {
	if n := len(symbols()); n != 90 {
		t.Fatalf("%d symbols", n)
	}
	var earlier [][]bool
	for n := 1; n <= 90; n++ {
		marks := dark(SymbolBall(n))
		for m, other := range earlier {
			var differ, either float64
			for i := range marks {
				if marks[i] != other[i] {
					differ++
				}
				if marks[i] || other[i] {
					either++
				}
			}
			if share := differ / max(either, 1); share < 0.15 {
				t.Errorf("symbols %d and %d differ in only %.0f%% of their ink", m+1, n, 100*share)
			}
		}
		earlier = append(earlier, marks)
	}
}

func TestFillLeavesOutNoPixelOfASymbol(t *testing.T) {
	for i, s := range symbols() {
		quick := Sprite{paint: func(p *picture, _ int) { p.blur(s, White, 1.5) }}.Bake(100, 100)
		exact := Sprite{paint: func(p *picture, _ int) { fillEveryPixel(p, s, 1.5) }}.Bake(100, 100)
		if !bytes.Equal(quick.Pix, exact.Pix) {
			t.Errorf("symbol %d differs", i+1)
		}
	}
}

func TestBackdropIsCroppedNotStretched(t *testing.T) {
	source := image.NewGray(image.Rect(0, 0, 3, 1))
	source.Pix[1] = 0xff
	if got := Backdrop(source).Bake(8, 8).RGBAAt(0, 0); got != (color.RGBA{0xff, 0xff, 0xff, 0xff}) {
		t.Errorf("the corner is %v, want the white of the middle", got)
	}
}

func BenchmarkPiece(b *testing.B) {
	for name, piece := range map[string]func(int) Sprite{"number": NumberBall, "symbol": SymbolBall} {
		b.Run(name, func(b *testing.B) {
			for n := 0; b.Loop(); n++ {
				piece(n%90+1).Bake(250, 250)
			}
		})
	}
}

func BenchmarkLottoCard(b *testing.B) {
	for b.Loop() {
		LottoCard().Bake(870, 330)
	}
}

func TestABareBallIsItsNumberedBallOutsideTheFace(t *testing.T) {
	for number := 1; number <= 90; number++ {
		bare, whole := BareBall(number).Bake(24, 24), NumberBall(number).Bake(24, 24)
		if got, want := bare.RGBAAt(1, 12), whole.RGBAAt(1, 12); got != want {
			t.Errorf("the rim of ball %d is %v, want %v", number, got, want)
		}
	}
}
