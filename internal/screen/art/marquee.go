package art

// MarqueeTail is the forked left end of a logo's ribbon, in the paint of a lining.
func MarqueeTail(lining Lining) Sprite {
	return Sprite{Key{"marquee-tail", int(lining)}, func(p *picture, lining int) {
		color, tail := Lining(lining).Color(), polygon(-43, -32, 45, -32, 45, 32, -43, 32, -20, 0)
		p.spray(tail.grown(4.5), nil, Ink, 0)
		p.shade(tail, color.Mix(Ink, 0.15), color.Mix(Ink, 0.4))
	}}
}

// Lights are the colours in the middle of a lining and at its edge.
func (l Lining) Lights() (middle, edge Color) {
	return [...]Color{0x8ff0b0ff, 0xeaf8ffff, 0xffc98aff}[l], [...]Color{FeltLight, 0x3f97eeff, 0xa8223fff}[l]
}

// Pointer is an arrow to the right, in the colour of L or R.
func Pointer(face byte) Sprite {
	return Sprite{Key{"pointer", int(face)}, func(p *picture, face int) {
		arrow := polygon(-38, -17, 6, -19, 6, -33, 40, 0, 6, 33, 6, 19, -38, 17).grown(1.5)
		p.fill(arrow.grown(7), Ink)
		p.fill(arrow.grown(4), Ivory)
		p.fill(arrow, FaceColor(byte(face)).Mix(White, 0.08))
	}}
}
