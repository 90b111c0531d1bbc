package art

import "lcr/internal/screen/geom"

// Garland is one swag of the room's string of lights, made to be repeated. It is a third as high as wide.
func Garland() Sprite {
	return Sprite{Key{name: "garland"}, func(p *picture, _ int) {
		sag := func(x float64) float64 { return -3 - x*x/200 }
		var wire []float64
		for x := -50.0; x <= 50; x += 5 {
			wire = append(wire, x, sag(x))
		}
		p.fill(stroke(0.9, wire...), Ink)
		for i, light := range []Color{Lamp, Rose, Lamp, Mint} {
			x := 25*float64(i) - 37.5
			p.blur(circle(x, sag(x)+5, 5), light.Alpha(0.4), 9)
			p.fill(box(x-1.2, sag(x), 2.4, 3, 0.5), Ink)
			p.shade(ellipse(x, sag(x)+5, 2.2, 2.9), light.Mix(White, 0.6), light)
		}
	}}
}

// Padlock stands for a party that lets nobody in.
func Padlock() Sprite {
	return Sprite{Key{name: "padlock"}, func(p *picture, _ int) {
		shackle, body := box(-20, -38, 40, 60, 20).outline(10), box(-34, -8, 68, 52, 12)
		p.fill(shackle.grown(4), Ink)
		p.shade(shackle, White, Lilac)
		p.fill(body.grown(4), Ink)
		p.shade(body, Gold, GoldDark)
		p.fill(circle(0, 12, 8).plus(stroke(7, 0, 12, 0, 29)), Ink)
	}}
}

// NightWindow is the room's window, between its curtains.
func NightWindow() Sprite {
	return Sprite{Key{name: "night window"}, func(p *picture, _ int) { paintWindow(p.placing(geom.Pt(0, -50), 41), 0, 24, -1) }}
}
