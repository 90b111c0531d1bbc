package client

import (
	"cmp"
	"errors"
	"slices"

	"lcr/internal/night/cast"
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
		if err := rules.InRange("a count of wins", person.Wins, 0, rules.MaxCount); err != nil {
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
