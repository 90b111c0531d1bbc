package lcr

import (
	"slices"

	"lcr/internal/rules"
)

// How long things take to show at normal speed, in milliseconds.
const (
	throwMs   = 770
	eachDieMs = 125
	// The first deciding roll of a game takes its time, and the later ones less.
	firstSuspenseMs = 2750
	laterSuspenseMs = 1200

	readDiceMs = 120
	keepAllMs  = 480
	chipMs     = 360
	rescueMs   = 650
	jackpotMs  = 1500
	// gainsMs follows the last payment of a move, for everyone's gains and losses.
	gainsMs = 540

	passMs = 800
	outMs  = 1400
	anteMs = 4600
	winMs  = 850
	// A roll with suspense has given its verdict already.
	foregoneWinMs = 100
)

// pacer times the moves of one game.
type pacer struct {
	decidingRolls int
}

func newPacer() rules.Pacer { return &pacer{} }

func (p *pacer) Pace(events []rules.Event, before rules.View) {
	suspense := 0
	for i := range events {
		e := &events[i]
		e.Ms = Event(*e).usualMs()
		if e.Kind == rules.Rolled {
			suspense = p.suspenseMs(before.(*View))
			e.Ms += suspense
		}
		if e.Kind == rules.Won && suspense > 0 {
			e.Ms = foregoneWinMs
		}
		if LastPayment(events, i) {
			e.Ms += gainsMs
		}
	}
}

// suspenseMs is the extra time of the next roll. It follows from the position, and so gives nothing away.
func (p *pacer) suspenseMs(before *View) int {
	if before.Deciding == nil {
		return 0
	}
	p.decidingRolls++
	switch {
	case p.decidingRolls == 1:
		return firstSuspenseMs
	case p.decidingRolls == 2 || before.Dice == 1 || before.NeedsDots:
		return laterSuspenseMs
	default: // A duel can be a dozen deciding rolls, and a roll of several dice seldom ends it.
		return 0
	}
}

func (e Event) usualMs() int {
	switch {
	case e.Kind == rules.Rolled:
		return throwMs + eachDieMs*len(e.Dice)
	case e.Kind == Pays && onlyDots(e.Dice):
		return keepAllMs
	case e.Rescues():
		return chipMs + rescueMs
	}
	return map[rules.EventKind]int{
		Pays: readDiceMs, ChipMoved: chipMs, Took: chipMs, Jackpot: jackpotMs,
		Passed: passMs, WentOut: outMs, Anted: anteMs, rules.Won: winMs,
	}[e.Kind]
}

// Suspense is a roll's extra time, as a multiple of an ordinary throw's. It is zero for an ordinary throw.
func (e Event) Suspense() float64 { return max(0, float64(e.Ms)/float64(e.usualMs())-1) }

// Rescues reports whether the event is a chip passed to a seat that had none.
func (e Event) Rescues() bool {
	return e.Kind == ChipMoved && e.Other != rules.Nobody && e.OtherChips() == 1
}

// LastPayment reports whether an event is the last of its move in which the roller's chips are settled.
func LastPayment(events []rules.Event, i int) bool {
	pays := func(e rules.Event) bool {
		return e.Kind == Pays || e.Kind == ChipMoved || e.Kind == Took || e.Kind == Jackpot
	}
	return pays(events[i]) && !slices.ContainsFunc(events[i+1:], pays)
}
