package art

import (
	"image"
	"math"
)

// Rays paints the hall where winners are cheered: rays burst from a pool of light, over a wooden floor
// that begins at a row. Scale is the pixels in a unit.
func Rays(w, h, floor int, scale float64) *image.RGBA {
	// The pool is this many units above the floor.
	const rays, above = 16, 240
	middleX, middleY := float64(w)/2, float64(floor)-above*scale
	reach := math.Hypot(middleX, max(middleY, float64(h)/2))
	light := func(near, far Color) *ramp {
		return newRamp(func(away float64) Color {
			ray := near.Mix(far, smooth(unit(away/0.55))).Mix(Night, 0.7*smooth(unit((away-0.45)/0.7)))
			return ray.Mix(Lamp, 0.8*smooth(unit(1.1-away/0.3)))
		})
	}
	bright := light(GoldDark.Mix(Rose, 0.25), PlumLight.Mix(Berry, 0.28))
	dark := light(GoldDark.Mix(Berry, 0.6), PlumLight.Mix(Plum, 0.5))
	boards := newBoards(middleX, float64(floor), scale)
	return paintRows(w, h, func(row []Color, y int) {
		if y >= floor {
			boards.paint(row, y)
			paintDrapes(row, float64(y)/float64(floor), scale)
			return
		}
		dy := float64(y) + 0.5 - middleY
		for x := range row {
			dx := float64(x) + 0.5 - middleX
			distance := math.Sqrt(dx*dx+dy*dy) + 1e-9
			// Four squarings turn a direction 16 times as far, at far less cost than an arc tangent.
			turn := complex(dx/distance, dy/distance)
			for range 4 {
				turn *= turn
			}
			away := distance/reach + 0.008*noise(x, y)
			row[x] = dark.at(away).Mix(bright.at(away), 0.5+real(turn)*distance/rays/(2*scale))
		}
		paintDrapes(row, float64(y)/float64(floor), scale)
	})
}

// paintDrapes lays a tied-back curtain over both ends of a row, a share of the way down to the floor.
func paintDrapes(row []Color, down, scale float64) {
	const tie, hem, folds = 0.62, 1.05, 4.5
	const velvet Color = 0xa81f45ff
	width := scale * (40 + 140*(1-square(unit(down/tie))) + 44*math.Sqrt(unit((down-tie)/(hem-tie))))
	if down > hem+0.012 {
		return
	}
	for x := range min(len(row)/2, int(width+16*scale)) {
		fold := 0.5 + 0.5*math.Cos(2*math.Pi*folds*float64(x)/width)
		color := velvet.Mix(Night, 0.2+0.4*fold+0.2*(1-down))
		if math.Abs(down-tie) < 0.014 {
			color = Gold.Mix(Amber, 0.6*fold)
		}
		beyond, below := float64(x)-width, (down-hem-0.008*(1-fold))*500
		color = color.Mix(Ink, max(beyond+3*scale, below+2))
		for _, i := range [2]int{x, len(row) - 1 - x} {
			shadow := 0.35 * unit(1-beyond/(16*scale)) * unit(-below)
			row[i] = row[i].Mix(Night, shadow).Mix(color, unit(-beyond)*unit(1-below))
		}
	}
}

// boards are the hall's floor. They run towards the viewer, and are lit from the middle.
type boards struct {
	middle, edge, scale float64
	light               *ramp
}

func newBoards(middle, edge, scale float64) boards {
	return boards{middle, edge, scale, newRamp(func(gloom float64) Color {
		return WoodLight.Mix(WoodDark, smooth(unit(gloom/0.7))).Mix(Night, 0.6*unit((gloom-0.5)/0.5))
	})}
}

func (b boards) paint(row []Color, y int) {
	const edgeLine, backWidth = 3, 74
	depth := (float64(y) - b.edge) / b.scale
	width := backWidth * (1 + depth/260) * b.scale
	for x := range row {
		across := float64(x) - b.middle
		board := math.Round(across / width)
		seam := unit(1.6*b.scale - (width/2 - math.Abs(across-board*width)))
		gloom := 0.55*square(across/b.middle) + depth/330 + 0.06*noise(int(board), 0) + 0.16*seam + 0.01*noise(x, y)
		row[x] = b.light.at(gloom).Mix(Ink, (edgeLine-depth)*b.scale)
	}
}
