package odds

import (
	"context"
	"maps"
	"math"
	"math/bits"
	"slices"

	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lang"
)

const (
	// bytesPerState covers a state's key, edges and values, and the collector's slack.
	bytesPerState = 900
	mostBytes     = 4e9
	// settled is the change in a sweep below which a level is solved.
	settled = 1e-11
)

// edge is a throw that leads to another state, whose roller sits shift seats further on.
type edge struct {
	to          int32
	ways, shift uint8
}

// solver finds the odds of every state that can be reached. A state is turned
// so that its roller sits first, which leaves one state for each n. Its values
// are each seat's chance, and then the rolls to come.
type solver struct {
	game     circle
	n        int
	outcomes [lcr.MaxDice + 1][]outcome
	index    map[seats]int32
	states   []seats
	// edges of state i start at first[i]. Wins at once are in values from the start.
	edges  []edge
	first  []int32
	values []float64
}

// states is an upper bound on the solver's states, or an error where it does not apply.
func (p Position) states() (float64, error) {
	if _, ok := p.game.(*dotsCircle); ok {
		return 0, lang.Errorf("dots to win has no exact answer here, as antes can go on for ever: it is always simulated")
	}
	c, ok := p.game.(*circle)
	if !ok || c.wild {
		return 0, lang.Errorf("a game with choices has no exact answer here: it is always simulated")
	}
	n, chips, empty := bits.OnesCount32(c.in), c.inHands(), 1.0
	if c.goesOut {
		empty = 3 // No passes yet, one, or out.
	}
	total := 0.0
	for holders := 1; holders <= n; holders++ {
		total += choose(n-1, holders-1) * choose(chips, holders) * math.Pow(empty, float64(n-holders))
	}
	return total, nil
}

func choose(n, k int) float64 {
	ways := 1.0
	for i := range k {
		ways *= float64(max(0, n-i)) / float64(i+1)
	}
	return ways
}

func (s *seats) inHands() (chips int) {
	for _, held := range s.chips {
		chips += int(held)
	}
	return chips
}

func (p Position) solvable(mostStates float64) bool {
	states, err := p.states()
	return p.winner != rules.Nobody || err == nil && states <= mostStates
}

// Solve gives the exact odds. It refuses at once what would need over 4 GB.
func (p Position) Solve(ctx context.Context, progress Progress) (Result, error) {
	if p.winner != rules.Nobody {
		return p.decided(), nil
	}
	states, err := p.states()
	if err != nil {
		return Result{}, err
	}
	if size := states * bytesPerState; size > mostBytes {
		return Result{}, tooLarge(size)
	}
	c := p.game.(*circle)
	s := solver{game: *c, outcomes: outcomesOf(c.dice), n: bits.OnesCount32(c.in)}
	s.index = make(map[seats]int32, int(states))
	start, order := closedUp(c.seats)
	s.find(start)
	for i := 0; i < len(s.states) && ctx.Err() == nil; i++ {
		s.explore(i)
		if i%4096 == 0 {
			progress.at(0.5 * float64(i) / states)
		}
	}
	s.solveLevels(ctx, progress)
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	result := Result{Method: Exact, Win: make([]float64, p.seats), Rolls: s.values[s.n]}
	for place, seat := range order {
		result.Win[seat] = s.values[place]
	}
	return result, nil
}

func tooLarge(bytes float64) error {
	gigabytes := math.Ceil(bytes / 1e9)
	if gigabytes > 1e6 {
		return lang.Errorf("an exact answer would need over a million GB, and the limit is 4 GB")
	}
	return lang.Errorf("an exact answer would need about %.0f GB, and the limit is 4 GB", gigabytes)
}

// closedUp lists the seats that are in, from the roller on, and seats them side by side.
func closedUp(from seats) (to seats, order []int32) {
	for seat := from.turn; len(order) < bits.OnesCount32(from.in); seat = (seat + 1 + gap(from.in, seat)) % ring {
		place := len(order)
		to.chips[place] = from.chips[seat]
		order = append(order, seat)
		to.in |= 1 << place
		to.holders |= from.holders >> seat & 1 << place
		to.warned |= from.warned >> seat & 1 << place
	}
	return to, order
}

// turned is a position as its roller sees it.
func turned(from *seats, n int) seats {
	shift := int(from.turn)
	turn := func(set uint32) uint32 { return (set>>shift | set<<(n-shift)) & (1<<n - 1) }
	to := seats{holders: turn(from.holders), in: turn(from.in), warned: turn(from.warned)}
	later := copy(to.chips[:], from.chips[shift:n])
	copy(to.chips[later:], from.chips[:shift])
	return to
}

func (s *solver) find(state seats) int32 {
	i, known := s.index[state]
	if !known {
		i = int32(len(s.states))
		s.index[state] = i
		s.states = append(s.states, state)
	}
	return i
}

// explore lists where the throws of a state lead.
func (s *solver) explore(i int) {
	s.first = append(s.first, int32(len(s.edges)))
	s.values = append(s.values, make([]float64, s.n+1)...)
	own := s.of(int32(i))
	own[s.n] = 1
	for _, o := range s.outcomes[min(s.states[i].chips[0], lcr.MaxDice)] {
		s.game.seats = s.states[i]
		if winner := s.game.roll(o.throw); winner != nobody {
			own[winner] += float64(o.ways) / throws
		} else {
			s.edges = append(s.edges, edge{s.find(turned(&s.game.seats, s.n)), o.ways, uint8(s.game.turn)})
		}
	}
}

// outcome is a throw, and the number of ways that give it.
type outcome struct {
	throw throw
	ways  uint8
}

func outcomesOf(d *dice) (outcomes [lcr.MaxDice + 1][]outcome) {
	for n := range outcomes {
		ways := map[throw]uint8{}
		for way := range uint64(throws) {
			ways[d.throw(way, uint16(n))]++
		}
		for _, t := range slices.Sorted(maps.Keys(ways)) {
			outcomes[n] = append(outcomes[n], outcome{t, ways[t]})
		}
	}
	return outcomes
}

func (s *solver) of(state int32) []float64 { return s.values[int(state)*(s.n+1):][:s.n+1] }
