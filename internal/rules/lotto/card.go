package lotto

import (
	"slices"

	"lcr/internal/rules"
)

// What a full line and the full grid add to the point for each box.
const (
	linePoints = 5
	gridPoints = 30
)

const fullScore = boxes + Lines*linePoints + gridPoints

// card is one seat's part of the game.
type card struct {
	grid         rules.Grid
	seated, left bool
	// won are the filled numbers in the order of winning, as a wrong claim costs the latest.
	won []int
	// claimed is the last call that the seat answered.
	claimed int
}

// lineOf is the index of the line that holds a piece, or -1.
func (c *card) lineOf(piece int) int {
	return slices.IndexFunc(c.grid[:], func(line [perLine]int) bool { return slices.Contains(line[:], piece) })
}

func (c *card) holds(piece int) bool { return c.lineOf(piece) >= 0 }

func (c *card) needs(piece int) bool { return c.holds(piece) && !slices.Contains(c.won, piece) }

func (c *card) lineFull(line int) bool {
	for _, number := range c.grid[line] {
		if !slices.Contains(c.won, number) {
			return false
		}
	}
	return true
}

// toLine is how many numbers the fullest line lacks.
func (c *card) toLine() int {
	var filled [Lines]int
	for _, piece := range c.won {
		filled[c.lineOf(piece)]++
	}
	return perLine - slices.Max(filled[:])
}

func (c *card) full() bool { return len(c.won) == boxes }

// forfeit empties the box filled last and returns its number, or 0 if there is none.
func (c *card) forfeit() int {
	if len(c.won) == 0 {
		return 0
	}
	lost := c.won[len(c.won)-1]
	c.won = c.won[:len(c.won)-1]
	return lost
}

func (c *card) points() Points {
	p := Points{Boxes: len(c.won)}
	for line := range Lines {
		if c.lineFull(line) {
			p.Lines += linePoints
		}
	}
	if c.full() {
		p.Grid = gridPoints
	}
	return p
}

func (c *card) score() int { return c.points().total() }
