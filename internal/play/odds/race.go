package odds

import (
	"math/rand/v2"

	"lcr/internal/rules"
	"lcr/internal/rules/flying"
)

// race is a game of Flying Chess.
type race struct {
	squares       [flying.MaxPlayers]int
	paused        [flying.MaxPlayers]bool
	players, turn int
	choosing      bool
}

func raceOf(view rules.View) (playable, int) {
	v := view.(*flying.View)
	r := &race{players: len(v.Seats), turn: v.Turn.Index(), choosing: v.Choosing}
	for i, seat := range v.Seats {
		r.squares[i], r.paused[i] = seat.Square, seat.Paused
	}
	return r, r.players
}

func (r *race) playOut(random *rand.PCG) (winner, rolls int) {
	game := *r
	if game.choosing {
		game.spin()
		game.endTurn()
	}
	for {
		rolls++
		to := game.squares[game.turn] + 1 + int(draw(random, 6))
		if to >= flying.Finish {
			return game.turn, rolls
		}
		game.land(to)
		game.endTurn()
	}
}

func (r *race) land(square int) {
	captured := false
	for i := range r.players {
		if r.squares[i] == square {
			r.squares[i] = flying.Start
			captured = true
		}
	}
	r.squares[r.turn] = square
	if captured {
		return
	}
	switch flying.KindOf(square) {
	case flying.Wheel:
		r.spin()
	case flying.Mine:
		r.squares[r.turn] = max(flying.Start, square-flying.Throw)
	case flying.Pause:
		r.paused[r.turn] = true
	case flying.Tunnel:
		r.squares[r.turn] += flying.Throw
	}
}

// spin chooses as an Expert does: against the leading rival, whatever gains the most.
func (r *race) spin() {
	leader := nobody
	for i := range r.players {
		if i != r.turn && (leader == nobody || r.squares[i] > r.squares[leader]) {
			leader = i
		}
	}
	own, theirs := r.squares[r.turn], r.squares[leader]
	if bombed := max(flying.Start, theirs-flying.Throw); own-bombed > theirs-own {
		r.squares[leader] = bombed
	} else {
		r.squares[r.turn], r.squares[leader] = theirs, own
	}
}

func (r *race) endTurn() {
	for {
		r.turn = (r.turn + 1) % r.players
		if !r.paused[r.turn] {
			return
		}
		r.paused[r.turn] = false
	}
}
