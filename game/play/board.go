package play

import (
	"lcr/game/stage"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/screen/geom"
	"lcr/internal/text/lang"
	"lcr/render"
)

// Board is one game's picture of a table. It does not know who moved: a
// person, a bot, a replay and a server all feed it events.
type Board interface {
	// Reset shows a position at once, and forgets the last roll.
	Reset(view rules.View)
	// Animate queues the picture of one event of an update. The show fits the steps to the event's Ms,
	// so their lengths are only proportions.
	Animate(show *Show, update table.Update, event int)
	// Settle is called when the picture has caught up with a view.
	Settle(view rules.View)
	// Frame draws the felt and the game in an area.
	Frame(s *stage.Stage, area geom.Rect)
	// Plate is where a seat was last drawn.
	Plate(seat rules.Seat) geom.Rect
	// Preview shows what the choices on offer would do.
	Preview(offers []Offer)
	// Prize is what the winner of a finished game gets.
	Prize(s *stage.Stage, view rules.View) Prize
}

// Captioned is the board of a game of turns. It fills the window, with its sentence over it and Roll in a corner.
type Captioned interface {
	// DrawCaption says what just happened and what is awaited. Either may be empty.
	DrawCaption(s *stage.Stage, r geom.Rect, said, awaited string)
}

// Keepsake is a board on which the last roll lies until the next.
type Keepsake interface {
	// LeaveRoll lays out the dice of an earlier move, which has a number.
	LeaveRoll(roll rules.Event, move int)
}

// Tally is a board that shows the evening's wins at its chairs.
type Tally interface {
	// SetWins takes the wins of each seat.
	SetWins(wins []int)
}

// Prize is what a game gives its winner.
type Prize struct {
	render.Heap
	// Amount is written over the heap, in Unit: "%d chips".
	Amount int
	Unit   lang.Text
	// Headline, if there is one and it fits, says who won in place of the view's prompt.
	Headline string
	// Scene, if there is one, takes the place of the hoard: it draws the background and every player,
	// some seconds into the victory.
	Scene func(s *stage.Stage, age float64)
}

// Boards has the function that makes each game's board.
type Boards map[rules.GameID]func(setup table.Setup) Board

// Pot is a board that shows what its pot is worth.
type Pot interface {
	SetPotWorth(worth string)
}
