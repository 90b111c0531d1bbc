package ledger

import (
	"slices"
	"time"

	"lcr/internal/night/money"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

// MaxEarlierShown bounds the earlier evenings on a screen. Older ones appear as these are settled.
const MaxEarlierShown = 10

// Tonight is a ledger as screens show it.
type Tonight struct {
	Games int `json:"games"`
	// People have the most points first. Points count from the first game of the latest cup, if there has been one.
	People []Standing `json:"people"`
	// Leaders share the first place. They are crowned once the evening has Ended.
	Leaders []string `json:"leaders,omitempty"`
	Ended   bool     `json:"ended,omitempty"`
	// ByWins is set for an evening whose games are all from before there were points. Its places go by wins.
	ByWins bool `json:"byWins,omitempty"`
	// Cup is nil without one. Final is set while the next game to be won is the final.
	Cup   *Cup `json:"cup,omitempty"`
	Final bool `json:"final,omitempty"`
	// Finale and PaymentsText, the open payments of all evenings, are set once the evening has Ended.
	Finale       *Finale `json:"finale,omitempty"`
	PaymentsText string  `json:"paymentsText,omitempty"`
	// Stake is the next game's.
	record.Stake
	// Counted is set once a game has been played for a stake. The unit is then fixed.
	Counted bool `json:"counted,omitempty"`
	Account
	// Purses say who pays for whom, in sentences.
	Purses []string `json:"purses,omitempty"`
	// Earlier are the evenings before this one that are not settled, or only just, the latest first.
	Earlier []Earlier `json:"earlier,omitempty"`
}

// Account is an evening's payments.
type Account struct {
	// Payments are still open, and Paid have been ticked.
	Payments []Payment `json:"payments,omitempty"`
	Paid     []Payment `json:"paid,omitempty"`
}

// Earlier is the money of an evening that is over.
type Earlier struct {
	// Finished is when its last game ended.
	Finished time.Time `json:"finished"`
	Account
}

// Standing is a score, with its net in words once a game has counted: "up $3".
type Standing struct {
	Placed
	Balance string `json:"balance,omitempty"`
	// PaidBy is who pays for this person, if somebody else does.
	PaidBy party.ID `json:"paidBy,omitempty"`
}

// Payment is one step of settling up. From and To are names.
type Payment struct {
	ID         string            `json:"id"`
	From       string            `json:"from"`
	To         string            `json:"to"`
	FromPerson party.ID          `json:"fromPerson"`
	ToPerson   party.ID          `json:"toPerson"`
	Amount     record.Hundredths `json:"amount"`
	Text       string            `json:"text"`
}

// Show words the ledger for a reader. It lists all who have played tonight, and those in chairs who have yet to.
func (l Ledger) Show(people party.Party, reader lang.Language) Tonight {
	page := newPage(l.Tonight, people, people.Chairs, reader)
	t := Tonight{
		Games: l.Tonight.Games(), People: []Standing{}, Ended: l.Tonight.Ended, Stake: l.Stake,
		Counted: page.counted, Account: page.account(), Purses: page.purses(),
		ByWins: l.Tonight.ByWins() && !l.Tonight.InCup(), Cup: l.Tonight.showCup(len(people.Chairs), reader), Final: l.Tonight.Next().Final,
	}
	if page.counted {
		t.Unit = page.unit
	}
	for _, placed := range l.Tonight.place(page.scores) {
		t.People = append(t.People, page.standing(placed))
		if placed.Place == 1 {
			t.Leaders = append(t.Leaders, placed.Name)
		}
	}
	t.Earlier = l.showEarlier(people, reader)
	if t.Ended {
		t.Finale, t.PaymentsText = l.Tonight.Finale(people, reader), AsText(t.Open())
	}
	return t
}

func (l Ledger) showEarlier(people party.Party, reader lang.Language) (shown []Earlier) {
	unsettled := 0
	for _, evening := range slices.Backward(l.Earlier) {
		account := newPage(evening, people, nil, reader).account()
		shown = append(shown, Earlier{Finished: evening.Last(), Account: account})
		unsettled += min(1, len(account.Payments))
		if unsettled == MaxEarlierShown {
			break
		}
	}
	return shown
}

// Wins are a person's wins tonight.
func (t Tonight) Wins(person party.ID) int {
	if i := slices.IndexFunc(t.People, func(s Standing) bool { return s.Person == person }); i >= 0 {
		return t.People[i].Wins
	}
	return 0
}

// Open lists the open payments of tonight, and then of the earlier evenings.
func (t Tonight) Open() []Payment {
	open := slices.Clone(t.Payments)
	for _, earlier := range t.Earlier {
		open = append(open, earlier.Payments...)
	}
	return open
}

// page is one evening for one reader.
type page struct {
	evening Evening
	reader  lang.Language
	unit    string
	counted bool
	// scores have everyone under today's name. No two have the same name.
	scores []Score
}

// newPage lists those who played, and some others who are present.
func newPage(evening Evening, people party.Party, present []party.Person, reader lang.Language) page {
	p := page{evening: evening, reader: reader, scores: evening.Scores()}
	p.unit, p.counted = evening.Unit()
	for _, chair := range present {
		if p.find(chair.ID) < 0 {
			p.scores = append(p.scores, Score{Person: chair.ID})
		}
	}
	for _, purse := range evening.Purses { // Somebody may pay who has left without playing.
		if p.find(purse.PaidBy) < 0 {
			p.scores = append(p.scores, Score{Person: purse.PaidBy, Name: reader.Say("Player")})
		}
	}
	p.rename(people)
	return p
}

// rename gives everyone today's name. Of two with the same name, the one with no chair gets a number.
func (p page) rename(people party.Party) {
	taken := map[string]bool{}
	for _, chair := range people.Chairs {
		taken[names.Key(chair.Name)] = p.find(chair.ID) >= 0
	}
	for i := range p.scores {
		score := &p.scores[i]
		if person, known := people.Find(score.Person); known {
			score.Name, score.Character = person.Name, person.Character
		}
		if people.Chair(score.Person) < 0 {
			score.Name = names.Numbered(score.Name, func(name string) bool { return taken[names.Key(name)] })
			taken[names.Key(score.Name)] = true
		}
	}
}

func (p page) find(person party.ID) int {
	return slices.IndexFunc(p.scores, func(s Score) bool { return s.Person == person })
}

// name is a stand-in for somebody whose games have all been deleted from the history.
func (p page) name(person party.ID) string {
	if i := p.find(person); i >= 0 {
		return p.scores[i].Name
	}
	return p.reader.Say("Player")
}

func (p page) standing(score Placed) Standing {
	standing := Standing{Placed: score}
	if payer := p.evening.Payer(score.Person); payer != score.Person {
		standing.PaidBy = payer
	}
	switch {
	case !p.counted:
	case score.Net > 0:
		standing.Balance = p.reader.Say("up %s", money.Amount(score.Net, p.unit, p.reader))
	case score.Net < 0:
		standing.Balance = p.reader.Say("down %s", money.Amount(score.Net, p.unit, p.reader))
	default:
		standing.Balance = p.reader.Say("even")
	}
	return standing
}

func (p page) account() Account {
	return Account{Payments: p.payments(p.evening.Open()), Paid: p.payments(p.evening.Paid)}
}

func (p page) payments(transfers []Transfer) (payments []Payment) {
	for _, t := range transfers {
		from, to := p.name(t.From), p.name(t.To)
		payments = append(payments, Payment{
			ID: t.ID, From: from, To: to, FromPerson: t.From, ToPerson: t.To, Amount: t.Amount,
			Text: p.reader.Say("%s pays %s %s.", from, to, money.Amount(t.Amount, p.unit, p.reader)),
		})
	}
	return payments
}

func (p page) purses() (sentences []string) {
	for _, payer := range p.scores {
		var paidFor []string
		for _, purse := range p.evening.Purses {
			if purse.PaidBy == payer.Person && p.find(purse.Person) >= 0 {
				paidFor = append(paidFor, p.name(purse.Person))
			}
		}
		if len(paidFor) > 0 {
			sentences = append(sentences, p.reader.Say("%s pays for %s.", payer.Name, lang.And(paidFor)))
		}
	}
	return sentences
}
