package art

// The heads of the first ten characters. Heads are drawn in the figure's square, from back to front,
// without eyes or a mouth.

// skull is the usual head: a little wider at the cheeks.
func skull() shape { return ellipse(0, -3, 27, 23).melted(ellipse(0, 5, 29, 17), 3) }

// face moulds a head with its markings, cheeks and shine.
func face(s shape, fur Color, markings ...toyPiece) toyPiece {
	return moulded(s, fur, append(markings,
		misted(ellipse(-7, -17, 16, 7), White.Alpha(0.26), 9),
		misted(ellipse(20.5, 7.5, 4.8, 3.2).paired(), 0xff5c8590, 2),
	)...)
}

func snout(y, width float64, c Color) toyPiece {
	tip := ellipse(0, y-0.6, width, width*0.55).melted(circle(0, y+width*0.35, width*0.4), 2)
	return flat(tip, c, flat(ellipse(-width*0.25, y-width*0.35, width*0.35, width*0.15), White.Alpha(0.6)))
}

func roundEars(x, y, radius float64, fur, inner Color) toyPiece {
	return moulded(circle(x, y, radius).paired(), fur, flat(circle(x-0.5, y+0.5, radius*0.58).paired(), inner))
}

func whiskers() toyPiece {
	return inked(stroke(1.4, 38, 2, 26, 5).plus(stroke(1.4, 26, 9, 38, 12)).paired())
}

func foxHead(fur Color) []toyPiece {
	head := ellipse(0, -2, 27, 23).melted(polygon(0, -8, 22, -6, 34, 3, 29, 6, 33, 11, 16, 18, 0, 20).grown(1.5).paired(), 3)
	return []toyPiece{
		moulded(polygon(9, -22, 27, -44, 26, -12).grown(2.5).paired(), fur,
			flat(polygon(15, -22, 24.5, -34, 24, -16).grown(0.6).paired(), toyCream),
			flat(circle(29, -47, 10).paired(), 0x6b3030ff)),
		face(head, fur, flat(tiltedOval(19, 14, 24, 12.5, -14).paired(), toyCream)),
		snout(6.5, 4, Ink),
	}
}

func frogHead(fur Color) []toyPiece {
	head := ellipse(0, 3, 34, 20).melted(circle(13.5, -19, 11.5).paired(), 4).melted(ellipse(0, -14, 12, 8), 3)
	return []toyPiece{
		face(head, fur, flat(ellipse(0, 23, 29, 13), 0xe2f7b0ff)),
		inked(circle(3, -2, 1).paired()),
	}
}

func owlHead(fur Color) []toyPiece {
	head := box(-30, -25, 60, 48, 21).melted(tapered(18, -18, 8, 32, -31, 1.4).paired(), 4)
	return []toyPiece{face(head, fur,
		flat(polygon(0, -12, 34, -35, 0, -30).paired(), 0x3a7fd6ff),
		flat(circle(12.5, -2, 15.3).paired(), 0x3a7fd6ff),
		flat(circle(12.5, -2, 13.6).paired(), 0xeaf6ffff),
	)}
}

func catHead(fur Color) []toyPiece {
	stripes := tapered(0, -23, 2.6, 0, -12, 1).plus(tapered(7, -23, 2.4, 5.5, -15, 1).paired())
	return []toyPiece{
		moulded(polygon(6, -20, 19, -38, 25, -11).grown(3).paired(), fur,
			flat(polygon(12, -21, 18, -31, 21, -16).grown(1).paired(), toyPink)),
		face(ellipse(0, 1, 31, 21.5), fur, flat(stripes, 0x8566e0ff), flat(ellipse(4.5, 11, 8, 7).paired(), 0xf3ecffff)),
		snout(6, 3.2, 0xe8558aff), whiskers(),
	}
}

func bearHead(fur Color) []toyPiece {
	return []toyPiece{
		roundEars(23, -22, 9, fur, 0xf5d9b0ff),
		face(skull(), fur, flat(ellipse(0, 11, 12.5, 10), 0xf9e3c0ff)),
		snout(6, 4.8, Ink),
	}
}

func rabbitHead(fur Color) []toyPiece {
	const inner = 0xff7fb0ff
	return []toyPiece{
		moulded(tiltedOval(-12, -31, 7.5, 17, -8), fur, flat(tiltedOval(-12, -31, 3.4, 12, -8), inner)),
		moulded(tiltedOval(15, -30, 7.5, 18, 20), fur, flat(tiltedOval(15, -30, 3.4, 13, 20), inner)),
		face(ellipse(0, -1, 24, 20).melted(ellipse(0, 7, 28, 15), 3), fur,
			flat(ellipse(4.5, 11.5, 8, 7).paired(), 0xfff0f6ff)),
		snout(6.5, 3, 0xe8558aff),
	}
}

func chickHead(fur Color) []toyPiece {
	tuft := tapered(0, -24, 2, 1, -36, 4).plus(tapered(-1, -24, 2, -8, -32, 3.3), tapered(1, -24, 2, 9, -31, 3.3))
	return []toyPiece{face(ellipse(0, -1, 26.5, 24.5).melted(tuft, 1.5), fur)}
}

func pandaHead(fur Color) []toyPiece {
	const black = 0x58507aff
	return []toyPiece{
		moulded(tiltedOval(24, -20, 11, 9.5, 45).paired(), black),
		face(ellipse(0, -3, 28, 22).melted(ellipse(0, 7, 32.5, 17), 3), fur,
			flat(tiltedOval(13.5, -2.5, 9.8, 12.3, -28).paired(), 0x756c9cff)),
		snout(7, 4, Ink),
	}
}

func elephantHead(fur Color) []toyPiece {
	ears := tiltedOval(31, -9, 15, 18, 12).melted(circle(29, 7, 10), 4).paired()
	trunk := tapered(0, 2, 5.6, 1.5, 9, 5.2).melted(bent(9.6, 1.5, 9, 8, 30, 21, 19), 1)
	creases := bent(1, -1, 8, 2, 8.4, 4.4, 6).plus(bent(1, 1.4, 13, 4.4, 13, 6.4, 10.4))
	return []toyPiece{
		moulded(ears, fur, flat(tiltedOval(31, -6, 10, 14, 12).paired(), 0xf7bfd4ff)),
		face(ellipse(0, -2, 26, 24), fur),
		moulded(trunk, fur, flat(creases, Ink.Alpha(0.5))),
		// The trunk grows from the face, without a line.
		flat(ellipse(0, -1, 8.4, 5.4), fur),
	}
}

func pigHead(fur Color) []toyPiece {
	return []toyPiece{
		moulded(polygon(11, -20, 25, -31, 28, -10).grown(3.5).paired(), fur,
			flat(polygon(16, -20, 24, -26, 25, -14).grown(1).paired(), 0xe85f7eff)),
		moulded(polygon(21, -30, 28, -31, 36, -20).grown(3).paired(), fur),
		face(ellipse(0, 0, 31.5, 23.5), fur),
		moulded(ellipse(0, 7.5, 9, 5.6), 0xffc4c4ff, flat(ellipse(3, 7.5, 1.4, 2.2).paired(), 0x8a2a4aff)),
	}
}
