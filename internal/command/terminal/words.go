package terminal

import (
	"fmt"
	"strings"

	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Opening says who plays what.
func Opening(game rules.Game, r record.Record, l lang.Language) string {
	players := rules.Names(r.Players).All()
	setup := table.SetupOf(r)
	titles := setup.Titles(l).All()
	text := tellSetup(game, titles, r.Options, l)
	for i, player := range setup.Players {
		if len(player.Crew) > 1 {
			text += "\n  " + l.Say("%s: %s", titles[i], lang.Commas(table.Setup{Players: player.Crew}.Names()))
		}
	}
	for i, grid := range r.Options.Grids {
		text += "\n\n" + l.Say("The grid of %s:", players[i]) + drawGrid(grid)
	}
	return text
}

// tellSetup names the players, the game and its options, and explains each switch that is on.
func tellSetup(game rules.Game, players []string, options rules.Options, l lang.Language) string {
	text := l.Say("%s play %s.", lang.And(players), game.Title)
	if l.OrEnglish() == lang.English {
		text = strings.TrimSuffix(text, ".") + englishOptions(game, options) + "."
	} else if note := game.Note(options, l); note != "" {
		text = l.Sentences(text, l.Say("Rules: %s.", note))
	}
	for _, option := range game.Options {
		if options.On(option.Key) {
			text = l.Sentences(text, l.Say(option.Summary))
		}
	}
	return text
}

// englishOptions runs the options into the opening sentence, as scripts have always read it.
// No other language's grammar allows that.
func englishOptions(game rules.Game, options rules.Options) (clause string) {
	var with []string
	for _, option := range game.Options {
		label := strings.ToLower(lang.English.Say(option.Label))
		switch {
		case option.Unused(options):
		case option.Kind == rules.WordOption && clause != "":
			with = append(with, fmt.Sprintf("the %s %s", options.Word(option.Key), label))
		case option.Kind == rules.WordOption:
			clause += fmt.Sprintf(" by the %s %s", options.Word(option.Key), label)
		case option.Kind == rules.NumberOption:
			with = append(with, fmt.Sprintf("%d %s", options.Number(option.Key), label))
		case options.On(option.Key):
			with = append(with, label)
		}
	}
	if len(with) > 0 {
		clause += ", with " + lang.And(with).String()
	}
	return clause
}

// Sentences tells the events of one move.
func Sentences(events []rules.Event, l lang.Language) string {
	var texts []string
	for _, event := range events {
		texts = append(texts, event.Text, tellLostPiece(event, l))
	}
	return l.Sentences(texts...)
}

// Closing gives the standings, or what an unfinished game waits for.
func Closing(view *rules.Overview, l lang.Language) string {
	if !view.Over {
		return l.Sentences(l.Say("The game is not finished."), view.Prompt)
	}
	lines := []string{l.Say("Standings:")}
	for _, place := range view.Standings {
		lines = append(lines, "  "+l.Say("%s %s. (a standing)", place.Name, place.Note))
	}
	return strings.Join(lines, "\n")
}
