package record

import (
	"fmt"
	"slices"

	"lcr/internal/lenient"
	"lcr/internal/rules"
)

// readGrids reads the shape of the players' grids. The game checks their numbers.
func readGrids(v lenient.Value) ([]rules.Grid, error) {
	items, err := v.List(`"grids"`)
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

func readGrid(v lenient.Value, name string) (grid rules.Grid, err error) {
	lines, err := listOf(v, name, len(grid), "lines")
	if err != nil {
		return grid, err
	}
	for i, line := range lines {
		lineName := fmt.Sprintf("line %d of %s", i+1, name)
		numbers, err := listOf(line, lineName, len(grid[i]), "numbers")
		if err != nil {
			return grid, err
		}
		for j, number := range numbers {
			grid[i][j], err = number.Number("a number in " + lineName)
			if err != nil {
				return grid, err
			}
		}
		slices.Sort(grid[i][:]) // A number's column follows from its value, so the order says nothing.
	}
	return grid, nil
}

// listOf reads a list of a fixed length.
func listOf(v lenient.Value, name string, length int, what string) ([]lenient.Value, error) {
	items, err := v.List(name)
	if err == nil && len(items) != length {
		return nil, fmt.Errorf("%s must have %d %s, not %d", name, length, what, len(items))
	}
	return items, err
}
