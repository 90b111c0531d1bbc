package odds

import (
	"context"
	"math"
)

// solveLevels solves the states with the fewest chips in hand first. The pot
// only grows, so each level depends on itself and on levels that are already solved.
func (s *solver) solveLevels(ctx context.Context, progress Progress) {
	if ctx.Err() != nil {
		return
	}
	s.first = append(s.first, int32(len(s.edges)))
	levels := make([][]int32, s.states[0].inHands()+1)
	levelOf := make([]int16, len(s.states))
	for i := range s.states {
		level := s.states[i].inHands()
		levels[level] = append(levels[level], int32(i))
		levelOf[i] = int16(level)
	}
	solved := 0
	for _, level := range levels {
		s.solveLevel(ctx, level, levelOf)
		solved += len(level)
		progress.at(0.5 + 0.5*float64(solved)/float64(len(s.states)))
	}
}

// solveLevel sweeps a level until it settles (Gauss-Seidel). At least one throw
// in six leaves the level, so each sweep cuts the error by a sixth or more.
func (s *solver) solveLevel(ctx context.Context, level []int32, levelOf []int16) {
	width := s.n + 1
	known := make([]float64, 0, len(level)*width)
	ends := make([]int, 0, len(level))
	var within []edge
	for _, state := range level {
		for _, e := range s.edges[s.first[state]:s.first[state+1]] {
			if levelOf[e.to] == levelOf[state] {
				within = append(within, e)
			} else {
				s.follow(e, s.of(state))
			}
		}
		known = append(known, s.of(state)...)
		ends = append(ends, len(within))
	}
	sum := make([]float64, width)
	for change := 1.0; change > settled && ctx.Err() == nil; {
		change = 0
		begin := 0
		for i, state := range level {
			copy(sum, known[i*width:])
			for _, e := range within[begin:ends[i]] {
				s.follow(e, sum)
			}
			change = max(change, replace(s.of(state), sum))
			begin = ends[i]
		}
	}
}

// replace copies new values over old, and returns the largest change. That is
// relative, as the rolls to come can be thousands.
func replace(old, values []float64) (change float64) {
	for i, value := range values {
		if d := math.Abs(value - old[i]); d > change*(1+value) {
			change = d / (1 + value)
		}
		old[i] = value
	}
	return change
}

// follow adds an edge's share of the state that it leads to, turned back to this state's seats.
func (s *solver) follow(e edge, sum []float64) {
	next, chance, shift := s.of(e.to), float64(e.ways)*(1.0/throws), int(e.shift)
	for place, value := range next[:s.n-shift] {
		sum[place+shift] += chance * value
	}
	for place, value := range next[s.n-shift : s.n] {
		sum[place] += chance * value
	}
	sum[s.n] += chance * next[s.n]
}
