package terminal

import (
	"fmt"
	"strings"

	"lcr/internal/record"
	"lcr/internal/rules"
)

// Opening says who plays what.
func Opening(game rules.Game, r record.Record) string {
	players := rules.Names(r.Players).All()
	text := rules.List(players, "and") + " play " + string(game.Title) + tellOptions(game, r.Options)
	for i, grid := range r.Options.Grids {
		text += "\n\nThe grid of " + players[i] + ":" + drawGrid(grid)
	}
	return text
}

// tellOptions ends the opening sentence, and explains each switch that is on.
func tellOptions(game rules.Game, options rules.Options) string {
	var text, explained string
	var with []string
	for _, option := range game.Options {
		label := strings.ToLower(string(option.Label))
		switch {
		case option.Kind == rules.WordOption:
			text += fmt.Sprintf(" by the %s %s", options.Word(option.Key), label)
		case option.Kind == rules.NumberOption:
			with = append(with, fmt.Sprintf("%d %s", options.Number(option.Key), label))
		case options.On(option.Key):
			with = append(with, label)
			explained += " " + string(option.Summary)
		}
	}
	if len(with) > 0 {
		text += ", with " + rules.List(with, "and")
	}
	return text + "." + explained
}

// Sentences tells the events of one move.
func Sentences(events []rules.Event) string {
	var texts []string
	for _, event := range events {
		if event.Text != "" {
			texts = append(texts, event.Text)
		}
		if lost := tellLostPiece(event); lost != "" {
			texts = append(texts, lost)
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
