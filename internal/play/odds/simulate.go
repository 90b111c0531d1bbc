package odds

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"lcr/internal/rules"
)

// tally adds games up in whole numbers, so that the order in which they come does not matter.
type tally struct {
	wins         [ring]int64
	seats        int
	games, rolls int64
}

func newTally(seats int) *tally { return &tally{seats: seats} }

func (t *tally) play(game playable, random *rand.PCG, games int64) {
	for range games {
		winner, rolls := game.playOut(random)
		t.wins[winner]++
		t.rolls += int64(rolls)
	}
	t.games += games
}

func (t *tally) add(other *tally) {
	for i, wins := range other.wins {
		t.wins[i] += wins
	}
	t.games += other.games
	t.rolls += other.rolls
}

func (t *tally) result() Result {
	const z = 1.96
	n := float64(max(1, t.games))
	result := Result{Method: Simulated, Games: t.games, Rolls: float64(t.rolls) / n}
	for _, wins := range t.wins[:t.seats] {
		p := float64(wins) / n
		result.Win = append(result.Win, p)
		// Wilson's interval, which does not shrink to nothing when one seat has won every game.
		result.Margin = max(result.Margin, z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))/(1+z*z/n))
	}
	return result
}

// sample adds games to a tally for some time, on one core.
func (p Position) sample(ctx context.Context, sums *tally, budget time.Duration) {
	const enough = 200_000
	random := rand.NewPCG(uint64(sums.games), 0)
	for start := time.Now(); ctx.Err() == nil && sums.games < enough; {
		sums.play(p.game, random, 8)
		if time.Since(start) > budget {
			return
		}
	}
}

// gamesIn is about how many games make up some rolls, judging by a few that are always the same.
func (p Position) gamesIn(rolls int64) int64 {
	pilot := newTally(p.seats)
	pilot.play(p.game, rand.NewPCG(0, 0), 16)
	return max(1, rolls*pilot.games/max(pilot.games, pilot.rolls))
}

// Answer is exact where that is quick, and otherwise simulates for about a second at most.
func (p Position) Answer(ctx context.Context, seed uint64, progress Progress) (Result, error) {
	const quickStates, mostGames, mostRolls = 200_000, 1_000_000, 100_000_000
	if p.solvable(quickStates) {
		return p.Solve(ctx, progress)
	}
	return p.Simulate(ctx, min(mostGames, p.gamesIn(mostRolls)), seed, progress)
}

// Progress is told the share of the work that is done. It may be nil, and is never called twice at once.
type Progress func(done float64)

func (tell Progress) at(done float64) {
	if tell != nil {
		tell(done)
	}
}

// Simulate plays games on all cores. They come in numbered batches, each with a
// random source of its own, so a seed gives the same result on any number of
// cores. If it is stopped, it returns the games so far with the error.
func (p Position) Simulate(ctx context.Context, games int64, seed uint64, progress Progress) (Result, error) {
	const batchRolls = 500_000
	if p.winner != rules.Nobody {
		return p.decided(), nil
	}
	size := p.gamesIn(batchRolls)
	total := newTally(p.seats)
	var next atomic.Int64
	var adding sync.Mutex
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			var own struct {
				random rand.PCG
				tally  tally // It also keeps two workers' sources off one cache line.
			}
			for ctx.Err() == nil {
				batch := next.Add(1) - 1
				if batch > (games-1)/size {
					return
				}
				own.random.Seed(scramble(seed), scramble(uint64(batch)))
				own.tally = tally{}
				own.tally.play(p.game, &own.random, min(size, games-batch*size))
				adding.Lock()
				total.add(&own.tally)
				progress.at(float64(total.games) / float64(games))
				adding.Unlock()
			}
		})
	}
	workers.Wait()
	return total.result(), ctx.Err()
}

// scramble keeps neighbouring seeds from starting PCG in related states.
func scramble(n uint64) uint64 { return rand.NewPCG(n, n).Uint64() }
