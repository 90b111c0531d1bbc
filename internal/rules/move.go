package rules

import (
	"strconv"
	"strings"

	"lcr/internal/text/lang"
)

// Move is one entry of a record, such as "L.C" or "take:2". Games accept it in
// any letter case.
type Move string

// Verb is the word before the colon of a move.
type Verb string

// On makes the move "verb:number".
func (v Verb) On(number int) Move { return Move(string(v) + ":" + strconv.Itoa(number)) }

// Split reads a move of the form "verb:number".
func (m Move) Split() (verb Verb, number int, ok bool) {
	word, digits, found := strings.Cut(string(m), ":")
	if !found {
		return "", 0, false
	}
	number, err := strconv.Atoi(strings.TrimSpace(digits))
	return Verb(strings.ToLower(strings.TrimSpace(word))), number, err == nil
}

// Choice is a legal answer to a decision, with its outcome so that a screen
// can preview it without knowing the rule.
type Choice struct {
	Move  Move `json:"move"`
	Verb  Verb `json:"verb"`
	Rival Seat `json:"rival"`
	// Count and RivalCount are the chips or squares the two would end up with.
	Count      int `json:"count"`
	RivalCount int `json:"rivalCount"`
	// Label says the choice in words. Only views fill it in.
	Label string `json:"label"`
}

// Pick finds the choice that a move names.
func Pick(choices []Choice, move Move) (Choice, bool) {
	if verb, number, ok := move.Split(); ok {
		for _, c := range choices {
			if c.Verb == verb && c.Rival == Seat(number) {
				return c, true
			}
		}
	}
	return Choice{}, false
}

// Spell lists the moves of some choices, for an error message.
func Spell(choices []Choice) lang.Phrase {
	moves := make([]string, len(choices))
	for i, c := range choices {
		moves[i] = string(c.Move)
	}
	return lang.Or(moves)
}
