package terminal

import (
	"fmt"
	"strings"

	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

const (
	// seatRows is how many seats are listed before a second column starts.
	seatRows  = lcr.MaxPlayers / 2
	seatWidth = 39
	maxStack  = 8
)

func drawLCR(view *lcr.View, ink ink, l lang.Language) []string {
	nameWidth := 0
	for _, seat := range view.Seats {
		nameWidth = max(nameWidth, width(seat.Name))
	}
	rows := len(view.Seats)
	if rows > seatRows {
		rows = (rows + 1) / 2
		nameWidth = min(nameWidth, names.Max)
	}
	lines := make([]string, rows)
	for i, seat := range view.Seats {
		line := pointer(view.Status, rules.SeatAt(i)) + fit(seat.Name, nameWidth) + " " + drawHand(seat, ink, l)
		if i >= rows {
			line = pad(lines[i-rows], seatWidth) + line
		}
		lines[i%rows] = line
	}
	lines = append([]string{ink.paint(faint, l.Say("L passes down the list, R up the list, C to the pot.")), ""}, lines...)
	return append(lines, "", "  "+l.Say("Pot: %s", ink.paint(yellow, l.Say("%d chips", view.Pot))))
}

func drawHand(seat lcr.SeatView, ink ink, l lang.Language) string {
	count := fmt.Sprintf("%4d ", seat.Chips)
	switch {
	case seat.Out:
		return ink.paint(faint, " "+l.Say("out (of the game)"))
	case seat.Passes > 0:
		return count + ink.paint(red, l.Say("passed once"))
	case seat.Chips > maxStack:
		return count + ink.paint(yellow, strings.Repeat("o", maxStack)+"+")
	default:
		return count + ink.paint(yellow, strings.Repeat("o", seat.Chips))
	}
}

// tellChips says what the picture would show, as the moves alone leave a listener to do the sums.
func tellChips(view *lcr.View, l lang.Language) string {
	var hands []string
	for _, seat := range view.Seats {
		if !seat.Out {
			hands = append(hands, l.Say("%s has %d", seat.Name, seat.Chips))
		}
	}
	return l.Say("%s and the pot %d.", lang.Commas(hands), view.Pot)
}
