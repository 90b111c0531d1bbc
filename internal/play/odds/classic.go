package odds

import (
	"math/bits"
	"math/rand/v2"
)

// turnsPerDraw is how many throws are cut from one random number. Together they use 31 of its 64 bits.
const turnsPerDraw = 4

// playClassic plays out a game in which nobody goes out. It simply walks round
// the table, and an empty hand throws no dice, so the processor has no branch
// to guess. The end shows when the turn reaches the hand that holds every chip.
func (c *circle) playClassic(random *rand.PCG) (winner, rolls int) {
	// The other hands wait their turn in a queue, from the one on the left.
	var queue [ring]uint16
	players, dice := uint(bits.Len32(c.in)), c.dice
	later := copy(queue[:], c.chips[c.turn+1:players])
	copy(queue[later:], c.chips[:c.turn+1])
	right, held := queue[players-2], queue[players-1]
	inHands := uint16(c.inHands())
	turn, rest := uint(0), uint64(0)
	for ; held != inHands; turn++ {
		if turn%turnsPerDraw == 0 {
			rest = random.Uint64()
		}
		var way uint64
		way, rest = bits.Mul64(rest, throws)
		t := dice.throw(way, held)
		rolls += int(bit(held > 0))
		inHands -= t.center()
		queue[(turn+players-2)%ring] = right + t.right()
		right = held - t.left() - t.center() - t.right()
		held = queue[turn%ring] + t.left()
	}
	return int((uint(c.turn) + turn) % players), rolls
}
