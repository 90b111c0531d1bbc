package cli

import (
	"strings"

	"github.com/rivo/uniseg"
)

// column lays out one cell of each row. Its widths are in a terminal's cells, of which a Chinese character takes two.
type column struct {
	// gap is the room before the column, and least its smallest width.
	gap, least int
	right      bool
}

// tabulate writes a line for each row. A column is as wide as its widest cell.
func tabulate(rows [][]string, columns ...column) string {
	widths := make([]int, len(columns))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], columns[i].least, uniseg.StringWidth(cell))
		}
	}
	var text strings.Builder
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			line += strings.Repeat(" ", columns[i].gap)
			padding := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
			if columns[i].right {
				line += padding + cell
			} else {
				line += cell + padding
			}
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}
