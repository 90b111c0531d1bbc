package art

// Scene is the place in which a dialog's picture is set.
type Scene int

// The scenes.
const (
	Lounge Scene = iota
	Garden
	Playroom
	Stage
	Bedtime
	Daylight
	Evening
)

// Decor is what a scene is made of: flat colours, and one small piece of trim.
type Decor struct {
	// Top and Foot are the wall's or the sky's. Dado, if it is set, is a band along the bottom.
	Top, Foot, Dado Color
	// Trim is a square for the top left corner. If it is Paired, the right corner has its mirror image.
	Trim   Sprite
	Paired bool
}

// Decor is how the scene looks.
func (s Scene) Decor() Decor {
	lamp, cloud := Sprite{Key{name: "lamp trim"}, paintLampTrim}, Sprite{Key{name: "cloud trim"}, paintCloudTrim}
	return [...]Decor{
		Lounge:   {0xf58f7cff, 0xffcf9cff, 0xb8604aff, lamp, false},
		Garden:   {Azure, 0xd5f0ffff, 0x58bf7cff, cloud, false},
		Playroom: {0x2fa8a8ff, 0x9fe8d0ff, 0x2a8088ff, Sprite{Key{name: "bunting trim"}, paintBuntingTrim}, true},
		Stage:    {0x5a2060ff, 0xe0785cff, 0, Sprite{Key{name: "curtain trim"}, paintCurtainTrim}, true},
		Bedtime:  {0x24206cff, 0x6a58c0ff, 0x40327cff, Sprite{Key{name: "moon trim"}, paintMoonTrim}, false},
		Daylight: {0x3f96f0ff, 0xd5f0ffff, 0, cloud, false},
		Evening:  {0x7a50c0ff, 0xffb48aff, 0, cloud, false},
	}[s]
}

func paintLampTrim(p *picture, _ int) {
	p.shade(polygon(-32, -4, 0, -4, 16, 50, -48, 50), Ivory.Alpha(0.6), Ivory.Alpha(0))
	p.pieces([]toyPiece{
		inked(stroke(2.5, -16, -50, -16, -24)),
		moulded(circle(-16, -4, 7), Ivory),
		moulded(circle(-16, -4, 21).within(box(-40, -30, 48, 25, 0)), FeltLight),
	})
}

func paintCloudTrim(p *picture, _ int) {
	puffs := circle(-24, -15, 11).plus(circle(-7, -22, 15), circle(10, -14, 10), box(-40, -16, 64, 14, 7))
	p.pieces([]toyPiece{moulded(puffs, White)})
}

func paintBuntingTrim(p *picture, _ int) {
	p.fill(stroke(2.2, -50, -18, -24, -22, 0, -30, 24, -42, 36, -50), Ink)
	for i, color := range []Color{Berry, Gold, Ivory} {
		step := float64(i)
		pennant := polygon(-10, 0, 10, 0, 0, 21).turned(-0.15-0.16*step).placed(-37+25*step, -20-4*step-2*step*step, 1)
		p.pieces([]toyPiece{moulded(pennant, color)})
	}
}

func paintCurtainTrim(p *picture, _ int) {
	for fold := range 3 {
		in := float64(fold)
		p.pieces([]toyPiece{moulded(ellipse(-54, -54, 92-25*in, 86-6*in), Berry.Mix(Plum, 0.12*in))})
	}
	p.pieces([]toyPiece{moulded(stroke(7, -50, 30, -40, 29).plus(polygon(-41, 32, -37, 45, -45, 45).grown(2)), Gold)})
}

func paintMoonTrim(p *picture, _ int) {
	p.pieces([]toyPiece{
		moulded(circle(-18, -18, 24).minus(circle(-6, -25, 20)), Lamp),
		moulded(star(0, 9, 4.5, 5).grown(1).placed(2, -30, 1), Gold),
	})
}
