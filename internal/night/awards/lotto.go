package awards

import (
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
)

type lottoCounter struct {
	*counter
	// call is the latest. firstMark and firstLine are the calls that brought the game's first of each, or zero.
	call, firstMark, firstLine int
	runs                       map[rules.Seat]run
}

// run is the calls in a row that a seat has marked, up to the last.
type run struct{ length, last int }

func (c *lottoCounter) count(event rules.Event) {
	switch e := lotto.Event(event); e.Kind {
	case lotto.Called:
		c.call = e.Call()
	case lotto.Marked, lotto.Took:
		countNumber(c.at(e.Seat), e.Piece())
		c.at(e.Seat).addIf(firstMark, c.isFirst(&c.firstMark))
		c.at(e.Seat).add(streak, c.extendRun(e.Seat))
	case lotto.Lined:
		c.at(e.Seat).addIf(firstLine, c.isFirst(&c.firstLine))
	}
}

// isFirst reports whether this call is the first of some kind, and notes it if so. Several seats can share it.
func (c *lottoCounter) isFirst(first *int) bool {
	if *first == 0 {
		*first = c.call
	}
	return *first == c.call
}

func (c *lottoCounter) extendRun(seat rules.Seat) (length int) {
	if before := c.runs[seat]; before.last == c.call-1 {
		length = before.length
	}
	c.runs[seat] = run{length + 1, c.call}
	return length + 1
}

func countNumber(t Tally, number int) {
	t.add(marked, 1)
	t.add(highest, number)
	t.add(summed, number)
	t.add([...]Deed{evens, odds}[number%2], 1)
	t.add([...]Deed{lows, middles, highs}[(number-1)/30], 1)
	t.addIf(singles, number < 10)
	t.addIf(twenties, number/10 == 2)
	t.addIf(fifties, number/10 == 5)
	t.addIf(sixties, number/10 == 6)
	t.addIf(eighties, number/10 == 8)
	t.addIf(byThree, number%3 == 0)
	t.addIf(rounds, number%10 == 0)
	t.addIf(twins, number%11 == 0)
	t.addIf(sevens, number%10 == 7 || number/10 == 7)
}
