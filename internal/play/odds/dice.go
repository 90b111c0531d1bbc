package odds

import "lcr/internal/rules/lcr"

// throws counts the ways that three dice fall. Fewer dice read only the first of them.
const throws = 6 * 6 * 6

// throw has four bits for each face that does something: how many dice showed it.
type throw uint16

func (t throw) left() uint16   { return uint16(t & 15) }
func (t throw) center() uint16 { return uint16(t >> 4 & 15) }
func (t throw) right() uint16  { return uint16(t >> 8 & 15) }
func (t throw) wild() uint16   { return uint16(t >> 12) }

// dice has, for each way of falling, the throws of none to three dice in one
// word. Picking one by a shift, not by an index, lets the compiler do without a
// branch on the number of dice, which the processor would often guess wrong.
type dice [256]uint64

func diceOf(die [6]lcr.Face) *dice {
	var d dice
	one := map[lcr.Face]throw{lcr.Left: 1, lcr.Center: 1 << 4, lcr.Right: 1 << 8, lcr.WildFace: 1 << 12}
	for way := range throws {
		var t throw
		for n, digits := 1, way; n <= lcr.MaxDice; n, digits = n+1, digits/6 {
			t += one[die[digits%6]]
			d[way] |= uint64(t) << (16 * n)
		}
	}
	return &d
}

func (d *dice) throw(way uint64, held uint16) throw {
	return throw(d[uint8(way)] >> (16 * min(held, lcr.MaxDice) & 63))
}
