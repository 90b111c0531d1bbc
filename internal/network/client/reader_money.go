package client

import (
	"cmp"
	"errors"
	"slices"

	"lcr/internal/night/cast"
	"lcr/internal/night/cup"
	"lcr/internal/night/ledger"
	"lcr/internal/night/money"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
)

func checkStake(stake record.Stake) error {
	_, err := money.Check(stake)
	return err
}

func checkEvening(evening *ledger.Tonight) error {
	for _, person := range evening.People {
		err := cmp.Or(
			rules.InRange("a count of wins", person.Wins, 0, rules.MaxCount),
			rules.InRange("a count of points", person.Points, 0, rules.MaxCount),
			rules.InRange("a place", person.Place, 0, len(evening.People)))
		if err != nil {
			return err
		}
	}
	payments := slices.Concat(evening.Payments, evening.Paid)
	for _, earlier := range evening.Earlier {
		payments = append(append(payments, earlier.Payments...), earlier.Paid...)
	}
	return cmp.Or(
		rules.InRange("the count of tonight's games", evening.Games, 0, rules.MaxCount),
		checkList("evening's people", evening.People, func(s *ledger.Standing) (string, *cast.Character) {
			return string(s.Person), &s.Character
		}),
		rules.InRange("the count of payments", len(evening.Payments), 0, maxListed),
		rules.InRange("the count of leaders", len(evening.Leaders), 0, len(evening.People)),
		rules.InRange("the count of purses", len(evening.Purses), 0, maxListed),
		rules.InRange("the count of earlier evenings", len(evening.Earlier), 0, maxListed),
		checkStake(evening.Stake),
		checkCup(evening),
		checkFinale(evening.Finale),
		checkPayments(payments))
}

// checkFinale sees that the podium has a champion and only its three places, and that each rosette can be drawn.
func checkFinale(finale *ledger.Finale) error {
	if finale == nil {
		return nil
	}
	if len(finale.Podium) == 0 || finale.Podium[0].Place != 1 {
		return errors.New("the finale has no champion")
	}
	parts := func(h *ledger.Honour) (string, *cast.Character) { return string(h.Person), &h.Character }
	err := cmp.Or(checkList("podium's people", finale.Podium, parts), checkList("awards", finale.Awards, parts))
	for _, honour := range finale.Podium {
		err = cmp.Or(err, rules.InRange("a place on the podium", honour.Place, 1, 3))
	}
	for _, honour := range slices.Concat(finale.Podium, finale.Awards) {
		err = cmp.Or(err, rules.InRange("an award's symbol", honour.Symbol, 0, lotto.Pieces))
	}
	return err
}

func checkRound(t *protocol.Table) error {
	t.Round.Title = shortened(t.Round.Title)
	for _, points := range t.Earned {
		if err := rules.InRange("the points of a game", points, 0, ledger.Points(1, true)); err != nil {
			return err
		}
	}
	return cmp.Or(
		rules.InRange("the length of a cup", t.Round.Of, 0, cup.MaxGames),
		rules.InRange("the number of a cup's game", t.Round.Number, 0, t.Round.Of))
}

// checkCup sees that a cup has a next game until it has ended, and reads its games' options.
func checkCup(evening *ledger.Tonight) error {
	plan := evening.Cup
	if plan == nil {
		return nil
	}
	for i := range plan.Games {
		planned := &plan.Games[i]
		planned.Game, planned.Title = planned.Checked(), shortened(planned.Title)
		if planned.Game.Game == "" {
			return errors.New("a cup has a game that cannot be played")
		}
	}
	mostPlayed := len(plan.Games) - 1
	if evening.Ended {
		mostPlayed++
	}
	return cmp.Or(
		rules.InRange("the length of a cup", len(plan.Games), 1, cup.MaxGames),
		rules.InRange("the count of a cup's played games", plan.Played, 0, mostPlayed),
		rules.InRange("a cup's minutes", plan.Minutes, 0, rules.MaxCount))
}

// checkPayments sees that a tick can name each payment.
func checkPayments(payments []ledger.Payment) error {
	seen := map[string]bool{"": true}
	for _, payment := range payments {
		switch {
		case seen[payment.ID]:
			return errors.New("a payment's id is missing or doubled")
		case payment.Amount <= 0:
			return errors.New("a payment has no amount")
		}
		seen[payment.ID] = true
	}
	return rules.InRange("the count of all payments", len(payments), 0, maxListed*(1+ledger.MaxEarlierShown))
}

func checkDeparture(departure *protocol.Departure) error {
	if departure == nil {
		return errors.New("what leaving would do is missing")
	}
	departure.Text = shortened(departure.Text)
	return checkPayments(departure.Payments)
}
