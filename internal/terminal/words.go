package terminal

import (
	"fmt"
	"slices"
	"strings"

	"lcr/internal/record"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
)

// Opening says who plays what.
func Opening(game rules.Game, r record.Record) string {
	players := make([]string, len(r.Players))
	for i := range players {
		players[i] = rules.Names(r.Players).Of(rules.SeatAt(i))
	}
	text := rules.List(players, "and") + " play " + game.Title
	if lcr.RulesOf(r.Options) != "" {
		text += fmt.Sprintf(" by the %s rules", lcr.RulesOf(r.Options))
	}
	if r.Options.Number(lcr.ChipsKey) != 0 {
		text += fmt.Sprintf(", with %s each", rules.Count(r.Options.Number(lcr.ChipsKey), "chip"))
	}
	text += "."
	for i, grid := range r.Options.Grids {
		text += "\n\nThe grid of " + players[i] + ":" + drawGrid(grid)
	}
	return text
}

// drawGrid lays a Lotto card out in its columns, on three new lines.
func drawGrid(grid rules.Grid) (text string) {
	for _, line := range grid {
		boxes := slices.Repeat([]string{" ."}, lotto.Columns)
		for _, number := range line {
			boxes[lotto.Column(number)] = fmt.Sprintf("%2d", number)
		}
		text += "\n  " + strings.Join(boxes, " ")
	}
	return text
}

// Sentences tells the events of one move.
func Sentences(events []rules.Event) string {
	var texts []string
	for _, event := range events {
		if event.Text != "" {
			texts = append(texts, event.Text)
		}
		// The sentence leaves the number out for the sake of themes, which a terminal lacks.
		if event.Kind == lotto.Erred && event.OtherCount != 0 {
			texts = append(texts, fmt.Sprintf("That was number %d.", event.OtherCount))
		}
	}
	return strings.Join(texts, " ")
}

// Closing gives the standings, or what an unfinished game waits for.
func Closing(view *rules.Overview) string {
	if !view.Over {
		return "The game is not finished. " + view.Prompt
	}
	lines := []string{"Standings:"}
	for _, place := range view.Standings {
		lines = append(lines, fmt.Sprintf("  %s %s.", place.Name, place.Note))
	}
	return strings.Join(lines, "\n")
}
