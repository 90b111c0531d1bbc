// Package lotto is a bingo: a race in which the fastest claim wins the piece, or by the family rule an ordinary one.
package lotto

import (
	"math/rand/v2"
	"slices"

	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// ID names the game in records.
const ID rules.GameID = "lotto"

// The size of a card, and the highest piece.
const (
	Lines   = 3
	Columns = 9
	Pieces  = 90
)

const (
	perLine = len(rules.Grid{}[0])
	boxes   = Lines * perLine
)

// Column is the column of a number, from 0. The last one also holds 90.
func Column(number int) int { return min(number/10, Columns-1) }

// span is the lowest and the highest number of a column.
func span(column int) (low, high int) {
	if column == Columns-1 {
		return column * 10, Pieces
	}
	return max(1, column*10), column*10 + 9
}

// NewGrid draws a grid. Each of its lines is in ascending order.
func NewGrid(dice *rand.Rand) rules.Grid {
	var grid rules.Grid
	var filled [Lines]int
	for column, lines := range layout(dice) {
		low, high := span(column)
		offsets := dice.Perm(high - low + 1)[:len(lines)]
		slices.Sort(offsets)
		for i, line := range lines {
			grid[line][filled[line]] = low + offsets[i]
			filled[line]++
		}
	}
	return grid
}

// layout picks the lines that have a number in each column. Trying again until
// no column is empty makes every legal layout equally likely.
func layout(dice *rand.Rand) [Columns][]int {
	for {
		var columns [Columns][]int
		for line := range Lines {
			for _, column := range dice.Perm(Columns)[:perLine] {
				columns[column] = append(columns[column], line)
			}
		}
		if !slices.ContainsFunc(columns[:], func(lines []int) bool { return lines == nil }) {
			return columns
		}
	}
}

// checkGrid says why a grid is not a Lotto card. A line may be in any order.
func checkGrid(grid rules.Grid) error {
	var seen [Pieces + 1]bool
	var above [Columns]int
	for line, numbers := range grid {
		var beside [Columns]int
		for _, n := range numbers {
			if n < 1 || n > Pieces {
				return lang.Errorf("line %d has %d, but numbers go from 1 to %d", line+1, n, Pieces)
			}
			column := Column(n)
			switch {
			case seen[n]:
				return lang.Errorf("%d is there twice", n)
			case beside[column] != 0:
				return lang.Errorf("line %d has both %d and %d, which share a column", line+1, beside[column], n)
			case above[column] > n:
				return lang.Errorf("%d is above %d, but a column ascends downwards", above[column], n)
			}
			seen[n], beside[column], above[column] = true, n, n
		}
	}
	if column := slices.Index(above[:], 0); column >= 0 {
		low, high := span(column)
		return lang.Errorf("it has no number from %d to %d, but every column needs one", low, high)
	}
	return nil
}
