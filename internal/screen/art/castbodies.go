package art

import "lcr/internal/night/cast"

// build is a character's body and bearing.
type build struct {
	// girth is half the width of the trunk.
	girth   float64
	clothes func(d design) outfit
	// tail is nil if none shows from the front.
	tail   func(fur Color) []toyPiece
	paws   pawKind
	eyes   eyeKind
	manner manner
}

// The girths.
const slim, plump, stout = 20, 23, 28

func buildOf(who cast.Character) build {
	switch who {
	case cast.Frog:
		return build{stout, bowTie, nil, toes, plainEyes, sprawls}
	case cast.Owl:
		return build{stout, waistcoat, nil, wings, plainEyes, foldsPaws}
	case cast.Cat:
		return build{slim, bellCollar, curledTail, toes, lashes, propsChin}
	case cast.Bear:
		return build{stout, dungarees, nil, toes, brows, sitsUp}
	case cast.Rabbit:
		return build{slim, frock, nil, toes, lashes, foldsPaws}
	case cast.Chick:
		return build{slim, sailorCollar, nil, wings, plainEyes, sprawls}
	case cast.Panda:
		return build{stout, hoodie, nil, toes, plainEyes, propsChin}
	case cast.Elephant:
		return build{stout, ruff, nil, toes, brows, sitsUp}
	case cast.Pig:
		return build{stout, napkin, corkscrewTail, hooves, plainEyes, foldsPaws}
	case cast.Lion:
		return build{plump, sash, tuftedTail, toes, brows, sprawls}
	case cast.Penguin:
		return build{plump, scarf, nil, wings, plainEyes, sitsUp}
	case cast.Mouse:
		return build{slim, pinafore, thinTail, toes, lashes, foldsPaws}
	case cast.Dog:
		return build{plump, footballShirt, waggingTail, toes, brows, sitsUp}
	case cast.Cow:
		return build{stout, cowbell, tuftedTail, hooves, lashes, sprawls}
	case cast.Monkey:
		return build{slim, braces, curledTail, toes, brows, propsChin}
	case cast.Koala:
		return build{plump, knit, nil, toes, plainEyes, propsChin}
	case cast.Sheep:
		return build{stout, beads, nil, hooves, lashes, sitsUp}
	case cast.Giraffe:
		return build{slim, necktie, tuftedTail, hooves, lashes, foldsPaws}
	case cast.Unicorn:
		return build{slim, starryDress, rainbowTail, hooves, lashes, sprawls}
	default:
		return build{slim, neckerchief, brush, toes, brows, sprawls}
	}
}

func trunk(girth float64) shape { return ellipse(0, 41, girth, 27) }

// bodyOf ends at the waist.
func bodyOf(who cast.Character) []toyPiece {
	return dressed(who, trunk(buildOf(who).girth).within(box(-30, 10, 60, 38, 9)))
}

// wholeBodyOf ends at the hips.
func wholeBodyOf(who cast.Character) []toyPiece {
	girth := buildOf(who).girth
	return dressed(who, ellipse(0, 36, 0.86*girth, 21).melted(ellipse(0, 45, 0.93*girth, 15), 2))
}

func dressed(who cast.Character, trunk shape) []toyPiece {
	d := designOf(who)
	worn := buildOf(who).clothes(d)
	chinShadow := misted(ellipse(0, 19, 26, 8), toyShadow|0x50, 3)
	return append([]toyPiece{moulded(trunk, d.color, append(worn.cloth, chinShadow)...)}, worn.over...)
}

// Tails rise on the left, as a bot's key is on the right.

func brush(fur Color) []toyPiece {
	tail := tapered(-16, 48, 5, -35, 33, 10.5).melted(tapered(-35, 33, 10.5, -43, 13, 1.5), 2)
	return []toyPiece{moulded(tail, fur, flat(polygon(-52, 27, -42, 29, -38, 24, -33, 27, -24, 20, -44, 4), toyCream))}
}

func curledTail(fur Color) []toyPiece {
	tail := bent(6.5, -16, 48, -40, 46, -36, 28).plus(bent(6.5, -36, 28, -33, 13, -44, 15))
	return []toyPiece{moulded(tail, fur, flat(circle(-44, 15, 6), fur.Mix(White, 0.7)))}
}

func thinTail(Color) []toyPiece {
	return []toyPiece{moulded(bent(4.4, -16, 47, -44, 44, -38, 28).plus(bent(4.4, -38, 28, -35, 20, -44, 16)), toyPink)}
}

func corkscrewTail(fur Color) []toyPiece {
	return []toyPiece{moulded(bent(5, -24, 42, -42, 42, -45, 27).plus(circle(-37, 34, 5).outline(5)), fur)}
}

func tuftedTail(fur Color) []toyPiece {
	return []toyPiece{
		moulded(bent(5, -16, 48, -40, 46, -40, 27), fur),
		moulded(tapered(-40, 26, 5.4, -43, 15, 1), fur.Mix(0x7a2a1aff, 0.65)),
	}
}

func waggingTail(fur Color) []toyPiece {
	tail := tapered(-18, 46, 5, -34, 37, 5.4).melted(tapered(-34, 37, 5.4, -41, 21, 2), 1)
	return []toyPiece{moulded(tail, fur.Mix(0x9a5a38ff, 0.7), flat(circle(-42, 21, 8), toyCream))}
}

func rainbowTail(Color) []toyPiece {
	tail := tapered(-16, 42, 4, -32, 30, 8.5).melted(tapered(-35, 32, 8.5, -44, 47, 1.5), 3)
	return []toyPiece{moulded(tail, 0x7fd4ffff,
		flat(bent(5, -16, 38, -40, 10, -47, 46), toyPink), flat(bent(4, -16, 45, -34, 28, -41, 50), Gold))}
}
