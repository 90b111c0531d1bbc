// Package lcrgame has the screens of LCR.
package lcrgame

import (
	"slices"

	"lcr/game/play"
	"lcr/game/stage"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/render"
	"lcr/render/lcrtable"
)

// board turns LCR's events into the table's picture.
type board struct {
	setup  table.Setup
	sides  [6]byte
	layout lcrtable.Layout
	lcrtable.Table

	// before is the position that the next update starts from. It is ahead of the picture.
	before *lcr.View
	// deciding is set while the room should be dim.
	deciding bool
	// lingering is the seconds for which the result of a skipped turn is still shown.
	lingering float64
}

func newBoard(setup table.Setup) play.Board {
	return &board{setup: setup, sides: sides(setup.Options)}
}

// sides are the six faces of the die under some options.
func sides(options rules.Options) [6]byte { return [6]byte([]byte(lcr.Game().Die(options).Faces)) }

func (b *board) Reset(view rules.View) {
	b.Table = lcrtable.Table{}
	for i, who := range b.setup.Lineup() {
		b.Seats = append(b.Seats, lcrtable.Seat{Who: who, Bot: b.setup.Players[i].Bot != rules.Person})
	}
	b.before, b.lingering = view.(*lcr.View), 0
	b.Settle(view)
	if b.deciding {
		b.Dark = 1
	}
	if view.Common().Moves == 0 { // The dice lie ready, spelling the game's name.
		b.Throw = lcrtable.Throw{Dice: b.dice("LCR"), Flown: 1}
	}
}

func (b *board) dice(roll rules.Move) []lcrtable.Die {
	dice := make([]lcrtable.Die, len(roll))
	for i := range dice {
		dice[i].Faces = render.Showing(b.sides, roll[i])
	}
	return dice
}

func (b *board) Settle(view rules.View) {
	v := view.(*lcr.View)
	b.Pot.Chips, b.Cup = v.Pot, v.Dice > 0
	b.deciding, b.Headline = v.Deciding != nil, ""
	if b.deciding {
		b.Headline = v.Deciding.Stakes
	}
	won := v.Winner != rules.Nobody // An abandoned game is over without a winner.
	for i, from := range v.Seats {
		seat, number := &b.Seats[i], rules.SeatAt(i)
		seat.Name, seat.Chips, seat.Passes = from.Name, from.Chips, from.Passes
		seat.ToPlay = number == v.Turn || number == v.Winner
		seat.Left, seat.Right = number == v.Left, number == v.Right
		seat.Lit = b.deciding && slices.Contains(v.Deciding.Contenders, number)
		if v.GoesOut {
			seat.Marks = lcr.PassesToGoOut
		}
		seat.Out, seat.Mood = 0, art.Idle
		if from.Out || won && number != v.Winner {
			seat.Out = 1
		}
	}
	if won { // On screen the winner collects the pot; the state keeps it apart.
		b.seat(v.Winner).Chips += v.Pot
		b.seat(v.Winner).Mood = art.Delighted
		b.Pot.Chips = 0
	}
}

func (b *board) seat(seat rules.Seat) *lcrtable.Seat { return &b.Seats[seat.Index()] }

// SetWins shows the evening's wins at the chairs.
func (b *board) SetWins(wins []int) {
	for i := range b.Seats {
		b.Seats[i].Wins = wins[i]
	}
}

func (b *board) Plate(seat rules.Seat) geom.Rect { return b.layout.Places[seat.Index()].Chair }

func (b *board) Preview(offers []play.Offer) {
	for i := range b.Seats {
		b.Seats[i].Offered, b.Seats[i].Picked = false, false
	}
	for _, offer := range offers {
		rival := b.seat(offer.Rival)
		rival.Offered, rival.Picked = true, offer.Lit
	}
}

func (b *board) Frame(s *stage.Stage, area geom.Rect) {
	plan := lcrtable.Plan{
		Area: area, Corner: geom.Pt(stage.CornerWidth, max(0, s.Bars().Top.Bottom()-area.Y)),
		Players: len(b.Seats), FirstChair: b.setup.Chair(rules.SeatAt(0)), TextScale: s.TextScale(),
	}
	if plan != b.layout.Plan {
		b.layout = lcrtable.NewLayout(plan)
		b.Rehearse(s.Canvas, &b.layout, b.sides)
	}
	b.passTime(s)
	s.Room(b.layout.Table)
	b.Draw(s.Canvas, &b.layout)
}

// passTime moves what goes on between the animations: the dimming, idling, and a skipped turn's last moment.
func (b *board) passTime(s *stage.Stage) {
	const dimming = 0.25
	still := s.Instant() || s.Settings.ReducedMotion
	change := s.Seconds / dimming
	if still {
		change = 1
	}
	if !b.deciding {
		change = -change
	}
	b.Dark = geom.Clamp(b.Dark+change, 0, 1)
	b.Life += s.DemoSeconds()
	if still || !s.Awake() {
		b.Life = 0
	}
	if b.lingering > 0 && !s.Instant() {
		b.lingering -= s.Seconds
		if b.lingering <= 0 {
			b.clearTurn()
		}
	}
}

// pan is where a seat sounds from.
func (b *board) pan(seat rules.Seat) float64 {
	if seat == rules.Nobody || b.layout.Places == nil {
		return 0
	}
	fromMiddle := b.Plate(seat).Center().X - b.layout.Area.Center().X
	return fromMiddle / b.layout.Area.W * 1.8
}

func (b *board) Animate(show *play.Show, update table.Update, i int) {
	e, after := lcr.Event(update.Events[i]), update.View.(*lcr.View)
	switch e.Kind {
	case rules.Rolled:
		b.roll(show, e)
	case lcr.Pays:
		show.Wait(readDice)
	case lcr.ChipMoved:
		b.pay(show, e)
	case lcr.Took:
		b.take(show, e)
	case lcr.Jackpot:
		b.jackpot(show, e)
	case lcr.Passed:
		b.pass(show, e)
	case lcr.WentOut:
		b.goOut(show, e.Seat)
	case lcr.Anted:
		b.ante(show, e)
	case rules.Won:
		b.win(show, e)
	}
	if lcr.LastPayment(update.Events, i) {
		b.showChanges(show)
		if e.Kind == lcr.Pays { // No chip flew, so nothing else has kept the dice in view.
			show.Wait(chipFlight)
		}
		if after.Takes == 0 && !after.Over {
			b.endTurn(show)
		}
	}
	if i == len(update.Events)-1 {
		b.before = after
		show.Do(func() { show.Music = music(after) })
	}
}

// SetPotWorth shows what the pot is worth.
func (b *board) SetPotWorth(worth string) { b.PotWorth = worth }
