package art

// The heads of the last ten characters.

func lionHead(fur Color) []toyPiece {
	return []toyPiece{
		moulded(fluffy(0, -4, 28, 9, 13), 0xd2582aff, misted(circle(0, -2, 29), 0x8a2a1a70, 5)),
		roundEars(18, -21, 6, fur, 0xd2582aff),
		face(ellipse(0, -1, 25.5, 22), fur, flat(ellipse(4.5, 11, 8, 7).paired(), toyCream)),
		snout(6, 4.2, 0x7a3020ff),
	}
}

func penguinHead(fur Color) []toyPiece {
	const wool = 0xff6b6bff
	mask := ellipse(11.5, -1, 12.5, 14.5).paired().melted(ellipse(0, 11, 24, 12), 3)
	return []toyPiece{
		face(ellipse(0, -1, 28, 24), fur, flat(mask, White)),
		moulded(circle(4, -41, 5.5), toyCream),
		moulded(ellipse(0, -20, 19, 17).within(box(-20, -38, 40, 18, 0)), wool),
		moulded(bent(6.5, -19, -19, 0, -26, 19, -19), toyCream),
	}
}

func mouseHead(fur Color) []toyPiece {
	return []toyPiece{
		roundEars(26, -24, 16, fur, toyPink),
		face(ellipse(0, -1, 26, 20).melted(circle(0, 12, 11), 6), fur),
		snout(6.5, 3.4, 0xe8558aff), whiskers(),
	}
}

func dogHead(fur Color) []toyPiece {
	const brown = 0x9a5a38ff
	blaze := tapered(0, -24, 2, 0, 4, 5).melted(ellipse(0, 12, 13, 10), 4)
	return []toyPiece{
		face(ellipse(0, -1, 27, 24), fur, flat(ellipse(13, -5, 10.5, 11.5), 0xcf8f55ff), flat(blaze, toyCream)),
		moulded(tapered(23, -20, 5.5, 33, 5, 8).paired(), brown),
		snout(6, 5, Ink),
	}
}

func cowHead(fur Color) []toyPiece {
	const patch = 0x8a7490ff
	patches := ellipse(-19, -14, 15, 15).plus(circle(21, -21, 8))
	return []toyPiece{
		moulded(tapered(14, -22, 4.6, 23, -28, 3.8).melted(tapered(23, -28, 3.8, 24, -37, 1.6), 1).paired(), 0xffd98aff),
		moulded(tiltedOval(33, -11, 11, 6, -8).paired(), patch, flat(tiltedOval(33, -11, 7, 2.8, -8).paired(), toyPink)),
		face(box(-26, -26, 52, 46, 20), fur, flat(patches, patch)),
		moulded(ellipse(0, 14, 21, 11), 0xffbcc8ff, flat(ellipse(8, 9.5, 1.8, 1.5).paired(), 0x8a2a4aff)),
	}
}

func monkeyHead(fur Color) []toyPiece {
	const skin = 0xffd9b0ff
	hair := tapered(-2, -24, 4, 3, -34, 1).plus(tapered(3, -23, 4, 11, -30, 1))
	mask := circle(11, -5, 12).paired().melted(ellipse(0, 10, 23, 12), 2)
	return []toyPiece{
		roundEars(31, 0, 10, fur, skin),
		face(ellipse(0, -1, 27.5, 24).melted(hair, 2), fur, flat(mask, skin)),
		inked(tiltedOval(2, 6, 1, 1.5, 25).paired()),
	}
}

func koalaHead(fur Color) []toyPiece {
	return []toyPiece{
		moulded(fluffy(30, -13, 10, 5.6, 8).paired(), fur, flat(fluffy(30, -12, 5, 3.6, 7).paired(), 0xfdeef2ff)),
		face(skull(), fur),
		flat(ellipse(0, 3.5, 5.4, 7.4), 0x453a5aff, flat(ellipse(-1.6, 0, 1.4, 2.3), White.Alpha(0.45))),
	}
}

func sheepHead(fur Color) []toyPiece {
	const wool = 0xfffcf5ff
	fringe := circle(0, -20, 7).plus(circle(10, -19, 6).paired(), circle(5, -26, 5).paired())
	return []toyPiece{
		moulded(fluffy(0, -3, 25, 9, 11), wool),
		moulded(tiltedOval(33, 3, 11.5, 5.2, 28).paired(), fur, flat(tiltedOval(34, 3.5, 7, 2.2, 28).paired(), toyPink)),
		face(ellipse(0, 1, 24.5, 22), fur),
		moulded(fringe, wool),
		snout(6.5, 3, 0xb8506aff),
	}
}

func giraffeHead(fur Color) []toyPiece {
	const brown = 0xc0702eff
	spots := circle(-17, -19, 5).plus(circle(3, -20, 3.8), circle(19, -17, 4.2), circle(-26, -3, 3.6), circle(26, 0, 3))
	return []toyPiece{
		moulded(tapered(8, -22, 3, 10.5, -39, 2.6).paired(), fur),
		moulded(circle(11, -41, 5).paired(), brown),
		moulded(tiltedOval(29, -21, 10.5, 5.2, -32).paired(), fur, flat(tiltedOval(29, -21, 6, 2.3, -32).paired(), brown)),
		face(ellipse(0, -5, 24.5, 22).melted(ellipse(0, 14, 19, 12), 5), fur,
			flat(spots, brown), flat(ellipse(0, 17, 21, 12), toyCream)),
		flat(ellipse(5, 9.5, 1.3, 1.6).paired(), 0x8a4a20ff),
	}
}

func unicornHead(fur Color) []toyPiece {
	const pink, blue = 0xf078e0ff, 0x7fd4ffff
	mane := circle(25, -12, 10).plus(circle(29, 2, 9.5), circle(27, 15, 8.5), tapered(27, 17, 6, 37, 23, 1.5))
	twists := stroke(1.2, -6, -29, 6, -32).plus(stroke(1.2, -6, -35, 6, -38))
	return []toyPiece{
		moulded(mane, pink, flat(circle(31, 2, 8.5), blue), flat(circle(29, 18, 9), 0xb79bffff)),
		moulded(tiltedOval(20, -25, 5.4, 9.5, 28).paired(), fur, flat(tiltedOval(20, -25, 2.3, 6, 28).paired(), toyPink)),
		face(ellipse(0, -3, 25.5, 22).melted(ellipse(0, 13, 18, 11), 5), fur, flat(ellipse(0, 17, 19, 11), 0xffd6eeff)),
		moulded(tapered(0, -24, 6, 0, -46.5, 1.2), 0xffd44aff, flat(twists, 0xc9841cff)),
		moulded(tapered(4, -21, 5.5, -9, -20, 6).melted(tapered(-9, -20, 6, -24, -12, 1.4), 1), pink),
		flat(ellipse(4.5, 9.5, 1.1, 1.4).paired(), 0xb8508aff),
	}
}
