package art

// outfit is what a character wears.
type outfit struct {
	// cloth is painted on the trunk. Over stands out from it, and ends above the waist.
	cloth, over []toyPiece
}

const navy, denim Color = 0x2c3f94ff, 0x3f78d0ff

// sewn is a piece of cloth with a seam round it.
func sewn(s shape, c Color) []toyPiece { return []toyPiece{flat(s, c), inked(s.outline(1.4))} }

func (d design) tummy() toyPiece { return flat(ellipse(0, 47, 13, 16), d.color.Mix(White, 0.68)) }

// hoop is a band that sags across the trunk, at a depth.
func hoop(width, y float64) shape { return bent(width, -30, y-3, 0, y+6, 30, y-3) }

// collar lies under the chin.
func collar(c Color, patches ...toyPiece) toyPiece {
	return moulded(bent(6.5, -16, 22, 0, 32, 16, 22), c, patches...)
}

func neckerchief(d design) outfit {
	const green = 0x1fae94ff
	spots := circle(0, 35, 1.5).plus(circle(7, 28, 1.5).paired(), circle(0, 27, 1.5))
	return outfit{[]toyPiece{d.tummy()}, []toyPiece{moulded(polygon(-17, 21, 17, 21, 0, 40).grown(2), green, flat(spots, White))}}
}

func bowTie(d design) outfit {
	return outfit{
		[]toyPiece{flat(ellipse(0, 45, 18, 22), 0xe2f7b0ff), flat(circle(24, 38, 2.6).plus(circle(22, 48, 1.8)).paired(), d.color.Mix(Ink, 0.25))},
		[]toyPiece{moulded(polygon(0, 30, 13, 24, 13, 37).grown(2).paired(), Berry), moulded(circle(0, 30, 4), Berry)},
	}
}

func waistcoat(design) outfit {
	const mustard = 0xf2b02eff
	feathers := bent(1.3, -3, 30, 0, 34, 3, 30).plus(bent(1.3, 2, 26, 5, 30, 8, 26).paired())
	cloth := []toyPiece{flat(ellipse(0, 30, 18, 18), 0xeaf6ffff), flat(feathers, denim)}
	cloth = append(cloth, sewn(polygon(15, 14, 34, 14, 34, 58, 8, 63, 0, 57, 0, 41).paired(), mustard)...)
	return outfit{cloth: append(cloth, flat(circle(4, 45, 1.9).plus(circle(4, 52, 1.9), bent(1.3, 4, 45, 12, 52, 19, 43)), WoodDark))}
}

func bellCollar(d design) outfit {
	stripes := tapered(22, 40, 2.4, 14, 41, 0.8).plus(tapered(22, 49, 2.4, 15, 49, 0.8)).paired()
	return outfit{
		[]toyPiece{flat(stripes, 0x8566e0ff), d.tummy()},
		[]toyPiece{collar(Berry), moulded(circle(0, 33.5, 5), Gold, inked(stroke(1.4, 0, 34.5, 0, 39)))},
	}
}

func dungarees(design) outfit {
	bib := box(-14, 33, 28, 30, 3).plus(box(-32, 47, 64, 26, 0), stroke(6, 11, 35, 17, 14).paired())
	return outfit{cloth: append(sewn(bib, denim),
		flat(circle(10, 37, 2.3).paired(), Gold), flat(box(-6, 42, 12, 9, 3).outline(1.1), White.Alpha(0.7)))}
}

func frock(design) outfit {
	cloth := append(sewn(box(-30, 10, 60, 47, 0), 0xff6fa5ff), flat(hoop(3, 52).plus(circle(0, 39, 1.7), circle(0, 45, 1.7)), White))
	return outfit{cloth, []toyPiece{moulded(tiltedOval(8.5, 27, 9.5, 6, -16).paired(), White)}}
}

func sailorCollar(d design) outfit {
	lapels := polygon(0, 35, 21, 27, 16, 18, 0, 24).grown(1.5).paired()
	return outfit{[]toyPiece{d.tummy()}, []toyPiece{
		moulded(tiltedOval(3.5, 40, 3.2, 6, -24).paired(), Berry),
		moulded(lapels, denim, flat(stroke(1.3, 0, 32, 19, 24.5).paired(), White)),
	}}
}

func hoodie(d design) outfit {
	strings := stroke(1.8, 6, 30, 7, 40).plus(circle(7, 41, 1.9)).paired()
	pocket := polygon(-10, 49, 10, 49, 15, 59, -15, 59).grown(1)
	return outfit{
		append(sewn(pocket, d.color.Mix(Green, 0.3)), flat(strings, Green)),
		[]toyPiece{moulded(bent(9, -24, 20, 0, 36, 24, 20), d.color.Mix(Green, 0.3))},
	}
}

func ruff(d design) outfit {
	frill := circle(0, 29, 6).plus(circle(10, 27.5, 6).paired(), circle(19, 23, 6).paired())
	return outfit{
		[]toyPiece{d.tummy(), flat(circle(0, 41, 3).plus(circle(0, 51, 3)), Berry)},
		[]toyPiece{moulded(frill, Gold, flat(stroke(4, 9, 20, 11, 34).paired(), Berry))},
	}
}

func napkin(d design) outfit {
	across, down := stroke(3.4, -20, 30, 20, 30).plus(stroke(3.4, -20, 37, 20, 37)), stroke(3.4, 3.5, 20, 3.5, 46).plus(stroke(3.4, 10.5, 20, 10.5, 46))
	cloth := polygon(-18, 21, 18, 21, 13, 37, 0, 43, -13, 37).grown(1.5)
	return outfit{[]toyPiece{d.tummy()}, []toyPiece{moulded(cloth, White, flat(across, denim.Alpha(0.5)), flat(down.paired(), denim.Alpha(0.5)))}}
}

func sash(d design) outfit {
	cloth := append([]toyPiece{d.tummy()}, sewn(stroke(9, 22, 26, -24, 58), Purple)...)
	return outfit{cloth, []toyPiece{moulded(star(40.5, 6.4, 3.4, 5).grown(1), Gold)}}
}

func scarf(design) outfit {
	const wool = 0xff6b6bff
	return outfit{[]toyPiece{flat(ellipse(0, 46, 15, 20), White)}, []toyPiece{
		moulded(polygon(7, 28, 15, 26, 19, 43, 10, 45).grown(1), wool, flat(stroke(2.6, 6, 40, 22, 37), toyCream)),
		moulded(bent(9, -19, 22, 0, 33, 19, 22), wool, flat(stroke(2.8, 5, 20, 6, 34).plus(stroke(2.8, 14, 18, 16, 32)).paired(), toyCream)),
	}}
}

func pinafore(design) outfit {
	apron := box(-11, 31, 22, 20, 4).plus(box(-24, 44, 48, 16, 0), stroke(4, 9, 33, 13, 16).paired())
	dots := circle(0, 37, 2).plus(circle(6, 43, 2).paired(), circle(0, 49, 2), circle(13, 50, 2).paired(), circle(7, 55, 2).paired())
	return outfit{cloth: append(sewn(apron, Berry), flat(dots, White))}
}

func footballShirt(design) outfit {
	stripes := stroke(5.5, 0, 10, 0, 55).plus(stroke(5.5, 12, 10, 12, 55).paired())
	cloth := append(sewn(box(-30, 10, 60, 47, 0), White), flat(stripes.within(box(-30, 10, 60, 46, 0)), Red))
	return outfit{cloth, []toyPiece{collar(navy, flat(circle(0, 27, 1.3).plus(circle(8, 26, 1.3).paired()), Gold))}}
}

func cowbell(design) outfit {
	patches := ellipse(24, 38, 11, 9).plus(ellipse(-22, 52, 12, 10), circle(12, 60, 6))
	bell := polygon(-3.6, 32, 3.6, 32, 6.4, 42, -6.4, 42).grown(1.5)
	return outfit{[]toyPiece{flat(patches, 0x8a7490ff)}, []toyPiece{moulded(bell, Gold), moulded(bent(6, -19, 23, 0, 35, 19, 23), Green)}}
}

func braces(design) outfit {
	cloth := []toyPiece{flat(hoop(3.4, 30).plus(hoop(3.4, 38), hoop(3.4, 46)), White)}
	return outfit{cloth: append(cloth, sewn(box(-30, 53, 60, 20, 0).plus(stroke(4.4, 9, 54, 11, 14).paired()), navy)...)}
}

func knit(design) outfit {
	zigzag := stroke(3, 0, 42, 5, 37, 10, 42, 15, 37, 20, 42, 25, 37).paired()
	return outfit{[]toyPiece{flat(zigzag, White), flat(zigzag.placed(0, 9, 1), Gold)}, []toyPiece{collar(Gold)}}
}

func beads(d design) outfit {
	var pearls []toyPiece
	for _, x := range []float64{18, 12.5, 6.4, 0} {
		pearls = append(pearls, moulded(circle(x, 40-x*x/36, 3.6).paired(), Berry))
	}
	return outfit{[]toyPiece{flat(hoop(2, 49).plus(hoop(2, 55)), d.color.Mix(Green, 0.5))}, pearls}
}

func necktie(design) outfit {
	spots := circle(15, 38, 4.4).plus(circle(-15, 43, 5), circle(12, 53, 5), circle(-7, 58, 4))
	tie := polygon(-2, 29, 2, 29, 5, 41, 0, 46, -5, 41).grown(1)
	return outfit{[]toyPiece{flat(spots, 0xc0702eff)}, []toyPiece{
		moulded(tie, denim, flat(stroke(1.6, -6, 41, 6, 35), White)),
		moulded(polygon(0, 26, 14, 21, 10, 32).grown(1.2).paired(), White),
	}}
}

func starryDress(design) outfit {
	stars := star(0, 3, 1.4, 5).placed(11, 50, 1).paired().plus(star(39, 7, 3.2, 5))
	return outfit{cloth: []toyPiece{flat(hoop(7, 58), 0x7fd4ffff), flat(stars.grown(0.5), Gold.Mix(White, 0.4))}}
}
