package ledger_test

import (
	"fmt"
	"slices"
	"testing"

	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
)

func TestThePodiumSplitsNoTie(t *testing.T) {
	for _, c := range []struct {
		points, places []int
		headline       string
	}{
		{[]int{5, 3}, []int{1, 2}, "P0 wins the evening!"},
		{[]int{5, 3, 2, 1}, []int{1, 2, 3}, "P0 wins the evening!"},
		{[]int{5, 5, 2, 2, 2, 1}, []int{1, 1, 3, 3, 3}, "P0 and P1 share the evening!"},
		{[]int{5, 3, 2, 2, 2, 2}, []int{1, 2}, "P0 wins the evening!"},
		{[]int{5, 5, 5, 5, 5, 5, 3}, []int{1, 1, 1, 1, 1, 1}, "6 champions share the evening!"},
		{[]int{5, 3, 0}, []int{1, 2}, "P0 wins the evening!"}, // The third left before the cup.
	} {
		result := ledger.Result{Finished: eight(), Scored: true}
		for i, points := range c.points {
			name := fmt.Sprint("P", i)
			result.Scores = append(result.Scores, ledger.Score{Person: party.ID(name), Name: name, Points: points, Games: 1})
		}
		finale := show(evening(result).End()).Finale
		var places []int
		for _, honour := range finale.Podium {
			places = append(places, honour.Place)
		}
		if !slices.Equal(places, c.places) || len(places)+len(finale.Awards) != len(c.points) || finale.Headline != c.headline {
			t.Errorf("the points %v give %+v", c.points, finale)
		}
	}
}

func TestAnEndedEveningHasItsPaymentsAsText(t *testing.T) {
	l := evening(won(100, "A", "B", "C"))
	if tonight := show(l); tonight.Finale != nil || tonight.PaymentsText != "" {
		t.Errorf("an evening that is going on is %+v", tonight)
	}
	if got := show(l.End()).PaymentsText; got != "B pays A $1.\nC pays A $1." {
		t.Errorf("the payments are %q", got)
	}
}
