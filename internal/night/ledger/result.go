package ledger

import (
	"time"

	"lcr/internal/night/awards"
	"lcr/internal/night/cast"
	"lcr/internal/night/party"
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
	// Scored, Final and Cup are as in the record. CupGames is how many games of a sum were that cup's.
	Scored   bool   `json:"scored,omitempty"`
	Final    bool   `json:"final,omitempty"`
	Cup      string `json:"cup,omitempty"`
	CupGames int    `json:"cupGames,omitempty"`
	// Staked is set if the game was played for a stake, in Unit.
	Staked bool   `json:"staked,omitempty"`
	Unit   string `json:"unit,omitempty"`
	// Scores are by seat, and within a crew by member.
	Scores []Score `json:"scores"`
	// Deeds are what awards are found from.
	Deeds awards.Deeds `json:"deeds,omitempty"`
}

// Score is how a person has done, in a game or in an evening.
type Score struct {
	Person    party.ID          `json:"person"`
	Name      string            `json:"name"`
	Character cast.Character    `json:"character"`
	Wins      int               `json:"wins"`
	Net       record.Hundredths `json:"net"`
	Points    int               `json:"points"`
	Games     int               `json:"games"`
	// Bot is set if a bot played all of those games.
	Bot bool `json:"bot,omitempty"`
}

// ResultOf replays the record of a won game for its result.
func ResultOf(r record.Record) (Result, error) {
	deeds, played, err := awards.Read(r)
	if err != nil {
		return Result{}, err
	}
	result := ResultAt(r, played)
	result.Deeds = deeds
	return result, nil
}

// ResultAt is ResultOf without the deeds, from the table that has played the record.
// A seat with no id gets the id of its name.
func ResultAt(r record.Record, played *table.Table) Result {
	setup, seats := table.SetupOf(r).Everyone()
	each, view := Each(r, played), played.View().Common()
	result := Result{ID: r.ID, Finished: r.Finished, Scored: r.Scored, Final: r.Final, Cup: r.Cup}
	if each > 0 {
		result.Staked, result.Unit = true, r.Stake.Unit
	}
	seated := setup.Names()
	result.Scores = make([]Score, 0, len(seated))
	for i, character := range setup.Lineup() {
		player, name := setup.Players[i], seated.Of(rules.SeatAt(i))
		score := Score{
			Person: player.Person, Name: name, Character: character,
			Net: -each, Points: Points(view.RankOf(seats[i]), r.Final), Games: 1, Bot: player.Bot != rules.Person,
		}
		if score.Person == "" {
			score.Person = record.NamedID(name)
		}
		if view.Won(seats[i]) {
			score.Wins = 1
			score.Net += each * record.Hundredths(len(setup.Players))
		}
		result.Scores = append(result.Scores, score)
	}
	return result
}

// Each is what every seat of a recorded game has paid, at the table that has played it.
func Each(r record.Record, played *table.Table) record.Hundredths {
	if !Counts(r.Stake, played.Game(), table.SetupOf(r)) {
		return 0
	}
	return r.Stake.Worth * record.Hundredths(played.Game().Paid(played.View()))
}
