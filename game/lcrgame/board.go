// Package lcrgame has the screens of LCR.
package lcrgame

import (
	"math/rand/v2"

	"lcr/game/scene"
	"lcr/internal/cue"
	"lcr/internal/geom"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/table"
	"lcr/internal/tween"
	"lcr/render"
	"lcr/render/lcrtable"
)

// board turns LCR's events into the table's picture.
type board struct {
	setup  table.Setup
	sides  [6]byte
	layout lcrtable.Layout
	// canAnte is set while a new ante may bring those who are out back in.
	canAnte bool
	lcrtable.Table
}

func newBoard(setup table.Setup) scene.Board {
	return &board{setup: setup, sides: sides(setup.Options)}
}

func (b *board) Reset(view rules.View) {
	b.Table = lcrtable.Table{Seats: make([]lcrtable.Seat, len(b.setup.Players))}
	b.Settle(view)
	if view.Common().Moves == 0 { // The dice lie ready, spelling the game's name.
		for i, face := range []lcr.Face{lcr.Left, lcr.Center, lcr.Right} {
			die := render.Die{Faces: render.Showing(b.sides, byte(face)), Spin: 0.5 * float64(i), Thrown: 1}
			b.Dice = append(b.Dice, lcrtable.Die{Die: die})
		}
	}
}

func (b *board) Settle(view rules.View) {
	v := view.(*lcr.View)
	b.Pot.Chips = v.Pot
	b.canAnte = v.DotsToWin && !v.Over
	won := v.Winner != rules.Nobody // An abandoned game is over without a winner.
	for i, from := range v.Seats {
		seat, number := &b.Seats[i], rules.SeatAt(i)
		seat.Name, seat.Bot = from.Name, b.setup.Players[i].Bot != rules.Person
		seat.Chips, seat.Passes = from.Chips, from.Passes
		seat.ToPlay = number == v.Turn || number == v.Winner
		seat.Left, seat.Right = number == v.Left, number == v.Right
		seat.NeedsDots = v.NeedsDots && number == v.Turn
		if v.GoesOut {
			seat.Marks = lcr.PassesToGoOut
		}
		seat.Out = 0
		if from.Out || won && number != v.Winner {
			seat.Out = 1
		}
	}
	if won { // On screen the winner collects the pot; the state keeps it apart.
		b.Seats[v.Winner.Index()].Chips += v.Pot
		b.Pot.Chips = 0
	}
}

func (b *board) InPlay(seat rules.Seat) bool { return b.canAnte || b.Seats[seat.Index()].Out == 0 }

func (b *board) Plate(seat rules.Seat) geom.Rect { return b.layout.Plates[seat.Index()] }

func (b *board) Preview([]scene.Offer) {}

func (b *board) Frame(s *scene.Stage, area geom.Rect) {
	if area != b.layout.Area {
		b.layout = lcrtable.NewLayout(area, len(b.Seats))
	}
	s.Felt(b.layout.Table)
	b.Draw(s.Canvas, &b.layout)
}

// pan is where a seat sounds from.
func (b *board) pan(seat rules.Seat) float64 {
	if seat == rules.Nobody || b.layout.Plates == nil {
		return 0
	}
	fromMiddle := b.Plate(seat).Center().X - b.layout.Area.Center().X
	return fromMiddle / b.layout.Area.W * 1.8
}

// pile is a seat's chips, or the pot for nobody.
func (b *board) pile(seat rules.Seat) *lcrtable.Pile {
	if seat == rules.Nobody {
		return &b.Pot
	}
	return &b.Seats[seat.Index()].Pile
}

func (b *board) Animate(show *scene.Show, update table.Update, i int) {
	e := lcr.Event(update.Events[i])
	switch e.Kind {
	case rules.Rolled:
		b.roll(show, e)
	case lcr.Pays:
		b.captionDice(show, update.Events)
	case lcr.ChipMoved:
		b.moveChip(show, hand{e.Seat, e.Chips()}, paidTo(e))
		if i+1 == len(update.Events) || update.Events[i+1].Kind != lcr.ChipMoved {
			b.showChanges(show)
		}
	case lcr.Took:
		show.Do(b.forgetChanges)
		b.moveChip(show, hand{e.Other, e.OtherChips()}, hand{e.Seat, e.Chips()})
		b.showChanges(show)
	case lcr.Jackpot:
		show.Do(func() { show.Cue(cue.Line, 0) })
		b.sweep(show, e.Seat, e.Chips()-e.Pot(), e.Pot())
		show.Wait(winRest)
	case lcr.Passed:
		b.pass(show, e)
	case lcr.WentOut:
		b.stamp(show, e.Seat)
		show.Wait(outRest)
	case lcr.Anted:
		b.ante(show, e)
	case rules.Won:
		b.win(show, e)
	}
}

// sides are the six faces of the die under some options.
func sides(options rules.Options) [6]byte { return [6]byte([]byte(lcr.Game().Die(options).Faces)) }

func (b *board) roll(show *scene.Show, e lcr.Event) {
	show.Do(func() {
		b.forgetChanges()
		b.Dice = nil
		for _, face := range []byte(e.Dice) {
			die := render.Die{Faces: render.Showing(b.sides, face), Spin: rand.Float64()}
			b.Dice = append(b.Dice, lcrtable.Die{Die: die, Thrower: e.Seat.Index()})
		}
		show.Cue(cue.Shake, b.pan(e.Seat))
	})
	// One step for each die's landing, so that they settle one after another.
	lands := func(die int) float64 { return firstDie + nextDie*float64(die) }
	for die := range len(e.Dice) {
		from := 0.0
		if die > 0 {
			from = lands(die - 1)
		}
		show.Add(tween.Step{
			Seconds: lands(die) - from,
			Tick: func(t float64) {
				for i := range b.Dice {
					b.Dice[i].Thrown = min(1, geom.Lerp(from, lands(die), t)/lands(i))
				}
			},
			End: func() { show.Cue(cue.DieLand, 0.2*float64(die-1)) },
		})
	}
}

// captionDice has each die say where its chip goes.
func (b *board) captionDice(show *scene.Show, events []rules.Event) {
	show.Do(func() {
		for i := range b.Seats {
			b.Seats[i].NeedsDots = false
		}
		for i := range b.Dice {
			b.Dice[i].Caption = "keep"
			if lcr.Face(b.Dice[i].Faces[0]) == lcr.WildFace {
				b.Dice[i].Caption = "take"
			}
		}
		for _, e := range events {
			if e.Kind != lcr.ChipMoved {
				continue
			}
			die := &b.Dice[lcr.Event(e).Die()-1]
			die.Caption, die.Points, die.Target = "Pot", true, e.Other.Index()
			if e.Other != rules.Nobody {
				die.Caption = b.Seats[die.Target].Name
			}
		}
	})
	show.Wait(readDice)
}
