// Package bot chooses moves for seats that no person plays.
package bot

import (
	"hash/fnv"
	"math/rand/v2"

	"lcr/internal/rules"
)

// Choose answers a decision. A person's seat that is played for them gets the best choice.
//
// Easy's choice is seeded by the moves so far. So it never draws on the dice, and
// the same seed still gives the same game, even after a save.
func Choose(level rules.Level, game rules.Game, choices []rules.Choice, moves []rules.Move) rules.Choice {
	if level != rules.Easy {
		return game.Best(choices)
	}
	history := fnv.New64a()
	for _, move := range moves {
		_, _ = history.Write([]byte(move)) // A hash never fails.
	}
	return choices[rand.New(rand.NewPCG(history.Sum64(), 0)).IntN(len(choices))]
}
