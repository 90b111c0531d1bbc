package ledger

import (
	"slices"

	"lcr/internal/night/money"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Counts reports whether a game is played for a stake, if it is finished.
func Counts(stake record.Stake, game rules.Game, setup table.Setup) bool {
	return stake.Worth > 0 && game.Paid != nil && !hasBot(setup)
}

func hasBot(setup table.Setup) bool {
	return slices.ContainsFunc(setup.Players, func(p table.Player) bool { return p.Bot != rules.Person })
}

// PlayedFor says what a game is for. It is empty while stakes are off.
func PlayedFor(stake record.Stake, game rules.Game, setup table.Setup, l lang.Language) string {
	switch {
	case stake.Worth == 0:
		return ""
	case game.Paid == nil:
		return l.Say("Just for fun: no stake in this game.")
	case hasBot(setup):
		return l.Say("Just for fun: a bot is playing.")
	default:
		return l.Say("For %s a chip.", money.Amount(stake.Worth, stake.Unit, l))
	}
}
