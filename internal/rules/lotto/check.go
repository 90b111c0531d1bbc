package lotto

import (
	"cmp"
	"errors"

	"lcr/internal/rules"
)

// CheckGrid says why a grid is not a Lotto card.
func CheckGrid(grid rules.Grid) error { return checkGrid(grid) }

// Check says why a position, or the events that led to it, cannot be Lotto's.
func (v *View) Check(events []rules.Event) error {
	err := cmp.Or(
		rules.InRange("the piece on offer", v.Piece, 0, Pieces),
		rules.InRange("the seat that took the piece", int(v.TakenBy), 0, len(v.Seats)),
		checkPieces(v.Recent, Pieces))
	for _, seat := range v.Seats {
		err = cmp.Or(err, checkPieces(seat.Marked, boxes))
	}
	if v.Family() {
		err = cmp.Or(err, v.checkFamily())
	}
	for _, e := range events {
		err = cmp.Or(err, Event(e).check(len(v.Seats)))
	}
	return err
}

func (v *View) checkFamily() error {
	err := cmp.Or(
		checkPieces(v.Called, Pieces),
		rules.InRange("the count of calls", v.Call, len(v.Called), len(v.Called)),
		rules.CheckSeats("a seat with the first line", v.FirstLine, len(v.Seats)))
	for _, seat := range v.Seats {
		err = cmp.Or(err, checkGrid(seat.Grid), rules.InRange("the count of numbers to go", seat.ToGo, 0, boxes))
	}
	return err
}

// CheckOptions says why a view is not one of a game with some options.
func (v *View) CheckOptions(options rules.Options) error {
	if v.Goal != Goal(options.Word(GoalKey)) {
		return errors.New("the view is not of the table's rules")
	}
	return nil
}

func checkPiece(piece int) error { return rules.InRange("a piece", piece, 1, Pieces) }

func checkPieces(pieces []int, most int) error {
	err := rules.InRange("the length of a list of pieces", len(pieces), 0, most)
	for _, piece := range pieces {
		err = cmp.Or(err, checkPiece(piece))
	}
	return err
}

func (e Event) check(seats int) error {
	claim := cmp.Or(rules.InRange("an event's seat", int(e.Seat), 1, seats), checkPiece(e.Piece()))
	switch e.Kind {
	case Called:
		return checkPiece(e.Piece())
	case Took, Marked, Beaten, Needless, Repeated:
		return claim
	case Lined:
		return cmp.Or(claim, rules.InRange("a line", e.Line(), 1, Lines))
	case Erred:
		return cmp.Or(claim, rules.InRange("a lost piece", e.LostPiece(), 0, Pieces))
	default:
		return nil
	}
}
