package party

import (
	"time"

	"lcr/internal/night/money"
	"lcr/internal/play/games"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Result is what a won game adds to its evening.
type Result struct {
	Evening  string
	Finished time.Time
	Setup    table.Setup
	Winner   rules.Seat
	// Stake is zero in a game that was for nothing. Each is what everyone paid.
	Stake record.Stake
	Each  record.Hundredths
}

// ResultOf reads the result of a record that a seat has won. It replays only a game with a stake.
func ResultOf(r record.Record, winner rules.Seat) Result {
	result := Result{Evening: r.Evening, Finished: r.Finished, Setup: table.SetupOf(r), Winner: winner}
	game, err := games.Find(r.Game)
	if err != nil || !Counts(r.Stake, game, result.Setup) {
		return result
	}
	if played, err := table.Replay(r, nil); err == nil {
		result.Stake = r.Stake
		result.Each = r.Stake.Worth * record.Hundredths(game.Paid(played.View()))
	}
	return result
}

// Takings says what the winner gets, with their own stake. It is empty for a game that was for nothing.
func (r Result) Takings(l lang.Language) string {
	if r.Each == 0 {
		return ""
	}
	all := r.Each * record.Hundredths(len(r.Setup.Players))
	return l.Say("%s takes %s.", r.Setup.Names().Of(r.Winner), money.Amount(all, r.Stake.Unit, l))
}
