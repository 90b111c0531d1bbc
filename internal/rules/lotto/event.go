package lotto

import "lcr/internal/rules"

// The events of Lotto, besides rules.Won.
const (
	// Joined and Left: Seat entered or left the game.
	Joined rules.EventKind = "joined"
	Left   rules.EventKind = "left"
	// Called: a piece is on offer.
	Called rules.EventKind = "called"
	// Took: Seat won the piece.
	Took rules.EventKind = "took"
	// Marked: under the family rule, the call filled a box of Seat's.
	Marked rules.EventKind = "marked"
	// Lined: Seat's piece filled a line. Under the family rule only the game's first lines are told.
	Lined rules.EventKind = "lined"
	// Beaten: Seat needed the piece, but Other was faster.
	Beaten rules.EventKind = "beaten"
	// Needless: Seat claimed a piece that they have already.
	Needless rules.EventKind = "needless"
	// Erred: Seat claimed a piece that is not on their grid.
	Erred rules.EventKind = "erred"
	// Repeated: Seat claimed a second time on one call, which changes nothing.
	Repeated rules.EventKind = "repeated"
)

// Event names what the numbers of an event mean in Lotto.
type Event rules.Event

// Piece is the one that was called or claimed.
func (e Event) Piece() int { return e.Number }

// Score is Seat's afterwards.
func (e Event) Score() int { return e.Count }

// Call is which call a Called is, counted from 1.
func (e Event) Call() int { return e.Count }

// Line is the one that Lined filled, counted from 1.
func (e Event) Line() int { return e.OtherCount }

// LostPiece is the one that Erred cost Seat, or zero if they had none to lose.
func (e Event) LostPiece() int { return e.OtherCount }

// ChangesGrid reports whether a claim filled or emptied a box.
func (e Event) ChangesGrid() bool { return e.Kind == Took || e.Kind == Erred && e.LostPiece() != 0 }
