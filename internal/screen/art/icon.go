package art

import "image"

// Icon draws the app's icon at a size in pixels: ivory dice on felt, in the plum room. Small
// sizes leave out the detail that would only blur.
func Icon(size int) *image.RGBA { return Sprite{Key{"icon", size}, paintIcon}.Bake(size, size) }

func paintIcon(p *picture, size int) {
	if size < 32 {
		p.shade(box(-50, -50, 100, 100, 20), PlumLight, Plum)
		p.fill(box(-37.5, -37.5, 75, 75, 14), Ivory)
		p.letter("C", 0, 0, 78, Red)
		return
	}
	p.blur(box(-44, -42, 88, 88, 20), Black.Alpha(0.35), 5)
	tile := box(-45, -45, 90, 90, 20)
	p.fill(tile, Ink)
	p.shade(tile.grown(-1.5), Gold, GoldDark)
	wall := tile.grown(-4)
	p.shade(wall, PlumLight.Mix(Berry, 0.25), Plum)
	p.fill(wall.within(ellipse(0, 40, 64, 46)), WoodLight)
	p.shade(wall.within(ellipse(0, 40, 60, 42)), FeltLight.Mix(Gain, 0.25), FeltDark)
	for _, die := range []struct {
		letter byte
		x, y   float64
	}{{'L', -18.5, 15}, {'R', 18.5, 15}, {'C', 0, -20}} {
		body := box(die.x-16, die.y-16, 32, 32, 7.5)
		p.blur(body.placed(0.6, 3.4, 1), Black.Alpha(0.5), 5)
		p.fill(body.plus(body.placed(0, 1.8, 1)).grown(1.4), Ink)
		p.fill(body.placed(0, 1.8, 1), Ivory.Mix(WoodLight, 0.45))
		p.shade(body.within(body.placed(0, -1, 1)), White, Ivory.Mix(Gold, 0.12))
		p.letter(string(rune(die.letter)), die.x, die.y-0.6, 29, FaceColor(die.letter))
	}
}
