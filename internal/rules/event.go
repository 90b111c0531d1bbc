package rules

import "cmp"

// EventKind names what happened. Each game adds kinds of its own.
type EventKind string

// The kinds of event that games share.
const (
	// Rolled: Seat threw Dice.
	Rolled EventKind = "rolled"
	// Won: Seat won the game. A shared win has one for each winner.
	Won EventKind = "won"
)

// Event says one thing that happened. It carries the resulting counts, so
// that no screen has to work out a rule again.
type Event struct {
	// N numbers the events of a game from 1. The table sets it.
	N    int       `json:"n"`
	Kind EventKind `json:"kind"`
	// Seat is who it happened to, and Other the second seat involved.
	Seat  Seat `json:"seat,omitempty"`
	Other Seat `json:"other,omitempty"`
	// Member is who of Seat's crew made the move, from 1. The table sets it.
	Member int `json:"member,omitempty"`
	// Count, OtherCount and Number mean something else for each kind, so they
	// are read through the Event type of the game's own package.
	Count      int `json:"count"`
	OtherCount int `json:"otherCount"`
	// Dice has one character for each die thrown.
	Dice   Move `json:"dice,omitempty"`
	Number int  `json:"number,omitempty"`
	// Text is the event as a sentence. It is empty for a detail that an
	// earlier sentence has covered.
	Text string `json:"text,omitempty"`
	// Caption, if there is one, says the same for a screen, in fewer and plainer words.
	Caption string `json:"caption,omitempty"`
	// Ms is how long the event takes to show at normal speed, in milliseconds. The table sets it in a game of turns.
	Ms int `json:"ms,omitempty"`
}

// OnScreen is the sentence that a screen shows for the event.
func (e Event) OnScreen() string { return cmp.Or(e.Caption, e.Text) }

// SeatsOf lists the seat of each event of a kind.
func SeatsOf(events []Event, kind EventKind) (seats []Seat) {
	for _, e := range events {
		if e.Kind == kind {
			seats = append(seats, e.Seat)
		}
	}
	return seats
}

// Pacer says how long the events of one game take to show.
type Pacer interface {
	// Pace sets the Ms of the next move's events. The view is from before that move.
	Pace(events []Event, before View)
}
