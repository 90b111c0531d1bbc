package odds

import (
	"math/bits"
	"math/rand/v2"

	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
)

const (
	// ring is the length of a circle of bits. Places beyond the last seat are simply never in.
	ring   = 32
	nobody = -1
)

// seats is a position of LCR. Sets of seats are bits, so that finding a
// neighbour, or passing for a run of empty hands, takes no loop and no branch.
type seats struct {
	chips [ring]uint16
	// holders have chips, in are not out, and warned have passed once.
	holders, in, warned uint32
	turn                int32
}

// circle is a game of LCR.
type circle struct {
	seats
	pot, takes              uint16
	lastSeat, wild, goesOut bool
	dice                    *dice
}

func circleOf(view rules.View) (playable, int) {
	v := view.(*lcr.View)
	c := &circle{
		pot: uint16(v.Pot), takes: uint16(v.Takes), dice: diceOf(lcr.Die(v.Rules)),
		lastSeat: v.Rules == lcr.LastSeat, wild: v.Rules == lcr.Wild, goesOut: v.GoesOut,
	}
	c.turn = int32(v.Turn.Index())
	for i, seat := range v.Seats {
		c.chips[i] = uint16(seat.Chips)
		c.holders |= bit(seat.Chips > 0) << i
		c.in |= bit(!seat.Out) << i
		c.warned |= bit(!seat.Out && seat.Passes > 0) << i
	}
	if v.DotsToWin {
		return withDots(c, v), len(v.Seats)
	}
	return c, len(v.Seats)
}

func bit(set bool) uint32 {
	if set {
		return 1
	}
	return 0
}

// gap is how many places lie between a seat and the next of a set, clockwise.
func gap(set uint32, seat int32) int32 {
	return int32(bits.TrailingZeros32(bits.RotateLeft32(set, -int(seat+1))))
}

func single(set uint32) bool { return set&(set-1) == 0 }

// due is what a way of falling comes to for the seat to act.
func (c *circle) due(way uint64) throw { return c.dice.throw(way, c.chips[c.turn&(ring-1)]) }

// roll plays a throw, and returns the winner's index or nobody.
func (c *circle) roll(t throw) int {
	roller := c.turn & (ring - 1)
	left := (roller + 1 + gap(c.in, roller)) & (ring - 1)
	right := (roller - 1 - int32(bits.LeadingZeros32(bits.RotateLeft32(c.in, -int(roller))))) & (ring - 1)
	c.chips[roller] -= t.left() + t.center() + t.right()
	c.chips[left] += t.left()
	c.chips[right] += t.right()
	c.pot += t.center()
	c.holders = c.holders&^(bit(c.chips[roller] == 0)<<roller) | bit(t.left() > 0)<<left | bit(t.right() > 0)<<right
	if t.wild() > 0 {
		c.useWilds(t.wild())
	}
	return c.endTurn()
}

func (c *circle) endTurn() int {
	roller := c.turn
	if single(c.holders) {
		switch {
		case c.holders == 0:
			return int(roller)
		case !c.lastSeat:
			return bits.TrailingZeros32(c.holders)
		}
	}
	skipped := gap(c.holders, roller)
	c.turn = (roller + 1 + skipped) & (ring - 1)
	if !c.goesOut {
		return nobody
	}
	passed := bits.RotateLeft32(1<<skipped-1, int(roller+1))
	c.warned &^= c.holders
	c.in &^= passed & c.warned
	c.warned = (c.warned | passed) & c.in
	if single(c.in) {
		return int(c.turn)
	}
	return nobody
}

// useWilds takes the pot for three W, and otherwise a chip from the poorest rival for each.
func (c *circle) useWilds(wilds uint16) {
	roller := c.turn
	if wilds == lcr.MaxDice {
		c.chips[roller] += c.pot
		c.pot = 0
		return
	}
	for ; wilds > 0 && c.holders&^(1<<roller) != 0; wilds-- {
		poorest := nobody
		for rivals := c.holders &^ (1 << roller); rivals != 0; rivals &= rivals - 1 {
			if rival := bits.TrailingZeros32(rivals); poorest == nobody || c.chips[rival] < c.chips[poorest] {
				poorest = rival
			}
		}
		c.chips[roller]++
		c.chips[poorest]--
		c.holders &^= bit(c.chips[poorest] == 0) << poorest
	}
}

// finishTakes ends a turn that the position caught between its takes, and returns the winner's index or nobody.
func (c *circle) finishTakes() int {
	if c.takes == 0 {
		return nobody
	}
	c.useWilds(c.takes)
	return c.endTurn()
}

func (c *circle) playOut(random *rand.PCG) (winner, rolls int) {
	if !c.goesOut && !c.wild {
		return c.playClassic(random)
	}
	game := *c
	winner = game.finishTakes()
	for ; winner == nobody; rolls++ {
		winner = game.roll(game.due(draw(random, throws)))
	}
	return winner, rolls
}

// draw is a number below n. It is uneven by less than n in 2^64, which no simulation could show.
func draw(random *rand.PCG, n uint64) uint64 {
	high, _ := bits.Mul64(random.Uint64(), n)
	return high
}
