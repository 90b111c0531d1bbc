package terminal

import (
	"fmt"
	"slices"
	"strings"

	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/text/lang"
)

// drawGrid lays a Lotto card out in its columns, on three new lines.
func drawGrid(grid rules.Grid) (text string) {
	for _, line := range grid {
		boxes := slices.Repeat([]string{" ."}, lotto.Columns)
		for _, number := range line {
			boxes[lotto.Column(number)] = fmt.Sprintf("%2d", number)
		}
		text += "\n  " + strings.Join(boxes, " ")
	}
	return text
}

// tellLostPiece gives the number that a wrong claim cost, if any. The event's
// sentence leaves it out for the sake of themes, which a terminal lacks.
func tellLostPiece(event rules.Event, l lang.Language) string {
	lost := lotto.Event(event).LostPiece()
	if event.Kind != lotto.Erred || lost == 0 {
		return ""
	}
	return l.Say("That was number %d.", lost)
}
