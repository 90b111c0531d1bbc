package ledger

import (
	"cmp"
	"slices"
	"time"

	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/play/games"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
)

// Result is what a won game adds to its evening.
type Result struct {
	// ID is the id of the game's record.
	ID       string    `json:"id,omitempty"`
	Finished time.Time `json:"finished"`
	// Games is set only in the sum of several games, which is how a server keeps an evening.
	Games int `json:"games,omitempty"`
	// Staked is set if the game was played for a stake, in Unit.
	Staked bool   `json:"staked,omitempty"`
	Unit   string `json:"unit,omitempty"`
	// Scores are by seat, and within a crew by member.
	Scores []Score `json:"scores"`
}

// Score is how a person has done, in a game or in an evening.
type Score struct {
	Person    party.ID          `json:"person"`
	Name      string            `json:"name"`
	Character cast.Character    `json:"character"`
	Wins      int               `json:"wins"`
	Net       record.Hundredths `json:"net"`
}

// ResultOf reads the result of a record that some seats have won. A seat with no id gets the id of its name.
func ResultOf(r record.Record, winners ...rules.Seat) Result {
	setup, seats := table.SetupOf(r).Everyone()
	each := Each(r)
	result := Result{ID: r.ID, Finished: r.Finished}
	if each > 0 {
		result.Staked, result.Unit = true, r.Stake.Unit
	}
	for i, character := range setup.Lineup() {
		name := setup.Names().Of(rules.SeatAt(i))
		score := Score{Person: cmp.Or(setup.Players[i].Person, record.NamedID(name)), Name: name, Character: character, Net: -each}
		if slices.Contains(winners, seats[i]) {
			score.Wins = 1
			score.Net += each * record.Hundredths(len(setup.Players))
		}
		result.Scores = append(result.Scores, score)
	}
	return result
}

// Each is what every seat of a recorded game has paid. It replays only a game with a stake.
func Each(r record.Record) record.Hundredths {
	game, err := games.Find(r.Game)
	if err != nil || !Counts(r.Stake, game, table.SetupOf(r)) {
		return 0
	}
	played, err := table.Replay(r, nil)
	if err != nil {
		return 0
	}
	return r.Stake.Worth * record.Hundredths(game.Paid(played.View()))
}
