package odds

import (
	"context"
	"time"

	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
)

// Course is how the chances went over a game.
type Course struct {
	// Win has everyone's chance at evenly spaced moments, from the start to the last move.
	Win [][]float64
	// Turning is the move that raised the winner's chance the most, or 0 with no winner.
	Turning int
}

// Trace reports the course of a recorded game at up to some points: roughly
// within a fifth of a second, and better a little later.
func Trace(ctx context.Context, r record.Record, points int, report func(Course)) {
	moves := len(r.Moves)
	steps := min(moves, points)
	at := make([]int, steps+1)
	for i := range at {
		at[i] = (i*moves + steps - 1) / max(1, steps)
	}
	if moves == 0 {
		at[0] = 0
	}
	for _, budget := range []time.Duration{100 * time.Millisecond, time.Second} {
		win, winner := chancesAt(ctx, r, at, budget)
		course := Course{Win: win}
		if winner != rules.Nobody && len(win) > 1 {
			// The steepest stretch may hold several moves, so it is looked at again move by move.
			step := steepest(win, winner)
			var stretch []int
			for move := at[step-1]; move <= at[step]; move++ {
				stretch = append(stretch, move)
			}
			closer, _ := chancesAt(ctx, r, stretch, budget/8)
			course.Turning = stretch[steepest(closer, winner)]
		}
		if ctx.Err() != nil || win == nil {
			return
		}
		report(course)
	}
}

// chancesAt shares some time among the positions after the given numbers of
// moves, and also says who had won by the last of them.
func chancesAt(ctx context.Context, r record.Record, at []int, budget time.Duration) ([][]float64, rules.Seat) {
	var win [][]float64
	start := r
	start.Moves = nil
	t, err := table.Replay(start, nil)
	for move := 0; err == nil && ctx.Err() == nil; move++ {
		if move == at[len(win)] {
			p, unknown := At(t.View())
			if unknown != nil {
				break
			}
			win = append(win, p.roughChances(ctx, budget/time.Duration(len(at))))
			if len(win) == len(at) {
				return win, p.winner
			}
		}
		_, err = t.Tell(r.Moves[move])
	}
	return nil, rules.Nobody
}

func (p Position) roughChances(ctx context.Context, budget time.Duration) []float64 {
	if p.winner != rules.Nobody {
		return p.decided().Win
	}
	sums := newTally(p.seats)
	p.sample(ctx, sums, budget)
	return sums.result().Win
}

// steepest is the point at which a seat's chance has just risen the most.
func steepest(win [][]float64, seat rules.Seat) (point int) {
	rise := func(i int) float64 { return win[i][seat.Index()] - win[i-1][seat.Index()] }
	for i := 1; i < len(win); i++ {
		if point == 0 || rise(i) > rise(point) {
			point = i
		}
	}
	return point
}
