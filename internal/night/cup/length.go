package cup

import (
	"math"

	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
)

// interval is the minutes from a win to the next game's first move.
const interval = 1

// Minutes is about how long some games take at normal speed, with the breaks between them.
func Minutes(plan []Game, players int) int {
	sum := 0.0
	for _, game := range plan {
		sum += game.minutes(players) + interval
	}
	if sum < 15 {
		return int(math.Round(sum))
	}
	return 5 * int(math.Round(sum/5))
}

func (g Game) minutes(players int) float64 {
	switch {
	case g.Game == flying.ID:
		return 1.5 * float64(min(players, flying.MaxPlayers))
	case g.Game == lotto.ID:
		return 5
	default:
		return 0.4 * float64(max(players, lcr.MinPlayers))
	}
}
