// Package bot chooses moves for seats that no person plays.
package bot

import (
	"hash/fnv"
	"math/rand/v2"

	"lcr/internal/rules"
)

// Level is how well a bot plays.
type Level = rules.Level

// The levels.
const (
	Person = rules.Person
	Easy   = rules.Easy
	Normal = rules.Normal
	Sharp  = rules.Sharp
	Expert = rules.Expert
)

// Choose answers a decision. A person's seat that is played for them gets the best choice.
//
// Easy's choice is seeded by the moves so far. So it never draws on the dice, and
// the same seed still gives the same game, even after a save.
func Choose(level Level, game rules.Game, choices []rules.Choice, moves []rules.Move) rules.Choice {
	if level != Easy {
		return game.Best(choices)
	}
	history := fnv.New64a()
	for _, move := range moves {
		_, _ = history.Write([]byte(move)) // A hash never fails.
	}
	return choices[rand.New(rand.NewPCG(history.Sum64(), 0)).IntN(len(choices))]
}
