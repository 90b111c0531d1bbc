package start

import (
	"math"

	"lcr/internal/screen/geom"
)

// chairLayout places chairs from left to right along the far rim of the table.
// In a crowd every other one stands a step behind, as in a group photograph.
type chairLayout struct {
	table geom.Rect
	count int
	// step is from one chair to the next, width the room for a name, and size that of a figure.
	step, width, size float64
	staggered         bool
	// shift moves the row to the left, as it must be clear of the QR code.
	shift float64
}

const (
	// A name's tag hangs under its figure's paws.
	tagDrop, tagHeight = 12, 34
	// roomyName is the least width in which a name can be typed where it stands.
	roomyName = 150
	// cupRoom keeps the cup of a single row's first chair in the window.
	cupRoom = 56
)

// newChairLayout has one row unless its step would be under the closest. The figures are a size larger where the wall is roomy.
func newChairLayout(table geom.Rect, windowWidth float64, count int, closest float64, invited, roomy bool) chairLayout {
	span := min(windowWidth-24, 1340)
	l := chairLayout{table: table, count: count, step: min(215, (span-cupRoom)/float64(count))}
	// The largest figures are tall enough to reach the QR code.
	beside := span - codeWidth - cupRoom
	tall := l.step >= roomyName && (!invited || beside/float64(count) >= roomyName)
	if tall && invited {
		l.step = min(l.step, beside/float64(count))
		l.shift = max(0, l.step*float64(count)/2-(windowWidth/2-codeWidth-14))
	}
	if tall && !invited { // The people have the middle, rather than they and the empty chair.
		l.shift = -min(l.step, span-l.step*float64(count)) / 2
	}
	l.width = l.step
	if l.step < closest {
		l.staggered, l.step = true, span/float64(count+1)
		if invited {
			l.clearCode(windowWidth, span)
		}
		l.width = 2 * l.step
	}
	// There are few sizes, as each is baked.
	switch {
	case tall && l.step >= 180 && roomy:
		l.size = 162
	case tall:
		l.size = 148
	case !l.staggered && l.step >= 112:
		l.size = 108
	case !l.staggered || l.width >= 130 && roomy:
		l.size = 84
	default:
		l.size = 72
	}
	if roomy {
		l.size += 20
	}
	return l
}

// clearCode closes a crowd up to the left, until its second row ends before the QR code or its names have no more to give.
func (l *chairLayout) clearCode(windowWidth, span float64) {
	const leastStep, halfFigure = 50, 42
	room := (windowWidth+span)/2 - codeWidth - halfFigure
	stepsToLast := float64(l.count - l.count%2)
	step := min(l.step, max(leastStep, room/stepsToLast))
	l.step, l.shift = step, (l.step-step)*float64(l.count+1)/2
}

// rim is the point of the table's far edge at an x.
func (l chairLayout) rim(x float64) geom.Point {
	across := (x - l.table.Center().X) / (l.table.W / 2)
	return geom.Pt(x, l.table.Center().Y-l.table.H/2*math.Sqrt(1-across*across))
}

// rise is how far the second row is above the first.
func (l chairLayout) rise() float64 { return l.size + tagHeight - 4 }

// top is the height that the heads reach.
func (l chairLayout) top() float64 {
	if l.staggered {
		return l.table.Y - l.rise() - l.size
	}
	return l.table.Y - l.size
}

// base is where a chair's figure stands.
func (l chairLayout) base(chair int) geom.Point {
	at := l.rim(l.table.Center().X - l.shift + l.step*(float64(chair)-float64(l.count-1)/2))
	if l.staggered && chair%2 == 1 {
		at.Y -= l.rise()
	}
	return at
}

// nearest is the chair that is most nearly at an x.
func (l chairLayout) nearest(x float64) int {
	return max(0, int(math.Round((x-l.base(0).X)/l.step)))
}

func (l chairLayout) figure(base geom.Point) geom.Rect {
	return geom.R(base.X-l.size/2, base.Y-l.size, l.size, l.size)
}

// grip is the part of a chair that is clicked: its figure, clear of its own tag and of those behind.
func (l chairLayout) grip(chair int) geom.Rect {
	return l.figure(l.base(chair)).Pad(max(0, (l.size-l.width)/2+1), 14)
}

func (l chairLayout) tag(base geom.Point) geom.Rect {
	return geom.R(base.X-l.width/2+1, base.Y+tagDrop*min(1, l.size/148), l.width-2, tagHeight)
}

// nameSpot is the part of a chair's tag that is clicked.
func (l chairLayout) nameSpot(chair int) geom.Rect { return l.tag(l.base(chair)).Pad(0, 4) }
