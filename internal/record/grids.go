package record

import (
	"fmt"
	"slices"

	"lcr/internal/rules"
)

// readGrids reads the shape of Lotto's grids. The game checks their numbers.
func readGrids(v value) ([]rules.Grid, error) {
	items, err := v.list(`"grids"`)
	if err != nil {
		return nil, err
	}
	var grids []rules.Grid
	for i, item := range items {
		grid, err := readGrid(item, fmt.Sprintf("the grid of player %d", i+1))
		if err != nil {
			return nil, err
		}
		grids = append(grids, grid)
	}
	return grids, nil
}

func readGrid(v value, name string) (grid rules.Grid, err error) {
	lines, err := v.listOf(name, len(grid), "lines")
	if err != nil {
		return grid, err
	}
	for i, line := range lines {
		lineName := fmt.Sprintf("line %d of %s", i+1, name)
		numbers, err := line.listOf(lineName, len(grid[i]), "numbers")
		if err != nil {
			return grid, err
		}
		for j, number := range numbers {
			if grid[i][j], err = number.number("a number in " + lineName); err != nil {
				return grid, err
			}
		}
		slices.Sort(grid[i][:]) // A number's column follows from its value, so the order says nothing.
	}
	return grid, nil
}

// listOf reads a list of a fixed length.
func (v value) listOf(name string, length int, what string) ([]value, error) {
	items, err := v.list(name)
	if err == nil && len(items) != length {
		return nil, fmt.Errorf("%s must have %d %s, not %d", name, length, what, len(items))
	}
	return items, err
}
