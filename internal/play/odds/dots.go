package odds

import (
	"math/rand/v2"

	"lcr/internal/rules/lcr"
)

// mostInAPile cuts down a hand or the pot, which antes can raise without limit, so that all
// of them together fit 16 bits. Few games last long enough to use up a pile so high.
const mostInAPile = 3000

// dotsCircle is a game of LCR under the house rule dots to win. It has a loop
// of its own, so that the plain game pays nothing for it.
type dotsCircle struct {
	circle
	players int32
	ante    uint16
}

func withDots(c *circle, v *lcr.View) *dotsCircle {
	d := &dotsCircle{circle: *c, players: int32(len(v.Seats)), ante: uint16(v.Ante)}
	d.lastSeat = true // Holding every chip is not enough.
	d.pot = uint16(min(v.Pot, mostInAPile))
	for i, seat := range v.Seats {
		d.chips[i] = uint16(min(seat.Chips, mostInAPile))
	}
	return d
}

func (d *dotsCircle) playOut(random *rand.PCG) (winner, rolls int) {
	game := *d
	winner = game.finishTakes()
	for ; winner == nobody; rolls++ {
		winner = game.roll(game.due(draw(random, throws)))
	}
	return winner, rolls
}

func (d *dotsCircle) roll(t throw) int {
	if single(d.holders) && t.left()+t.center()+t.right() == 0 {
		return int(d.turn)
	}
	winner := d.circle.roll(t)
	if d.holders == 0 {
		d.anteAgain()
		return nobody
	}
	return winner
}

func (d *dotsCircle) anteAgain() {
	everyone := uint32(1)<<d.players - 1
	d.seats = seats{holders: everyone, in: everyone, turn: (d.turn + 1) % d.players}
	for i := range d.players {
		d.chips[i] = d.ante
	}
	d.pot = min(d.pot, mostInAPile)
}
