package record

import (
	"strings"

	"lcr/internal/rules"
	"lcr/internal/text/lenient"
)

func readMoves(v lenient.Value) ([]rules.Move, error) {
	if v.Missing() {
		return []rules.Move{}, nil
	}
	items, err := v.List(`"moves"`)
	if err != nil {
		return nil, err
	}
	moves := make([]rules.Move, len(items))
	for i, item := range items {
		text, err := item.Text("a move")
		if err != nil {
			// No game takes it, so a replay refuses it and says whose turn it was.
			text = string(item)
		}
		moves[i] = tidyMove(text)
	}
	return moves, nil
}

func tidyMove(text string) rules.Move {
	return rules.Move(strings.Map(plainDot, strings.TrimSpace(text)))
}

func plainDot(r rune) rune {
	if r == '·' || r == '•' {
		return '.'
	}
	return r
}
