package bot

import (
	"math/rand/v2"
	"time"

	"lcr/internal/rules"
)

// RollIn is how long a Lotto piece takes to come into sight. Nobody can claim it sooner.
const RollIn = 250 * time.Millisecond

// Hurried is the soonest after a call that a slow bot can be rushed into claiming.
const Hurried = 1300 * time.Millisecond

// Reflex decides whether and when a bot claims in Lotto.
type Reflex struct {
	// quickest and slowest bound the time to search the grid and click twice.
	quickest, slowest time.Duration
	// miss is the chance to overlook a needed piece, and slip to claim a foreign one.
	miss, slip float64
	random     *rand.Rand
}

// NewReflex makes a bot for one game. Its random source is seeded by its grid, so it
// never draws on the dice, and the same seed still gives the same game.
func NewReflex(level rules.Level, grid rules.Grid) *Reflex {
	const ms = time.Millisecond
	var r Reflex
	switch level {
	case rules.Easy:
		r = Reflex{quickest: 1600 * ms, slowest: 2700 * ms, miss: 0.5, slip: 0.01}
	case rules.Normal:
		r = Reflex{quickest: 900 * ms, slowest: 1900 * ms, miss: 0.15, slip: 0.006}
	default:
		r = Reflex{quickest: 500 * ms, slowest: 1100 * ms, miss: 0.04, slip: 0.003}
	}
	var seed uint64
	for _, line := range grid {
		for _, number := range line {
			seed = seed*97 + uint64(number)
		}
	}
	r.random = rand.New(rand.NewPCG(seed, 0))
	return &r
}

// React answers a call, given whether the bot needs the piece and whether its grid holds it at all.
func (r *Reflex) React(needs, holds bool) (after time.Duration, claims bool) {
	chance := r.random.Float64()
	after = RollIn + r.quickest + time.Duration(r.random.Int64N(int64(r.slowest-r.quickest)))
	return after, needs && chance >= r.miss || !holds && chance < r.slip
}
