// Package lcrgame has the screens of LCR.
package lcrgame

import (
	"lcr/game/play"
	"lcr/game/stage"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/text/lang"
	"lcr/render"
	"lcr/render/lcrtable"
)

// board turns LCR's events into the table's picture.
type board struct {
	setup  table.Setup
	sides  [6]byte
	layout lcrtable.Layout
	lcrtable.Table
	duel duel
	// volley is the last that was queued.
	volley *volley

	// before is the position that the next update starts from. It is ahead of the picture.
	before *lcr.View
	// headline takes the place of a sentence that is too long for a caption.
	headline string
	// askedIn is the language of whoever is to move.
	askedIn lang.Language
}

func newBoard(setup table.Setup) play.Board {
	return &board{setup: setup, sides: sides(setup.Options)}
}

// sides are the six faces of the die under some options.
func sides(options rules.Options) [6]byte { return [6]byte([]byte(lcr.Game().Die(options).Faces)) }

func (b *board) Reset(view rules.View) {
	b.Table, b.headline = lcrtable.Table{}, ""
	for i, who := range b.setup.Lineup() {
		b.Seats = append(b.Seats, lcrtable.Seat{Who: who, Bot: b.setup.Players[i].Bot != rules.Person})
	}
	b.before = view.(*lcr.View)
	b.Settle(view)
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
	b.duel.await(v)
	b.calmDown()
	b.Pot.Chips, b.Cup = v.Pot, v.Dice > 0
	won := v.Winner != rules.Nobody // An abandoned game is over without a winner.
	for i, from := range v.Seats {
		seat, number := &b.Seats[i], rules.SeatAt(i)
		seat.Name, seat.Chips, seat.Passes = from.Name, from.Chips, from.Passes
		seat.ToPlay = number == v.Turn || number == v.Winner
		seat.Left, seat.Right = number == v.Left, number == v.Right
		if v.GoesOut {
			seat.Lives = lcr.PassesToGoOut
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
		Area: area, Players: len(b.Seats), FirstChair: b.setup.Chair(rules.SeatAt(0)), TextScale: s.TextScale(),
		NameWidth: b.NameWidth(s.Canvas),
	}
	if plan != b.layout.Plan {
		b.layout = lcrtable.NewLayout(plan)
		defer b.rehearse(s) // What this frame needs is baked first.
	}
	seconds := b.passTime(s)
	closed := b.duel.In == 0
	b.passDuel(s, seconds)
	if !b.duel.Covers() {
		s.GamesRoom(b.layout.Table, b.layout.Ledge.Bottom())
		b.Draw(s.Canvas, &b.layout, seconds)
	}
	if closed && b.duel.In > 0 && !b.duel.Covers() { // Too little shows yet to be missed.
		s.Rehearse(func() { b.duel.Rehearse(s.Canvas, b.sides) })
		return
	}
	b.duel.Draw(s.Canvas)
}

// rehearse has all that a turn shows baked ahead, so that no turn stutters.
func (b *board) rehearse(s *stage.Stage) {
	s.Rehearse(func() { b.Rehearse(s.Canvas, &b.layout, b.sides) })
	names := ""
	for i := range b.Seats {
		names += b.Seats[i].Name
	}
	s.PrepareLetters(names, captionStyle())
	s.PrepareLetters(names, longCaptionStyle())
	s.PrepareLetters(names, noteStyle())
}

// passTime lets the characters idle, and returns the seconds that their acting moves on by.
func (b *board) passTime(s *stage.Stage) float64 {
	still := s.Instant() || s.Settings.ReducedMotion
	b.Life += s.DemoSeconds()
	if still || !s.Awake() {
		b.Life = 0
	}
	if still {
		return render.Still
	}
	return s.Seconds * s.Settings.Speed.Rate()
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
		if e.Suspense() > 0 && b.before.Deciding != nil {
			b.duelRoll(show, e, after)
		} else {
			b.roll(show, e)
		}
	case lcr.Pays:
		b.read(show, e)
	case lcr.ChipMoved, lcr.Took:
		b.moveChip(show, update.Events, i)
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
		if e.Kind == lcr.Pays || e.Kind == lcr.Jackpot {
			b.showChanges(show)
		}
		if e.Kind == lcr.Pays { // No chip flew, so nothing else has kept the dice in view.
			show.Wait(chipFlight)
		}
		if after.Takes == 0 && !after.Over {
			show.Do(b.endTurn)
		}
	}
	if i == len(update.Events)-1 {
		b.before = after
		show.Do(func() { show.Music = music(after) })
	}
}

// SetPotWorth shows what the pot is worth.
func (b *board) SetPotWorth(worth string) { b.PotWorth = worth }
