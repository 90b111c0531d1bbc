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

// OfAll lists the names at some seats.
func (n Names) OfAll(seats []Seat) []string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = n.Of(seat)
	}
	return names
}

// All lists the names as Of gives them.
func (n Names) All() []string {
	all := make([]string, len(n))
	for i := range all {
		all[i] = n.Of(SeatAt(i))
	}
	return all
}
