package terminal

import (
	"fmt"
	"strings"

	"lcr/internal/record"
	"lcr/internal/rules"
)

// Opening says who plays what.
func Opening(game rules.Game, r record.Record) string {
	players := make([]string, len(r.Players))
	for i := range players {
		players[i] = rules.Names(r.Players).Of(rules.SeatAt(i))
	}
	text := rules.List(players, "and") + " play " + game.Title
	if r.Options.Rules != "" {
		text += fmt.Sprintf(" by the %s rules", r.Options.Rules)
	}
	if r.Options.Chips != 0 {
		text += fmt.Sprintf(", with %s each", rules.Count(r.Options.Chips, "chip"))
	}
	return text + "."
}

// Sentences tells the events of one move.
func Sentences(events []rules.Event) string {
	var texts []string
	for _, event := range events {
		if event.Text != "" {
			texts = append(texts, event.Text)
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
