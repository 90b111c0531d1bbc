package lcr

import (
	"math/rand/v2"
	"strings"

	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Face is what a die shows, as the letter that records use.
type Face byte

// The faces of a die.
const (
	Left     Face = 'L'
	Center   Face = 'C'
	Right    Face = 'R'
	Dot      Face = '.'
	WildFace Face = 'W'
)

// Die lists the six faces of a die under a rule set.
func Die(set RuleSet) [6]Face {
	if set == Wild {
		return [6]Face{Left, Center, Right, WildFace, Dot, Dot}
	}
	return [6]Face{Left, Center, Right, Dot, Dot, Dot}
}

func describeDie(options rules.Options) rules.Die {
	set := RulesOf(options)
	faces := Die(set)
	if set == Wild {
		return rules.Die{Title: "LCR Wild", Faces: string(faces[:])}
	}
	return rules.Die{Title: "LCR", Faces: string(faces[:])}
}

// diceDue is how many dice the seat to act rolls.
func (s *State) diceDue() int { return min(s.hand(s.status.Turn).chips, MaxDice) }

// Roll throws one die for each chip that the seat to act holds, three at most.
func (s *State) Roll(dice *rand.Rand) rules.Move {
	die := Die(s.variant.Rules)
	faces := make([]byte, s.diceDue())
	for i := range faces {
		faces[i] = byte(die[dice.IntN(len(die))])
	}
	return rules.Move(faces)
}

// readRoll checks that a move is a throw of the dice due.
func (s *State) readRoll(move rules.Move) (rules.Move, error) {
	roll := strings.ToUpper(string(move))
	faces, listed := "LCR.", "L, C, R"
	if s.variant.Rules == Wild {
		faces, listed = "LCRW.", "L, C, R, W"
	}
	if due := s.diceDue(); len(roll) != due || strings.Trim(roll, faces) != "" {
		return "", lang.Errorf("expected %d dice, each %s or a dot", due, listed)
	}
	return rules.Move(roll), nil
}
