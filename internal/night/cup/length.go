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

// minutes is a straight line through the mean lengths of simulated games. A test keeps it near them.
func (g Game) minutes(players int) float64 {
	n := float64(players + Bots(players))
	switch {
	case g.Game == flying.ID:
		return 1.5 * min(n, flying.MaxPlayers)
	case g.forALine():
		return 2.5 + n/15
	case g.Game == lotto.ID:
		return 3.5 + n/5
	}
	minutes := (n - 1) / 2 * float64(g.Options.Number(lcr.ChipsKey)) / lcr.MinChips
	if g.Options.On(lcr.DotsKey) {
		return 1.4 * minutes
	}
	return minutes
}
