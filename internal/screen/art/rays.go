package art

import (
	"image"
	"math"

	"lcr/internal/screen/geom"
)

// stageDepth is how far the stage reaches towards the viewer, in units. Below it is its dark front.
const stageDepth = 104

// Rays paints the theatre where winners are cheered: rays burst from a pool of light, over a stage
// that begins at a row. Scale is the pixels in a unit.
func Rays(w, h, floor int, scale float64) *image.RGBA {
	// The pool is this many units above the floor.
	const rays, above = 16, 220
	middleX, middleY := float64(w)/2, float64(floor)-above*scale
	reach := math.Hypot(middleX, max(middleY, float64(h)/2))
	bright, dark := rayLight(0xffb347ff, 0xd2469bff, 0x4d2bb0ff), rayLight(0xf7823cff, 0xa52d92ff, 0x351c8aff)
	boards := newBoards(middleX, float64(floor), scale)
	pixels := paintRows(w, h, func(row []Color, y int) {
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
		paintValance(row, float64(y)/scale, scale)
	})
	paintLights(&picture{pixels, scale, geom.Pt(middleX, float64(floor))}, middleX/scale)
	return pixels
}

// rayLight goes from the lamp through three colours into the dark.
func rayLight(near, middle, far Color) *ramp {
	const dark Color = 0x140b3cff
	return newRamp(func(away float64) Color {
		ray := near.Mix(middle, smooth(unit((away-0.14)/0.26))).Mix(far, smooth(unit((away-0.32)/0.3)))
		return ray.Mix(dark, smooth(unit((away-0.52)/0.55))).Mix(Lamp.Mix(White, 0.5), smooth(unit(1.15-away/0.24)))
	})
}

// paintLights adds the stars on the backcloth and the footlights. The origin is the middle of the floor's far edge.
func paintLights(p *picture, halfWidth float64) {
	const stars, apart = 44, 64
	for i := range stars {
		at := geom.Polar(300+6*float64(i), 2.4*float64(i))
		at = geom.Pt(1.2*at.X, 0.62*at.Y-230)
		if math.Abs(at.X) < halfWidth-170 && at.Y < -220 && at.Y > -400 {
			p.fill(star(0, 9, 2.6, 4).placed(at.X, at.Y, 0.5+0.35*float64(i%3)), Lamp.Alpha(0.85))
		}
	}
	paintAudience(p, halfWidth)
	for x := apart / 2.0; x < halfWidth+apart; x += apart {
		for _, x := range [2]float64{-x, x} {
			p.blur(circle(x, stageDepth, 11), Lamp.Alpha(0.5), 20)
			p.fill(circle(x, stageDepth+2, 7), Amber)
			p.shade(circle(x, stageDepth+2, 5.5), White, Lamp)
		}
	}
}

// paintAudience paints the backs of the heads in the front row, in the glow of the footlights. Those at the sides are nearer.
func paintAudience(p *picture, halfWidth float64) {
	const apart = 104
	ears := []shape{circle(24, -24, 12), tapered(16, -22, 12, 27, -44, 2), tiltedOval(14, -34, 8, 18, 10), circle(31, -10, 14)}
	for i := range int(2*halfWidth/apart) + 2 {
		x := apart*(float64(i)+0.3) - halfWidth
		near := smooth(unit((math.Abs(x) - 330) / 220))
		head := ellipse(0, 0, 33, 28).plus(ears[i*3%len(ears)].paired(), ellipse(0, 60, 40, 44))
		head = head.placed(x, stageDepth+98-16*near+8*noise(i, 3), 1+0.35*near)
		p.fill(head, Raised.Mix(Night, 0.5).Mix(Peach.Mix(Berry, 0.4), 0.7*near))
		p.fill(head.placed(0, 3, 1), Night.Mix(Black, 0.25))
	}
}

// paintValance lays swags of velvet with a gold fringe over a row, some units from the top.
func paintValance(row []Color, down, scale float64) {
	const swag, shortest, sag, fringe, shadow = 160, 20, 26, 7, 22
	if down > shortest+sag+shadow {
		return
	}
	for x := range row {
		across := float64(x-len(row)/2) / scale
		hem := shortest + sag*math.Abs(math.Cos(math.Pi*across/swag))
		color := velvet(0.5+0.5*math.Cos(5*math.Pi*down/hem)).Mix(Night, 0.45*(1-down/hem))
		color = color.Mix(Gold.Mix(Amber, 0.3+0.3*math.Sin(across)), (down-hem+fringe)*scale).Mix(Ink, (down-hem)*scale)
		row[x] = row[x].Mix(Night, 0.45*unit(1-(down-hem)/shadow)).Mix(color, (hem+3-down)*scale)
	}
}

// velvet is the curtains' colour, from the ridge of a fold at 0 to its depth at 1.
func velvet(fold float64) Color {
	const ridge, depth Color = 0xe0304fff, 0x70102fff
	return ridge.Mix(depth, fold)
}

// paintDrapes lays a tied-back curtain over both ends of a row, a share of the way down to the floor.
func paintDrapes(row []Color, down, scale float64) {
	const tie, hem, folds = 0.62, 1.08, 4.5
	width := scale * (40 + 140*(1-square(unit(down/tie))) + 44*math.Sqrt(unit((down-tie)/(hem-tie))))
	if down > hem+0.012 {
		return
	}
	for x := range min(len(row)/2, int(width+16*scale)) {
		fold := 0.5 + 0.5*math.Cos(2*math.Pi*folds*float64(x)/width)
		color := velvet(fold).Mix(Night, 0.3*(1-down)+0.4*(1-float64(x)/width))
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
		wood := Lamp.Mix(WoodLight, unit(0.2+gloom/0.3)).Mix(WoodDark, smooth(unit((gloom-0.15)/0.7)))
		return wood.Mix(Night, 0.7*unit((gloom-0.5)/0.5))
	})}
}

func (b boards) paint(row []Color, y int) {
	const edgeLine, backWidth = 3, 74
	depth := (float64(y) - b.edge) / b.scale
	if depth > stageDepth-5 {
		front := stageFront(depth - stageDepth)
		for x := range row {
			row[x] = front
		}
		return
	}
	width := backWidth * (1 + depth/260) * b.scale
	for x := range row {
		across := float64(x) - b.middle
		board := math.Round(across / width)
		seam := unit(1.6*b.scale - (width/2 - math.Abs(across-board*width)))
		gloom := 0.8*square(across/b.middle) + 0.45*unit(1-depth/60) + 0.06*noise(int(board), 0) + 0.16*seam + 0.01*noise(x, y)
		row[x] = b.light.at(gloom).Mix(Ink, (edgeLine-depth)*b.scale)
	}
}

// stageFront is the colour some units below the stage's edge: a gold trim, and then the dark.
func stageFront(below float64) Color {
	switch {
	case below < -3 || below > 7 && below < 10:
		return Ink
	case below <= 7:
		return Gold.Mix(Amber, (below+3)/12)
	default:
		return Well.Mix(Night, 0.3+below/90)
	}
}
