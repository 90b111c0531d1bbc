package main

import (
	"image/color"
	"math"
)

// choosePalette picks, again and again, the colour that is worst served so far.
// Common colours weigh more, so the felt stays smooth and a small chip still keeps its red.
func choosePalette(frames []frame, size int) color.Palette {
	const everyNthPixel = 23
	counts := map[color.RGBA]int{}
	var colours []color.RGBA
	for n, f := range frames {
		for pix, i := f.picture.Pix, 4*(n%everyNthPixel); i < len(pix); i += 4 * everyNthPixel {
			c := color.RGBA{pix[i], pix[i+1], pix[i+2], 0xff}
			counts[c]++
			if counts[c] == 1 {
				colours = append(colours, c)
			}
		}
	}
	var palette color.Palette
	weights := make([]float64, len(colours))
	errors := make([]float64, len(colours))
	for i, c := range colours {
		weights[i], errors[i] = math.Sqrt(float64(counts[c])), math.Inf(1)
	}
	for worst := 0; len(palette) < size; {
		chosen := colours[worst]
		palette = append(palette, chosen)
		worst = 0
		for i, c := range colours {
			errors[i] = min(errors[i], weights[i]*squaredDistance(c, chosen))
			if errors[i] > errors[worst] {
				worst = i
			}
		}
	}
	return palette
}

func squaredDistance(a, b color.RGBA) float64 {
	red, green, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return float64(red*red + green*green + blue*blue)
}
