package art

// Lettering is the colours of the words of a logo that has the lining.
func (l Lining) Lettering() []Color {
	return [...][]Color{{0x3d9bffff, 0xffb020ff, 0xff4d5eff}, {0xffb020ff}, {0xffb020ff}}[l]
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
