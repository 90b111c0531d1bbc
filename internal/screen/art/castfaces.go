package art

// Faces are shared by all characters. Eyes are drawn about the point between them, and a mouth about its top.

const (
	eyeX               = 12.3
	mouthDark    Color = 0x6a1838ff
	mouthTongue  Color = 0xff7a94ff
	beakOrange   Color = 0xff9a2eff
	featureWidth       = 2.1
)

func eyeWhites(rx, ry float64) []toyPiece {
	white := ellipse(eyeX, 0, rx, ry).paired()
	return []toyPiece{inked(white.grown(1.3)), flat(white, White)}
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
	default:
		return eyeWhites(6.4, 7.2)
	}
}

// pupils are none if the mood shuts the eyes.
func pupils(mood Mood) []toyPiece {
	size := pupilSize(mood)
	if size == 0 {
		return nil
	}
	var both []toyPiece
	for _, x := range []float64{-eyeX + 0.5, eyeX - 0.5} {
		both = append(both,
			flat(ellipse(x, 0, size, size*1.12), Ink),
			flat(circle(x-size*0.32, -size*0.42, size*0.36).plus(circle(x+size*0.38, size*0.45, size*0.16)), White))
	}
	return both
}

func pupilSize(mood Mood) float64 {
	switch mood {
	case Idle:
		return 4.6
	case Hopeful:
		return 5.5
	case Sweating:
		return 3.1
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
		return openMouth(ellipse(0, 0, 6.4*wide, 7.6).within(box(-20, 1, 40, 10, 0)).grown(0.9), 4.2)
	case Wincing:
		teeth := box(-6.5*wide, 0.6, 13*wide, 5.4, 2.6)
		gaps := stroke(0.9, 2.2*wide, 0, 2.2*wide, 7).paired()
		return []toyPiece{flat(teeth, White, inked(gaps)), inked(teeth.outline(1.6))}
	case Sweating:
		return line(stroke(1.8, 0, 2, 2.2*wide, 4, 4.4*wide, 2.2, 6.4*wide, 4.2).paired())
	case Asleep:
		return line(bent(1.8, -2.6*wide, 2, 0, 4.2, 2.6*wide, 2))
	default:
		return line(bent(featureWidth, -5.5*wide, 1, 0, 7, 5.5*wide, 1))
	}
}

func beak(mood Mood) []toyPiece {
	gape := [...]float64{Hopeful: 3.5, Delighted: 6.5, Wincing: 0, Sweating: 2, Asleep: 0}[mood]
	upper := polygon(-5, 0, 0, -2, 5, 0, 0, 4).grown(1.4)
	lower := polygon(-4, 1, 4, 1, 0, 5.5+gape).grown(1.6 + gape/8)
	return []toyPiece{
		inked(lower.grown(1.4)), flat(lower, 0xe8731fff, flat(lower.grown(-1.7), mouthDark)),
		inked(upper.grown(1.4)), flat(upper, beakOrange, flat(ellipse(-1.5, -0.6, 2, 0.9), White.Alpha(0.55))),
	}
}

func sweatDrop() []toyPiece {
	drop := tapered(0, 2, 4.2, 0, -7, 0.4)
	return []toyPiece{inked(drop.grown(1.4)), flat(drop, 0xa8e6ffff, flat(ellipse(-1.4, 2, 1, 1.8), White))}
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
