package ledger

import (
	"slices"
	"time"

	"lcr/internal/night/party"
)

// Evening is the facts of one game night. The zero value is an evening that has yet to begin.
type Evening struct {
	// ID is in the record of each of its games.
	ID    string    `json:"id,omitempty"`
	Began time.Time `json:"began,omitzero"`
	// Ended is set once the host or the final has ended it.
	Ended bool `json:"ended,omitempty"`
	// Results are oldest first.
	Results []Result `json:"results,omitempty"`
	// Paid are the payments that have been ticked.
	Paid   []Transfer `json:"paid,omitempty"`
	Purses []Purse    `json:"purses,omitempty"`
	Plan   Plan       `json:"plan,omitzero"`
}

// Add counts a game, unless it has been counted.
func (e Evening) Add(result Result) Evening {
	counted := func(other Result) bool { return other.ID != "" && other.ID == result.ID }
	if !slices.ContainsFunc(e.Results, counted) {
		e.Results = append(slices.Clip(e.Results), result)
		e.Ended = e.Ended || result.Final
	}
	return e
}

// Games counts the evening's games.
func (e Evening) Games() (games int) {
	for _, result := range e.Results {
		games += max(1, result.Games)
	}
	return games
}

// Last is when the latest game ended, or the zero time.
func (e Evening) Last() time.Time {
	if len(e.Results) == 0 {
		return time.Time{}
	}
	return e.Results[len(e.Results)-1].Finished
}

// Lapsed reports whether the latest game is too long ago. One that is as far ahead is from a wrong clock,
// and would otherwise keep its evening open.
func (e Evening) Lapsed(now time.Time) bool {
	return len(e.Results) > 0 && now.Sub(e.Last()).Abs() >= LongestBreak
}

// Stamp is the time for a game that ends now. It is after the evening's other games, even if the clock has gone back.
func (e Evening) Stamp(now time.Time) time.Time {
	now = second(now)
	if now.After(e.Last()) || e.Lapsed(now) {
		return now
	}
	return second(e.Last()).Add(time.Second)
}

// Unit is what the evening's money is counted in. It is fixed once a game has been played for a stake.
func (e Evening) Unit() (unit string, fixed bool) {
	for _, result := range e.Results {
		if result.Staked {
			return result.Unit, true
		}
	}
	return "", false
}

// Scores sums the results by person, in the order of their first games, under their latest names.
// Points start afresh with the first game of a cup.
func (e Evening) Scores() (sums []Score) {
	places := map[party.ID]int{}
	cup := ""
	for _, result := range e.Results {
		if result.Cup != "" && result.Cup != cup {
			cup = result.Cup
			clearPoints(sums)
		}
		for _, score := range result.Scores {
			place, known := places[score.Person]
			if !known {
				place = len(sums)
				places[score.Person] = place
				sums = append(sums, Score{Bot: true})
			}
			score.Wins += sums[place].Wins
			score.Points += sums[place].Points
			score.Games += sums[place].Games
			score.Bot = score.Bot && sums[place].Bot
			score.Net += sums[place].Net
			sums[place] = score
		}
	}
	return sums
}

func clearPoints(scores []Score) {
	for i := range scores {
		scores[i].Points = 0
	}
}
