// Package lcrgame has the screens of LCR.
package lcrgame

import (
	"math/rand/v2"

	"lcr/game/scene"
	"lcr/internal/bot"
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
	layout lcrtable.Layout
	lcrtable.Table
}

func newBoard(setup table.Setup) scene.Board { return &board{setup: setup} }

func (b *board) Reset(view rules.View) {
	b.Table = lcrtable.Table{Seats: make([]lcrtable.Seat, len(b.setup.Players))}
	b.Settle(view)
	if view.Common().Moves == 0 { // The dice lie ready, spelling the game's name.
		for i, face := range []lcr.Face{lcr.Left, lcr.Center, lcr.Right} {
			die := render.Die{Faces: render.Showing(sides(lcr.RulesOf(b.setup.Options)), byte(face)), Spin: 0.5 * float64(i), Thrown: 1}
			b.Dice = append(b.Dice, lcrtable.Die{Die: die})
		}
	}
}

func (b *board) Settle(view rules.View) {
	v := view.(*lcr.View)
	b.Pot.Chips = v.Pot
	for i, from := range v.Seats {
		seat, number := &b.Seats[i], rules.SeatAt(i)
		seat.Name, seat.Bot = from.Name, b.setup.Players[i].Bot != bot.Person
		seat.Chips, seat.Passes = from.Chips, from.Passes
		seat.ToPlay, seat.Left, seat.Right = number == v.Turn || number == v.Winner, number == v.Left, number == v.Right
		if v.GoesOut {
			seat.Marks = lcr.PassesToGoOut
		}
		if from.Out || v.Over && number != v.Winner {
			seat.Out = 1
		}
	}
	if v.Over { // On screen the winner collects the pot; the state keeps it apart.
		b.Seats[v.Winner.Index()].Chips += v.Pot
		b.Pot.Chips = 0
	}
}

func (b *board) InPlay(seat rules.Seat) bool { return b.Seats[seat.Index()].Out == 0 }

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
	return (b.layout.Plates[seat.Index()].Center().X - b.layout.Area.Center().X) / b.layout.Area.W * 1.8
}

// pile is a seat's chips, or the pot for nobody.
func (b *board) pile(seat rules.Seat) *lcrtable.Pile {
	if seat == rules.Nobody {
		return &b.Pot
	}
	return &b.Seats[seat.Index()].Pile
}

func (b *board) Animate(show *scene.Show, update table.Update, i int) {
	switch e := update.Events[i]; e.Kind {
	case rules.Rolled:
		b.roll(show, e)
	case lcr.Pays:
		b.point(show, update.Events)
	case lcr.ChipMoved:
		b.moveChip(show, e)
		if i+1 == len(update.Events) || update.Events[i+1].Kind != lcr.ChipMoved {
			b.showChanges(show)
		}
	case lcr.Took:
		show.Do(b.forgetChanges)
		b.moveChip(show, rules.Event{Seat: e.Other, Other: e.Seat, Count: e.OtherCount, OtherCount: e.Count})
		b.showChanges(show)
	case lcr.Jackpot:
		show.Do(func() { show.Cue(cue.Line, 0) })
		b.sweep(show, e.Seat, e.Count-e.Number, e.Number)
		show.Wait(winRest)
	case lcr.Passed:
		b.pass(show, e)
	case lcr.WentOut:
		b.stamp(show, e.Seat)
		show.Wait(outRest)
	case rules.Won:
		b.win(show, e)
	}
}

// sides are the six faces of a rule set's die.
func sides(set lcr.RuleSet) (faces [6]byte) {
	for i, face := range lcr.Die(set) {
		faces[i] = byte(face)
	}
	return faces
}

func (b *board) roll(show *scene.Show, e rules.Event) {
	show.Do(func() {
		b.forgetChanges()
		b.Dice = nil
		for _, face := range []byte(e.Dice) {
			die := render.Die{Faces: render.Showing(sides(lcr.RulesOf(b.setup.Options)), face), Spin: rand.Float64()}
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

// point has each die say where its chip goes.
func (b *board) point(show *scene.Show, events []rules.Event) {
	show.Do(func() {
		for i := range b.Dice {
			if b.Dice[i].Caption = "keep"; lcr.Face(b.Dice[i].Faces[0]) == lcr.WildFace {
				b.Dice[i].Caption = "take"
			}
		}
		for _, e := range events {
			if e.Kind != lcr.ChipMoved {
				continue
			}
			die := &b.Dice[e.Number-1]
			die.Caption, die.Points, die.Target = "Pot", true, e.Other.Index()
			if e.Other != rules.Nobody {
				die.Caption = b.Seats[die.Target].Name
			}
		}
	})
	show.Wait(readDice)
}
