package rules

import (
	"strconv"
	"strings"
)

// Names are the players' names by seat, as they are shown.
type Names []string

// Of is the name at a seat. A blank one reads "Player 2".
func (n Names) Of(seat Seat) string {
	i := seat.Index()
	if i >= 0 && i < len(n) && strings.TrimSpace(n[i]) != "" {
		return n[i]
	}
	return "Player " + strconv.Itoa(int(seat))
}

// Count writes "1 chip" or "3 chips".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// List writes "a, b and c", with the given last word.
func List(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// All lists the names as Of gives them.
func (n Names) All() []string {
	all := make([]string, len(n))
	for i := range all {
		all[i] = n.Of(SeatAt(i))
	}
	return all
}
