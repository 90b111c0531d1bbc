// Package ledger keeps a party's evenings: who won, who owes whom, and what has been paid.
//
// An evening is a list of facts by person id, and every figure is a sum over that list.
// A change returns another Ledger, and leaves the first as it was.
package ledger

import (
	"slices"
	"time"

	"lcr/internal/night/money"
	"lcr/internal/play/record"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

// LongestBreak is the time without a game that ends an evening.
const LongestBreak = 6 * time.Hour

// Why a change is refused.
var (
	ErrUnitFixed   = lang.Errorf("the unit cannot change once a game has counted")
	ErrNoPayment   = lang.Errorf("that payment has changed since it was shown")
	ErrTooManyPaid = lang.Errorf("that evening has too many ticked payments")
)

// maxPaid bounds the ticked payments of an evening.
const maxPaid = 1000

// Ledger is a party's stake, its current evening, and the earlier evenings that are not settled.
type Ledger struct {
	// Stake is what a chip is worth in the next game. It outlasts every evening.
	Stake   record.Stake `json:"stake,omitzero"`
	Tonight Evening      `json:"tonight,omitzero"`
	// Earlier are oldest first. A settled evening stays until the next evening is over, so that a tick can be taken back.
	Earlier []Evening `json:"earlier,omitempty"`
}

// At is the ledger at a time: tonight is over after too long without a game.
func (l Ledger) At(now time.Time) Ledger {
	if l.Tonight.Lapsed(now) {
		return l.Closed()
	}
	if l.Tonight.Stale(now) {
		return l.Unplanned()
	}
	return l
}

// Closed is the ledger with tonight among the earlier evenings, if any money of it is still owed.
func (l Ledger) Closed() Ledger {
	l = l.Unplanned()
	l.Earlier = slices.DeleteFunc(slices.Concat(l.Earlier, []Evening{l.Tonight}), Evening.Settled)
	l.Tonight = Evening{}
	return l
}

// Unsettled counts the earlier evenings that have open payments.
func (l Ledger) Unsettled() int {
	return len(slices.DeleteFunc(slices.Clone(l.Earlier), Evening.Settled))
}

// Folded has tonight's results as one, which shows the same and does not grow with the games.
func (l Ledger) Folded() Ledger {
	if e := l.Tonight; len(e.Results) > 1 {
		sum := Result{Finished: e.Last(), Games: e.Games(), Scores: e.Scores(), Deeds: e.deeds()}
		sum.Unit, sum.Staked = e.Unit()
		sum.Cup, sum.CupGames = e.LatestCup(), e.gamesOf(e.LatestCup())
		sum.Scored, sum.Final = e.scored(), e.Results[len(e.Results)-1].Final
		l.Tonight.Results = []Result{sum}
	}
	return l
}

// open is the ledger with an evening that can take another game.
func (l Ledger) open(now time.Time) Ledger {
	if l.Tonight.Ended {
		return l.Closed()
	}
	return l.At(now)
}

// Begin makes sure of an evening for a game that starts now. A new evening takes the given id.
func (l Ledger) Begin(now time.Time, id string) Ledger {
	l = l.open(now)
	if l.Tonight.ID == "" {
		l.Tonight.ID, l.Tonight.Began = id, second(now)
	}
	return l
}

// Add counts a game.
func (l Ledger) Add(result Result) Ledger {
	l.Tonight = l.Tonight.Add(result)
	return l
}

// End closes tonight's score, which stays on show until the next evening begins.
func (l Ledger) End() Ledger {
	l.Tonight.Ended = true
	return l.Unplanned()
}

// SetStake sets what a chip is worth from the next game on. Once the unit is fixed, it may be left out.
func (l Ledger) SetStake(now time.Time, stake record.Stake) (Ledger, error) {
	stake, err := money.Check(stake)
	if err != nil {
		return l, err
	}
	changed := l.open(now)
	if unit, fixed := changed.Tonight.Unit(); fixed {
		if stake.Worth > 0 && stake.Unit != "" && !names.Same(stake.Unit, unit) {
			return l, ErrUnitFixed
		}
		stake.Unit = unit
	}
	changed.Stake = stake
	return changed, nil
}

// Allows reports whether a saved game's stake is in the unit of tonight's other games.
func (l Ledger) Allows(stake record.Stake) bool {
	if unit, fixed := l.Tonight.Unit(); fixed {
		return names.Same(stake.Unit, unit)
	}
	return l.Stake.Worth == 0 || names.Same(stake.Unit, l.Stake.Unit)
}

// Tick notes that a payment of any evening has been made, or takes that back. Doing either twice changes nothing.
func (l Ledger) Tick(id string, undo bool) (Ledger, error) {
	evenings := slices.Concat(l.Earlier, []Evening{l.Tonight})
	for i, evening := range evenings {
		if ticked, found := evening.tick(id, undo); found {
			if !undo && len(ticked.Paid) > maxPaid {
				return l, ErrTooManyPaid
			}
			evenings[i] = ticked
			l.Earlier, l.Tonight = evenings[:len(l.Earlier)], evenings[len(l.Earlier)]
			return l, nil
		}
	}
	return l, ErrNoPayment
}
