package art

import "math"

// Sign is a small white picture on a button or a label, to be tinted.
type Sign int

// The signs.
const (
	NoSign Sign = iota
	SignPause
	SignPlay
	SignSound
	SignMuted
	SignPlus
	SignMinus
	SignPrevious
	SignNext
	SignPodium
	SignArrow
	SignPerson
	SignBot
	SignSpeed
	SignRepeat
	SignCross
	SignCheck
	SignDown
	SignGlobe
	SignMenu
	SignGear
	SignHelp
	SignClock
	SignHome
	SignChart
	SignDoor
	SignPhone
	SignMusic
	SignBin
	SignFullScreen
	SignLetters
	SignDots
	SignPrinter
	SignVoice
)

// Sprite is the sign's picture.
func (s Sign) Sprite() Sprite {
	return Sprite{Key{"sign", int(s)}, func(p *picture, sign int) { p.fill(signs()[Sign(sign)](), White) }}
}

// Emblem is the sign in ivory, with a dark edge.
func (s Sign) Emblem() Sprite {
	return Sprite{Key{"emblem", int(s)}, func(p *picture, sign int) {
		shape := signs()[Sign(sign)]().placed(0, -1, 0.86)
		p.fill(shape.grown(5.5).placed(0, 1.5, 1), Ink)
		p.fill(shape, Ivory)
	}}
}

func signs() map[Sign]func() shape {
	speaker := func() shape { return polygon(-42, -13, -25, -13, -3, -32, -3, 32, -25, 13, -42, 13).grown(3) }
	cross := func() shape { return stroke(14, -28, -28, 28, 28).plus(stroke(14, -28, 28, 28, -28)) }
	play := func() shape { return polygon(-24, -33, 34, 0, -24, 33).grown(4) }
	return map[Sign]func() shape{
		SignPause: func() shape { return box(-30, -36, 22, 72, 5).around(2) },
		SignPlay:  play,
		SignSound: func() shape {
			waves := circle(0, 0, 24).outline(8).plus(circle(0, 0, 42).outline(8))
			return speaker().plus(waves.within(polygon(4, 0, 60, -60, 60, 60)))
		},
		SignMuted:    func() shape { return speaker().plus(cross().placed(29, 0, 0.55)) },
		SignPlus:     func() shape { return stroke(14, -32, 0, 32, 0).plus(stroke(14, 0, -32, 0, 32)) },
		SignMinus:    func() shape { return stroke(14, -32, 0, 32, 0) },
		SignPrevious: func() shape { return stroke(14, 14, -32, -18, 0, 14, 32) },
		SignNext:     func() shape { return stroke(14, -14, -32, 18, 0, -14, 32) },
		SignArrow:    func() shape { return stroke(17, -36, 0, 10, 0).plus(polygon(4, -30, 43, 0, 4, 30).grown(3)) },
		SignPrinter: func() shape {
			body := box(-45, -16, 90, 42, 9).minus(box(-26, 6, 52, 40, 0))
			return body.plus(box(-26, -42, 52, 20, 3), box(-20, 12, 40, 31, 3))
		},
		SignPodium: func() shape {
			return box(-14, -36, 28, 72, 4).plus(box(-46, -10, 27, 46, 4), box(19, 6, 27, 30, 4))
		},
		SignPerson: func() shape {
			return circle(0, -22, 20).plus(ellipse(0, 40, 38, 36).within(box(-40, 0, 80, 42, 4)))
		},
		SignBot: func() shape {
			head := box(-36, -20, 72, 58, 14).plus(stroke(7, 0, -20, 0, -36), circle(0, -38, 8), box(-47, -2, 94, 20, 5))
			return head.minus(circle(-15, 3, 8).plus(circle(15, 3, 8), stroke(6, -12, 24, 12, 24)))
		},
		SignSpeed: func() shape { return play().placed(-23, 0, 0.74).plus(play().placed(20, 0, 0.74)) },
		SignRepeat: func() shape {
			arc := circle(0, 0, 32).outline(13).minus(polygon(0, 0, 60, -34, 60, 18))
			return arc.plus(polygon(-15, -16, 15, -16, 0, 6).grown(3).turned(-math.Pi/6).placed(33, -8, 1))
		},
		SignGlobe: func() shape {
			parallels := stroke(7, -38, -14, 38, -14).plus(stroke(7, -38, 14, 38, 14))
			return circle(0, 0, 43).outline(9).plus(ellipse(0, 0, 19, 43).outline(7), parallels)
		},
		SignMenu: func() shape {
			return stroke(13, -34, -26, 34, -26).plus(stroke(13, -34, 0, 34, 0), stroke(13, -34, 26, 34, 26))
		},
		SignGear: func() shape { return circle(0, 0, 33).plus(box(-10, -46, 20, 24, 5).around(8)).minus(circle(0, 0, 14)) },
		SignHelp: func() shape {
			hook := circle(0, -19, 20).outline(14).minus(box(-40, -17, 40, 40, 0))
			return hook.plus(stroke(14, 0, 1, 0, 12), circle(0, 36, 9))
		},
		SignClock: func() shape { return circle(0, 0, 41).outline(10).plus(stroke(10, 0, -22, 0, 2, 17, 13)) },
		SignHome: func() shape {
			return polygon(0, -40, 42, 0, 29, 0, 29, 36, -29, 36, -29, 0, -42, 0).grown(4).minus(box(-10, 10, 20, 40, 5))
		},
		SignChart: func() shape { return box(-42, 4, 22, 36, 5).plus(box(-11, -40, 22, 80, 5), box(20, -16, 22, 56, 5)) },
		SignDoor: func() shape {
			return stroke(11, 0, -38, -34, -38, -34, 38, 0, 38).plus(stroke(11, -6, 0, 38, 0), stroke(11, 21, -19, 40, 0, 21, 19))
		},
		SignPhone: func() shape { return box(-24, -41, 48, 82, 9).outline(10).plus(stroke(8, -6, 26, 6, 26)) },
		SignMusic: func() shape {
			return stroke(10, -13, 26, -13, -28, 33, -38, 33, 16).plus(circle(-25, 28, 16), circle(21, 18, 16))
		},
		SignBin: func() shape {
			return polygon(-26, -12, 26, -12, 21, 39, -21, 39).grown(3).plus(stroke(10, -34, -27, 34, -27), box(-12, -43, 24, 16, 5))
		},
		SignFullScreen: func() shape { return stroke(12, -36, -14, -36, -36, -14, -36).around(4) },
		SignLetters:    func() shape { return stroke(13, -32, 36, 0, -36, 32, 36).plus(stroke(12, -18, 14, 18, 14)) },
		SignDots:       func() shape { return circle(-32, 0, 11).plus(circle(0, 0, 11), circle(32, 0, 11)) },
		SignVoice:      func() shape { return box(-42, -36, 84, 58, 20).plus(polygon(-24, 16, 4, 16, -28, 42)) },
		SignCross:      cross,
		SignDown:       func() shape { return stroke(20, -32, -14, 0, 20, 32, -14) },
		SignCheck:      func() shape { return stroke(15, -32, 2, -10, 26, 33, -26) },
	}
}

// Numeral is a white digit, to be tinted.
func Numeral(digit byte) Sprite {
	return Sprite{Key{"numeral", int(digit)}, func(p *picture, digit int) {
		p.letter(string(rune(digit)), 0, 0, 80, White)
	}}
}
