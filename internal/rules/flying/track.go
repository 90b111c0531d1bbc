// Package flying is Flying Chess, a race over 100 squares.
package flying

import "lcr/internal/text/lang"

// The ends of the track, and how far a mine, a bomb or a tunnel throws a plane.
const (
	Start  = 1
	Finish = 100
	Throw  = 6
)

// Kind is what a square does to a plane that lands on it.
type Kind string

// The kinds of square.
const (
	Plain  Kind = ""
	Wheel  Kind = "lucky wheel"
	Mine   Kind = "mine"
	Pause  Kind = "pause"
	Tunnel Kind = "time tunnel"
)

// Special lists the kinds that do something, as a legend does.
func Special() []Kind { return []Kind{Wheel, Mine, Pause, Tunnel} }

// KindOf is the kind of a square.
func KindOf(square int) Kind {
	switch square {
	case 7, 24, 41, 56, 70, 84, 99:
		return Wheel
	case 6, 14, 18, 34, 39, 51, 65, 81, 95:
		return Mine
	case 10, 28, 61, 94:
		return Pause
	case 21, 26, 46, 64, 73, 89, 91:
		return Tunnel
	default:
		return Plain
	}
}

// Effect says in a few words what a kind of square does.
func (k Kind) Effect() lang.Text {
	return map[Kind]lang.Text{Wheel: "swap or bomb", Mine: "back 6", Pause: "miss a turn", Tunnel: "forward 6"}[k]
}

// Title names a special square.
func (k Kind) Title() lang.Text {
	return map[Kind]lang.Text{Wheel: "Lucky wheel", Mine: "Mine", Pause: "Pause (a square)", Tunnel: "Time tunnel"}[k]
}
