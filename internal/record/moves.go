package record

import (
	"strings"

	"lcr/internal/rules"
)

func readMoves(v value) ([]rules.Move, error) {
	if v.missing() {
		return []rules.Move{}, nil
	}
	if moves, ok := plainMoves(v); ok {
		return moves, nil
	}
	items, err := v.list(`"moves"`)
	if err != nil {
		return nil, err
	}
	moves := make([]rules.Move, len(items))
	for i, item := range items {
		text, ok := item.scalar()
		if !ok {
			// No game takes it, so a replay refuses it and says whose turn it was.
			text = string(item)
		}
		moves[i] = tidyMove(text)
	}
	return moves, nil
}

// plainMoves is a short cut for a list of texts without escapes, which is what
// the program writes. Parsing each again took a quarter of the time to read a history.
func plainMoves(v value) (moves []rules.Move, ok bool) {
	rest := string(v)
	if strings.Contains(rest, `\`) {
		return nil, false
	}
	moves = make([]rules.Move, 0, strings.Count(rest, `"`)/2)
	for expected := "["; ; expected = "," {
		between, after, more := strings.Cut(rest, `"`)
		if between = strings.TrimSpace(between); !more || between != expected {
			return moves, between == "]"
		}
		var text string
		text, rest, _ = strings.Cut(after, `"`)
		moves = append(moves, tidyMove(text))
	}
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
