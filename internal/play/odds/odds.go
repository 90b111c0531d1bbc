// Package odds works out each seat's chance of winning from a position, and how
// many rolls are still to come. It has random sources of its own, apart from the dice.
package odds

import (
	"context"
	"math/rand/v2"
	"time"

	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lang"
)

// Method says how a result was found.
type Method string

// The methods.
const (
	Exact     Method = "exact"
	Simulated Method = "simulated"
)

// Result is the odds of a position.
type Result struct {
	Method Method    `json:"method"`
	Win    []float64 `json:"win"`
	// Rolls is the number expected still to come. Passes do not count.
	Rolls float64 `json:"rolls"`
	// Games and Margin, the widest 95% half-interval, are a simulation's.
	Games  int64   `json:"games,omitempty"`
	Margin float64 `json:"margin,omitempty"`
}

// Position is a game at some moment, in a form that is quick to play out.
type Position struct {
	seats  int
	winner rules.Seat
	game   playable
}

// playable is a fast path of a game's rules. Tests hold each to the rules engine.
type playable interface {
	// playOut plays a copy to the end with the best bots' choices, without allocating.
	playOut(random *rand.PCG) (winner, rolls int)
}

func fastPaths() map[rules.GameID]func(rules.View) (playable, int) {
	return map[rules.GameID]func(rules.View) (playable, int){lcr.ID: circleOf, flying.ID: raceOf}
}

// Knows reports whether a game has odds.
func Knows(game rules.GameID) bool { return fastPaths()[game] != nil }

// At is the position that a view shows.
func At(view rules.View) (Position, error) {
	if !Knows(view.Common().Game) {
		return Position{}, lang.Errorf("there are odds only for LCR and Flying Chess: Lotto is won by quick eyes")
	}
	if view.Common().Over && view.Common().Winner == rules.Nobody {
		return Position{}, lang.Errorf("an abandoned game has no odds")
	}
	game, seats := fastPaths()[view.Common().Game](view)
	return Position{seats, view.Common().Winner, game}, nil
}

// decided is the result of a game that is over.
func (p Position) decided() Result {
	result := Result{Method: Exact, Win: make([]float64, p.seats)}
	result.Win[p.winner.Index()] = 1
	return result
}

// Estimate reports a view's odds within a tenth of a second, and where those
// are rough, better ones a little later. It leaves a core to the window.
func Estimate(ctx context.Context, view rules.View, report func(Result)) {
	const instantStates, rough, better = 6000, 50 * time.Millisecond, 250 * time.Millisecond
	p, err := At(view)
	if err != nil {
		return
	}
	if p.solvable(instantStates) {
		if result, err := p.Solve(ctx, nil); err == nil {
			report(result)
		}
		return
	}
	sums := newTally(p.seats)
	for _, budget := range []time.Duration{rough, better} {
		p.sample(ctx, sums, budget)
		if ctx.Err() != nil {
			return
		}
		report(sums.result())
	}
}
