package record

import (
	"slices"

	"lcr/internal/rules"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

// readGrids reads the shape of the players' grids. The game checks their numbers.
func readGrids(v lenient.Value) ([]rules.Grid, error) {
	items, err := v.List(`"grids"`)
	if err != nil {
		return nil, err
	}
	var grids []rules.Grid
	for i, item := range items {
		grid, err := ReadGrid(item, i+1)
		if err != nil {
			return nil, err
		}
		grids = append(grids, grid)
	}
	return grids, nil
}

// ReadGrid reads the shape of one grid. The player's number is for its errors.
func ReadGrid(v lenient.Value, player int) (grid rules.Grid, err error) {
	lines, err := v.List("")
	if err != nil {
		return grid, lenient.Naming(lang.Later("the grid of player %d", player), err)
	}
	if len(lines) != len(grid) {
		return grid, lang.Errorf("the grid of player %d must have %d lines, not %d", player, len(grid), len(lines))
	}
	for i := range lines {
		if err := readLine(grid[i][:], lines[i], i+1, player); err != nil {
			return grid, err
		}
	}
	return grid, nil
}

func readLine(into []int, v lenient.Value, line, player int) error {
	numbers, err := v.List("")
	if err != nil {
		return lenient.Naming(lang.Later("line %d of the grid of player %d", line, player), err)
	}
	if len(numbers) != len(into) {
		return lang.Errorf("line %d of the grid of player %d must have %d numbers, not %d",
			line, player, len(into), len(numbers))
	}
	for i, number := range numbers {
		into[i], err = number.Number("")
		if err != nil {
			return lenient.Naming(lang.Later("a number in line %d of the grid of player %d", line, player), err)
		}
	}
	slices.Sort(into) // A number's column follows from its value, so the order says nothing.
	return nil
}
