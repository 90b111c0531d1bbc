package ledger_test

import (
	"fmt"
	"strings"
	"testing"

	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
)

// placed is a game that some people have finished in the order given. A name in small letters is a bot's.
func placed(cup string, order string) ledger.Result {
	result := ledger.Result{Finished: eight(), Scored: true, Cup: cup}
	for i, name := range strings.Fields(order) {
		score := ledger.Score{Person: party.ID(name), Name: name, Games: 1, Points: ledger.Points(i+1, false)}
		score.Bot = name == strings.ToLower(name)
		result.Scores = append(result.Scores, score)
	}
	result.Scores[0].Wins = 1
	return result
}

func TestTheChampionHasTheMostPointsAndThenTheMostWins(t *testing.T) {
	for want, games := range map[string][]ledger.Result{
		"A 8 1st, B 8 1st, C 4 3rd, D 2 4th": {placed("", "A B C D"), placed("", "B A C D")},
		"A 6 1st, C 6 1st, B 6 3rd, D 4 4th": {placed("", "A B D C"), placed("", "C B D A")},
		"b 5 1st, A 3 2nd, c 2 3rd":          {placed("", "b A c")},
		"b 5 -, A 3 1st, C 2 2nd":            {placed("", "b A C")},
		"C 8 1st, B 7 2nd, A 5 3rd, D 0 4th": {placed("", "D A B C"), placed("cup", "C A B"), placed("", "B C A")},
	} {
		for _, l := range []ledger.Ledger{evening(games...), evening(games...).Folded()} {
			var got []string
			for _, p := range l.Tonight.Ranking() {
				got = append(got, fmt.Sprint(p.Name, " ", p.Points, " ", []string{"-", "1st", "2nd", "3rd", "4th"}[p.Place]))
			}
			if strings.Join(got, ", ") != want {
				t.Errorf("got %q, want %s", got, want)
			}
		}
	}
}
