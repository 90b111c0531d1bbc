package party

import (
	"cmp"
	"slices"

	"lcr/internal/night/money"
	"lcr/internal/play/record"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

// Tonight is an evening as screens show it.
type Tonight struct {
	Games int `json:"games"`
	// People have the most wins first.
	People []Standing `json:"people"`
	// Leaders have won most. They are crowned once the evening has Ended.
	Leaders []string `json:"leaders,omitempty"`
	Ended   bool     `json:"ended,omitempty"`
	record.Stake
	// Counted is set once a game has been played for a stake. The unit is then fixed.
	Counted bool `json:"counted,omitempty"`
	// Payments settle everyone's net.
	Payments []Payment `json:"payments,omitempty"`
}

// Standing is a score, with its net in words once a game has counted: "up $3".
type Standing struct {
	Score
	Balance string `json:"balance,omitempty"`
}

// Payment is one step of settling up.
type Payment struct {
	From   string            `json:"from"`
	To     string            `json:"to"`
	Amount record.Hundredths `json:"amount"`
	Text   string            `json:"text"`
}

// Tonight lists all who have played, and those present who have yet to.
func (e Evening) Tonight(present []Person, l lang.Language) Tonight {
	scores := slices.Clone(e.People)
	for _, person := range present {
		if at := findScore(scores, person.Name); at >= 0 {
			scores[at].Character = person.Character
		} else {
			scores = append(scores, Score{Name: person.Name, Character: person.Character})
		}
	}
	slices.SortStableFunc(scores, func(a, b Score) int {
		return cmp.Or(cmp.Compare(b.Wins, a.Wins), cmp.Compare(b.Net, a.Net))
	})
	t := Tonight{
		Games: e.Games, People: []Standing{}, Ended: e.Ended,
		Stake: e.Stake, Counted: e.Counted, Payments: settle(scores, e.Stake.Unit, l),
	}
	for _, score := range scores {
		t.People = append(t.People, Standing{score, e.balance(score.Net, l)})
		if score.Wins > 0 && score.Wins == scores[0].Wins {
			t.Leaders = append(t.Leaders, score.Name)
		}
	}
	return t
}

// Wins are those of a name.
func (t Tonight) Wins(name string) int {
	for _, person := range t.People {
		if names.Same(person.Name, name) {
			return person.Wins
		}
	}
	return 0
}

func (e Evening) balance(net record.Hundredths, l lang.Language) string {
	switch {
	case !e.Counted:
		return ""
	case net > 0:
		return l.Say("up %s", money.Amount(net, e.Stake.Unit, l))
	case net < 0:
		return l.Say("down %s", money.Amount(net, e.Stake.Unit, l))
	default:
		return l.Say("even")
	}
}

// settle has whoever owes most pay whoever is owed most. Each payment clears
// one of the two and the last clears both, so there are fewer than people.
func settle(scores []Score, unit string, l lang.Language) (payments []Payment) {
	open := slices.Clone(scores)
	for len(open) > 1 {
		slices.SortStableFunc(open, func(a, b Score) int { return cmp.Compare(a.Net, b.Net) })
		from, to := &open[0], &open[len(open)-1]
		amount := min(-from.Net, to.Net)
		if amount <= 0 {
			break
		}
		from.Net += amount
		to.Net -= amount
		text := l.Say("%s pays %s %s.", from.Name, to.Name, money.Amount(amount, unit, l))
		payments = append(payments, Payment{from.Name, to.Name, amount, text})
	}
	return payments
}
