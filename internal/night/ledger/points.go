package ledger

import (
	"cmp"
	"slices"
)

// Points are what a place in a finished game earns. Ranks count from 1.
func Points(rank int, final bool) int {
	points := 1
	if best := []int{5, 3, 2}; rank >= 1 && rank <= len(best) {
		points = best[rank-1]
	}
	if final {
		return 2 * points
	}
	return points
}

// Placed is a score with its place in an evening.
type Placed struct {
	Score
	// Place counts from 1, and may be shared: 1, 1, 3. Somebody who has yet to play has none,
	// and nor has a bot once two people have played.
	Place int `json:"place,omitempty"`
}

// ByWins reports whether all the evening's games are from before there were points, so that its wins alone count.
func (e Evening) ByWins() bool { return len(e.Results) > 0 && !e.scored() }

func (e Evening) scored() bool {
	return slices.ContainsFunc(e.Results, func(r Result) bool { return r.Scored })
}

// Ranking has everybody who has played, the most points first, and then the most wins.
func (e Evening) Ranking() []Placed { return e.place(e.Scores()) }

func (e Evening) place(scores []Score) []Placed {
	ranking := rank(scores, e.ByWins())
	if e.InCup() && e.Played() == 0 { // Everybody is at the cup's starting line.
		for i := range ranking {
			ranking[i].Points, ranking[i].Place = 0, 0
		}
	}
	return ranking
}

func rank(scores []Score, byWins bool) []Placed {
	ahead := func(a, b Score) int {
		if byWins {
			return cmp.Compare(b.Wins, a.Wins)
		}
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Wins, a.Wins))
	}
	scores = slices.SortedStableFunc(slices.Values(scores), func(a, b Score) int {
		return cmp.Or(ahead(a, b), cmp.Compare(b.Net, a.Net))
	})
	botsCompete := byWins || countPeople(scores) <= 1
	ranking := make([]Placed, len(scores))
	var last Placed
	placed := 0
	for i, score := range scores {
		ranking[i].Score = score
		if score.Games == 0 || score.Bot && !botsCompete {
			continue
		}
		placed++
		ranking[i].Place = placed
		if placed > 1 && ahead(last.Score, score) == 0 {
			ranking[i].Place = last.Place
		}
		last = ranking[i]
	}
	return ranking
}

func countPeople(scores []Score) (people int) {
	for _, score := range scores {
		if score.Games > 0 && !score.Bot {
			people++
		}
	}
	return people
}
