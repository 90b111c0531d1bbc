package art

// Faces are shared by all characters. Eyes are drawn about the point between them, and a mouth about its top.

const (
	eyeX               = 12.3
	mouthDark    Color = 0x6a1838ff
	mouthTongue  Color = 0xff7a94ff
	beakOrange   Color = 0xff9a2eff
	tearBlue     Color = 0xa8e6ffff
	featureWidth       = 2.1
)

func eyeWhites(rx, ry float64) []toyPiece {
	white := ellipse(eyeX, 0, rx, ry).paired()
	return []toyPiece{
		inked(white.grown(1.2).placed(0, -0.5, 1)), flat(white, 0xd9cfeeff, flat(white.placed(0, 1.8, 1), White)),
	}
}

// frown is eyes under lids that slope down to the nose.
func frown() []toyPiece {
	lids := polygon(3, -1.2, 22, -8.4, 22, -12, 3, -12).paired()
	white := ellipse(eyeX, 0.8, 7, 7).paired().minus(lids)
	return []toyPiece{inked(white.grown(1.2)), flat(white, White), inked(tapered(4.8, -2.6, 1.7, 20, -8.6, 1.1).paired())}
}

// weeping is shut eyes, from which tears stream.
func weeping() []toyPiece {
	tears := tapered(eyeX+2, 1, 2.6, eyeX+6, 17, 4).paired()
	return []toyPiece{
		flat(tears.grown(0.9), 0x2f7fd0ff), flat(tears, tearBlue, flat(stroke(1.3, eyeX+2, 5, eyeX+4.6, 16).paired(), White)),
		inked(bent(2.9, eyeX-6, -2, eyeX, 2.5, eyeX+6.5, 0.5).paired()), inked(bent(1.9, 5.5, -11.5, 10, -7, 17, -6.5).paired()),
	}
}

// eyeKind is what a character has round its eyes.
type eyeKind int

const (
	plainEyes eyeKind = iota
	lashes
	brows
)

// shownIn is plain in a mood that hides the kind, so that all share its sprite.
func (k eyeKind) shownIn(mood Mood) eyeKind {
	if pupilSize(mood) == 0 || k == brows && mood != Idle {
		return plainEyes
	}
	return k
}

func (k eyeKind) pieces(mood Mood) []toyPiece {
	switch k {
	case lashes:
		flicks := tapered(17.5, -4.5, 1.4, 22.5, -7.5, 0.5).plus(tapered(18.5, -1.5, 1.3, 23, -3, 0.5))
		return append([]toyPiece{inked(flicks.paired())}, eyes(mood)...)
	case brows: // One is cocked.
		return append(eyes(mood), inked(bent(2.3, -17, -10.5, -12, -12.6, -7.5, -10.8).plus(bent(2.3, 7.5, -12, 12, -15.6, 17.5, -12.4))))
	default:
		return eyes(mood)
	}
}

func eyes(mood Mood) []toyPiece {
	switch mood {
	case Hopeful:
		return append(eyeWhites(7, 8), inked(bent(1.6, 8, -12.5, 12, -14.5, 17, -11.5).paired()))
	case Delighted:
		return []toyPiece{inked(bent(2.8, eyeX-5.5, 2.5, eyeX, -7.5, eyeX+5.5, 2.5).paired())}
	case Wincing:
		return []toyPiece{inked(stroke(2.8, eyeX+5, -4.5, eyeX-4.5, 0, eyeX+5, 4).paired())}
	case Sweating:
		return append(eyeWhites(6.6, 7.4), inked(bent(1.9, 6, -13.5, 11, -9.8, 18, -9.8).paired()))
	case Asleep:
		return []toyPiece{inked(bent(2.5, eyeX-5.5, 0.5, eyeX, 7, eyeX+5.5, 0.5).paired())}
	case Determined:
		return frown()
	case Shocked:
		return append(eyeWhites(8, 9.2), inked(bent(1.7, 8, -13, 12.5, -16.5, 18, -12.5).paired()))
	case Crying:
		return weeping()
	default:
		return eyeWhites(6.6, 7.6)
	}
}

// pupils are none if the mood shuts the eyes.
func pupils(mood Mood) []toyPiece {
	size := pupilSize(mood)
	if size == 0 {
		return nil
	}
	var both []toyPiece
	y := 0.0
	if mood == Determined { // They are under the lids.
		y = 1.8
	}
	for _, x := range []float64{-eyeX + 0.5, eyeX - 0.5} {
		iris := ellipse(x, y+size*0.2, size*0.8, size*0.78).minus(circle(x, y-size*0.2, size*0.72))
		both = append(both,
			flat(ellipse(x, y, size, size*1.12), Ink), flat(iris, 0xa8602eff),
			flat(circle(x-size*0.32, y-size*0.42, size*0.36).plus(circle(x+size*0.42, y+size*0.3, size*0.15)), White))
	}
	return both
}

func pupilSize(mood Mood) float64 {
	switch mood {
	case Idle:
		return 5.4
	case Hopeful:
		return 5.9
	case Sweating:
		return 3.1
	case Determined:
		return 3.6
	case Shocked:
		return 2.1
	default:
		return 0
	}
}

func openMouth(s shape, tongueY float64) []toyPiece {
	return []toyPiece{flat(s, mouthDark, flat(circle(0, tongueY+5, 5), mouthTongue)), inked(s.outline(1.6))}
}

// mouth is as many times the usual width as given.
func mouth(mood Mood, wide float64) []toyPiece {
	line := func(s shape) []toyPiece { return []toyPiece{inked(s)} }
	switch mood {
	case Hopeful:
		return openMouth(ellipse(0, 3.2, 2.8*wide, 3.2), 3.6)
	case Delighted:
		return openMouth(ellipse(0, 0, 1.4+5.6*wide, 9).within(box(-20, 1, 40, 10, 0)).grown(0.9), 5)
	case Wincing:
		teeth := box(-6.5*wide, 0.6, 13*wide, 5.4, 2.6)
		gaps := stroke(0.9, 2.2*wide, 0, 2.2*wide, 7).paired()
		return []toyPiece{flat(teeth, White, inked(gaps)), inked(teeth.outline(1.6))}
	case Sweating:
		return line(stroke(1.8, 0, 2, 2.2*wide, 4, 4.4*wide, 2.2, 6.4*wide, 4.2).paired())
	case Determined:
		grin := polygon(-5*wide, 2.6, 6*wide, 0.4, 3.6*wide, 4.6, -2.6*wide, 5).grown(1.2)
		return []toyPiece{flat(grin, White), inked(grin.outline(1.6))}
	case Shocked:
		return openMouth(ellipse(0, 6, 3.4+wide, 6), 8)
	case Crying:
		return openMouth(ellipse(0, 8, 6*wide, 7.6).within(box(-20, 0, 40, 8.4, 0)).grown(1.2), 5)
	case Asleep:
		return line(bent(1.8, -2.6*wide, 2, 0, 4.2, 2.6*wide, 2))
	default:
		return line(bent(featureWidth, -5.5*wide, 1, 0, 7, 5.5*wide, 1))
	}
}

func beak(mood Mood) []toyPiece {
	gape := [Moods]float64{Hopeful: 3.5, Delighted: 6.5, Sweating: 2, Shocked: 7.5, Crying: 5.5}[mood]
	upper := polygon(-5, 0, 0, -2, 5, 0, 0, 4).grown(1.4)
	lower := polygon(-4, 1, 4, 1, 0, 5.5+gape).grown(1.6 + gape/8)
	return []toyPiece{
		inked(lower.grown(1.4)), flat(lower, 0xe8731fff, flat(lower.grown(-1.7), mouthDark)),
		inked(upper.grown(1.4)), flat(upper, beakOrange, flat(ellipse(-1.5, -0.6, 2, 0.9), White.Alpha(0.55))),
	}
}

func sweatDrop() []toyPiece {
	drop := tapered(0, 2, 4.2, 0, -7, 0.4)
	return []toyPiece{inked(drop.grown(1.4)), flat(drop, tearBlue, flat(ellipse(-1.4, 2, 1, 1.8), White))}
}

func snore() []toyPiece {
	z := stroke(2.2, -3, -3, 3, -3, -3, 3, 3, 3)
	both := z.placed(-4, 5, 0.8).plus(z.placed(4, -4, 1.1))
	return []toyPiece{inked(both.grown(1.3)), flat(both, toyCream)}
}

func windUpKey() []toyPiece {
	const brass = 0xffcf4aff
	bow := circle(8.4, -7.5, 7.6).melted(circle(8.4, 7.5, 7.6), 1).melted(box(-17, -3.6, 26, 7.2, 1), 1)
	holes := circle(8.6, -8, 2.6).plus(circle(8.6, 8, 2.6))
	return []toyPiece{
		moulded(bow, brass, misted(circle(3, -12, 4), White.Alpha(0.7), 3), inked(holes)),
	}
}
