package art

import "image"

// Icon draws the app's icon at a size in pixels: an ivory die on felt. Small
// sizes leave out the detail that would only blur.
func Icon(size int) *image.RGBA { return Sprite{Key{"icon", size}, paintIcon}.Bake(size, size) }

func paintIcon(p *picture, size int) {
	if size < 32 {
		p.shade(box(-50, -50, 100, 100, 20), FeltLight, FeltDark)
		p.fill(box(-37.5, -37.5, 75, 75, 14), Ivory)
		p.letter("C", 0, 0, 78, Red)
		return
	}
	p.blur(box(-44, -42, 88, 88, 20), Black.Alpha(0.35), 5)
	p.shade(box(-45, -45, 90, 90, 20), Gold, GoldDark.Mix(WoodDark, 0.4))
	p.shade(box(-42.5, -42.5, 85, 85, 17.5), FeltLight.Mix(Gain, 0.12), FeltDark)
	for _, die := range []struct {
		letter byte
		x, y   float64
	}{{'L', -18.5, 16}, {'R', 18.5, 16}, {'C', 0, -19.5}} {
		body := box(die.x-17, die.y-17, 34, 34, 7.5)
		p.blur(body.placed(0.6, 3.4, 1), Black.Alpha(0.5), 5)
		p.fill(body.placed(0, 1.8, 1), Ivory.Mix(WoodLight, 0.45))
		p.shade(body.within(body.placed(0, -1, 1)), White, Ivory.Mix(Gold, 0.12))
		p.letter(string(rune(die.letter)), die.x, die.y-0.6, 31, FaceColor(die.letter))
	}
}
