package lcr

import (
	"slices"
	"strings"

	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Deciding describes a roll that could end the game. It follows from the position alone.
type Deciding struct {
	// Contenders are the roller and whoever the roll could make the winner, in the order of their seats.
	Contenders []rules.Seat `json:"contenders"`
	// Stakes says in a few words what hangs on the roll: "Needs a dot!".
	Stakes string `json:"stakes"`
	// WinsOn has the faces that end the game if every die shows them, each with who then wins.
	WinsOn map[string]rules.Seat `json:"winsOn,omitempty"`
}

// mostHoldersAtTheEnd is the roller and the two rivals that two W can empty.
const mostHoldersAtTheEnd = 3

// ending is a roll that can end the game, with who then wins.
type ending struct {
	roll   rules.Move
	winner rules.Seat
}

// deciding is nil unless some throw of the dice due can end the game.
func (s *State) deciding(names rules.Names, l lang.Language) *Deciding {
	if s.holders() > mostHoldersAtTheEnd {
		return nil
	}
	rolls := s.distinctRolls()
	var endings []ending
	contenders := []rules.Seat{s.status.Turn}
	for _, roll := range rolls {
		if winner := s.winnerAfter(roll); winner != rules.Nobody {
			endings = append(endings, ending{roll, winner})
			contenders = append(contenders, winner)
		}
	}
	if len(endings) == 0 {
		return nil
	}
	slices.Sort(contenders)
	return &Deciding{slices.Compact(contenders), s.stakes(endings, rolls, names, l), winsOn(endings)}
}

func winsOn(endings []ending) map[string]rules.Seat {
	winners := map[string]rules.Seat{}
	for _, e := range endings {
		if face := string(e.roll[:1]); strings.Trim(string(e.roll), face) == "" {
			winners[face] = e.winner
		}
	}
	return winners
}

// distinctRolls lists the throws of the dice due, each in one order only.
func (s *State) distinctRolls() []rules.Move {
	faces := "LCR."
	if s.variant.Rules == Wild {
		faces = "LCRW."
	}
	rolls := []rules.Move{""}
	for range s.diceDue() {
		var longer []rules.Move
		for _, roll := range rolls {
			for _, face := range []byte(faces) {
				if roll == "" || face >= roll[len(roll)-1] {
					longer = append(longer, roll+rules.Move(face))
				}
			}
		}
		rolls = longer
	}
	return rolls
}

// winnerAfter tries a move on a copy, and then every way to use its W.
func (s *State) winnerAfter(move rules.Move) rules.Seat {
	trial := *s
	trial.hands = slices.Clone(s.hands)
	if _, err := trial.Apply(move); err != nil {
		return rules.Nobody
	}
	for _, choice := range trial.Choices() {
		if winner := trial.winnerAfter(choice.Move); winner != rules.Nobody {
			return winner
		}
	}
	return trial.status.Winner
}

func (s *State) stakes(endings []ending, rolls []rules.Move, names rules.Names, l lang.Language) string {
	roller := s.status.Turn
	losing := slices.DeleteFunc(slices.Clone(endings), func(e ending) bool { return e.winner == roller })
	switch {
	case s.needsDots():
		return l.Say("Needs %d dots to win!", s.diceDue())
	case len(losing) == 0:
		return l.Say("%s could win it now!", names.Of(roller))
	case len(losing) == len(slices.DeleteFunc(rolls, keepsAChip)):
		return l.Say("Needs a dot!")
	case s.diceDue() == 1:
		return l.Say("If it is %s, %s will win", listFaces(losing), names.Of(losing[0].winner))
	default:
		return l.Say("%s could win on this roll!", names.Of(losing[0].winner))
	}
}

func keepsAChip(roll rules.Move) bool {
	return slices.ContainsFunc([]Face(roll), func(face Face) bool { return face == Dot || face == WildFace })
}

// listFaces writes "L or C" for throws of one die.
func listFaces(endings []ending) lang.Phrase {
	faces := make([]string, len(endings))
	for i, e := range endings {
		faces[i] = string(e.roll)
	}
	return lang.Or(faces)
}
