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
func (s *State) deciding() *Deciding {
	if s.holders() > mostHoldersAtTheEnd {
		return nil
	}
	var endings []ending
	contenders := []rules.Seat{s.status.Turn}
	for _, roll := range s.distinctRolls() {
		if winner := s.winnerAfter(roll); winner != rules.Nobody {
			endings = append(endings, ending{roll, winner})
			contenders = append(contenders, winner)
		}
	}
	if len(endings) == 0 {
		return nil
	}
	slices.Sort(contenders)
	return &Deciding{Contenders: slices.Compact(contenders), WinsOn: winsOn(endings)}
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
	trial.Spare = rules.Spare{}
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

// Rival is the first other seat that a deciding roll could make the winner, if there is one.
func (v *View) Rival() rules.Seat {
	if i := slices.IndexFunc(v.Deciding.Contenders, func(seat rules.Seat) bool { return seat != v.Turn }); i >= 0 {
		return v.Deciding.Contenders[i]
	}
	return rules.Nobody
}

// Stakes words what hangs on a deciding roll.
func (v *View) Stakes(l lang.Language) string {
	const paying = "LCR"
	losing := slices.DeleteFunc(strings.Split(paying, ""), func(face string) bool {
		return v.Deciding.WinsOn[face] == rules.Nobody || v.Deciding.WinsOn[face] == v.Turn
	})
	switch rival := v.Rival(); {
	case v.NeedsDots:
		return l.Say("Needs %d dots to win!", v.Dice)
	case rival == rules.Nobody:
		return l.Say("%s could win it now!", v.Seats[v.Turn.Index()].Name)
	case len(losing) == len(paying):
		return l.Say("Needs a dot!")
	case v.Dice == 1:
		return l.Say("If it is %s, %s will win", lang.Or(losing), v.Seats[rival.Index()].Name)
	default:
		return l.Say("%s could win on this roll!", v.Seats[rival.Index()].Name)
	}
}
