package ledger

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"lcr/internal/night/party"
	"lcr/internal/play/record"
)

// Transfer is an amount that goes from one purse to another.
type Transfer struct {
	ID     string            `json:"id"`
	From   party.ID          `json:"from"`
	To     party.ID          `json:"to"`
	Amount record.Hundredths `json:"amount"`
}

// Purse says that one person pays, and is paid, for another.
type Purse struct {
	Person party.ID `json:"person"`
	PaidBy party.ID `json:"paidBy"`
}

// Payer is who pays for a person: somebody else, or they themselves.
func (e Evening) Payer(person party.ID) party.ID {
	if i := slices.IndexFunc(e.Purses, func(p Purse) bool { return p.Person == person }); i >= 0 {
		return e.Purses[i].PaidBy
	}
	return person
}

// SetPayer has somebody pay for a person, and for everyone whom that person paid for. With no payer they pay for themselves.
func (e Evening) SetPayer(person, payer party.ID) Evening {
	if e.Payer(payer) == person { // The two change places.
		e = e.without(payer)
	}
	e = e.without(person)
	if payer == "" || payer == person {
		return e
	}
	payer = e.Payer(payer)
	for i, purse := range e.Purses {
		if purse.PaidBy == person {
			e.Purses[i].PaidBy = payer
		}
	}
	e.Purses = append(e.Purses, Purse{Person: person, PaidBy: payer})
	return e
}

func (e Evening) without(person party.ID) Evening {
	e.Purses = slices.DeleteFunc(slices.Clone(e.Purses), func(p Purse) bool { return p.Person == person })
	return e
}

// balance is what a purse has won or lost, and how much of that it has yet to get or to pay.
type balance struct {
	holder    party.ID
	net, open record.Hundredths
}

// balances are sorted from the greatest loss to the greatest win. No tick changes that order.
func (e Evening) balances() []*balance {
	var all []*balance
	purseOf := func(person party.ID) *balance {
		holder := e.Payer(person)
		if i := slices.IndexFunc(all, func(b *balance) bool { return b.holder == holder }); i >= 0 {
			return all[i]
		}
		all = append(all, &balance{holder: holder})
		return all[len(all)-1]
	}
	for _, score := range e.Scores() {
		purse := purseOf(score.Person)
		purse.net += score.Net
		purse.open += score.Net
	}
	for _, paid := range e.Paid {
		purseOf(paid.From).open += paid.Amount
		purseOf(paid.To).open -= paid.Amount
	}
	slices.SortStableFunc(all, func(a, b *balance) int { return cmp.Compare(a.net, b.net) })
	return all
}

// Open lists the payments that would settle the evening. The debtors, in a fixed order, pay the creditors in a
// fixed order. Each payment clears one of the two and the last clears both, so there are fewer payments than
// purses, and ticking one leaves the others as they were.
func (e Evening) Open() (open []Transfer) {
	balances := e.balances()
	for _, from := range balances {
		for _, to := range slices.Backward(balances) {
			amount := min(-from.open, to.open)
			if amount > 0 {
				from.open += amount
				to.open -= amount
				open = append(open, e.transfer(from.holder, to.holder, amount))
			}
		}
	}
	return open
}

// Settled reports whether nobody owes anything.
func (e Evening) Settled() bool { return len(e.Open()) == 0 }

// transfer names a payment by what it is, so that a tick on a screen that is out of date pays no other amount.
// The same debt may arise again after it has been paid, and then gets the next name.
func (e Evening) transfer(from, to party.ID, amount record.Hundredths) Transfer {
	for n := 0; ; n++ {
		sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %d %d", e.ID, from, to, amount, n))
		id := fmt.Sprintf("%x", sum[:6])
		if findTransfer(e.Paid, id) < 0 {
			return Transfer{ID: id, From: from, To: to, Amount: amount}
		}
	}
}

func findTransfer(transfers []Transfer, id string) int {
	return slices.IndexFunc(transfers, func(t Transfer) bool { return t.ID == id })
}

func (e Evening) tick(id string, undo bool) (ticked Evening, found bool) {
	if i := findTransfer(e.Paid, id); i >= 0 {
		if undo {
			e.Paid = slices.Delete(slices.Clone(e.Paid), i, i+1)
		}
		return e, true
	}
	open := e.Open()
	i := findTransfer(open, id)
	if i >= 0 && !undo {
		e.Paid = append(slices.Clip(e.Paid), open[i])
	}
	return e, i >= 0
}
