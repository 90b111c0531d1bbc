package ledger_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"lcr/internal/night/cast"
	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

func eight() time.Time { return time.Date(2030, 1, 2, 20, 0, 0, 0, time.UTC) }

// won is a game for dollars that the first of some people has won. Each person's id is their name.
func won(each record.Hundredths, people ...party.ID) ledger.Result {
	result := ledger.Result{Finished: eight(), Staked: true, Unit: "$"}
	for _, id := range people {
		result.Scores = append(result.Scores, ledger.Score{Person: id, Name: string(id), Net: -each})
	}
	result.Scores[0].Wins = 1
	result.Scores[0].Net += each * record.Hundredths(len(people))
	return result
}

func evening(results ...ledger.Result) ledger.Ledger {
	l := ledger.Ledger{Stake: record.Stake{Worth: 25, Unit: "$"}}.Begin(eight(), "first")
	for _, result := range results {
		l = l.Add(result)
	}
	return l
}

func show(l ledger.Ledger) ledger.Tonight { return l.Show(party.Party{}, lang.English) }

func wantPayments(t *testing.T, payments []ledger.Payment, want ...string) {
	t.Helper()
	var got []string
	for _, payment := range payments {
		got = append(got, payment.Text)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the payments are %q, want %q", got, want)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func anySetup(t *rapid.T) table.Setup {
	setup := table.Setup{Game: lcr.ID, Options: lcr.Options(lcr.Classic, rapid.IntRange(3, 5).Draw(t, "chips"))}
	setup.Options = setup.Options.With(lcr.DotsKey, lenient.Switch(rapid.Bool().Draw(t, "dots")))
	for _, n := range rapid.SliceOfNDistinct(rapid.IntRange(1, 8), 3, 6, rapid.ID).Draw(t, "people") {
		setup.Players = append(setup.Players, table.Player{Name: fmt.Sprint("P", n)})
	}
	if rapid.IntRange(0, 4).Draw(t, "bot") == 0 {
		setup.Players[0].Bot = rules.Easy
	}
	return setup
}

func TestAResultIsWhatItsGameGives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		worth, setup := record.Hundredths(rapid.IntRange(0, 300).Draw(t, "worth")), anySetup(t)
		game := must(table.New(setup, table.NewDice(new(rapid.Uint64().Draw(t, "seed")))))
		for !game.Status().Over {
			must(game.PlayTurn())
		}
		r, view := game.Record(), game.View().(*lcr.View)
		r.Stake = record.Stake{Worth: worth, Unit: "$"}
		if setup.Players[0].Bot != rules.Person {
			worth = 0
		}
		for i, got := range must(ledger.ResultOf(must(record.Decode(must(record.Encode(r)))))).Scores {
			want := ledger.Score{Person: record.NamedID(r.Players[i]), Name: r.Players[i], Character: cast.Nth(i)}
			want.Games, want.Bot = 1, setup.Players[i].Bot != rules.Person
			want.Points = []int{5, 3, 2, 1, 1, 1}[view.RankOf(rules.SeatAt(i))-1]
			want.Net = -worth * record.Hundredths(view.Ante*view.Antes)
			if rules.SeatAt(i) == view.Winner {
				want.Wins, want.Net = 1, want.Net+worth*record.Hundredths(view.Pot+view.Seats[i].Chips)
			}
			if got != want {
				t.Fatalf("got %+v, want %+v", got, want)
			}
		}
	})
}

// anyLedger has had games, purses, ticks and ticks taken back, in any order.
func anyLedger(t *rapid.T) ledger.Ledger {
	l, person := evening(), rapid.SampledFrom([]party.ID{"A", "B", "C", "D", "E", "F", "G"})
	for range rapid.IntRange(1, 14).Draw(t, "acts") {
		switch act, open := rapid.IntRange(0, 5).Draw(t, "act"), l.Tonight.Open(); {
		case act == 0:
			l.Tonight = l.Tonight.SetPayer(person.Draw(t, "person"), person.Draw(t, "payer"))
		case act < 3 && len(open) > 0:
			l = must(l.Tick(rapid.SampledFrom(open).Draw(t, "payment").ID, false))
		case act == 3 && len(l.Tonight.Paid) > 0:
			l = must(l.Tick(rapid.SampledFrom(l.Tonight.Paid).Draw(t, "paid").ID, true))
		default:
			each := record.Hundredths(25 * rapid.IntRange(1, 6).Draw(t, "each"))
			l = l.Add(won(each, rapid.SliceOfNDistinct(person, 2, 6, rapid.ID).Draw(t, "players")...))
		}
	}
	return l
}

func TestNetsSumToZeroAndFewPaymentsSettleThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := anyLedger(t).Tonight
		var sum record.Hundredths
		purses := map[party.ID]record.Hundredths{}
		for _, score := range e.Scores() {
			sum += score.Net
			purses[e.Payer(score.Person)] += score.Net
		}
		for _, payment := range slices.Concat(e.Paid, e.Open()) {
			purses[e.Payer(payment.From)] += payment.Amount
			purses[e.Payer(payment.To)] -= payment.Amount
		}
		for holder, rest := range purses {
			if rest != 0 || e.Payer(holder) != holder {
				t.Fatalf("%s is left with %d in %+v", holder, rest, e)
			}
		}
		if sum != 0 || len(e.Open()) >= max(1, len(purses)) {
			t.Fatalf("nets sum to %d, with %d payments among %d purses", sum, len(e.Open()), len(purses))
		}
	})
}

func TestATickOrItsUndoLeavesTheOtherPaymentsAsTheyWere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := anyLedger(t)
		all, scores := l.Tonight.Open(), l.Tonight.Scores()
		ticked := map[string]bool{}
		for range 2 * len(all) {
			id := rapid.SampledFrom(all).Draw(t, "payment").ID
			l = must(must(l.Tick(id, ticked[id])).Tick(id, ticked[id])) // A second tap changes nothing.
			ticked[id] = !ticked[id]
			want := slices.DeleteFunc(slices.Clone(all), func(p ledger.Transfer) bool { return ticked[p.ID] })
			if !slices.Equal(l.Tonight.Open(), want) || !slices.Equal(l.Tonight.Scores(), scores) {
				t.Fatalf("%v are open, want %v", l.Tonight.Open(), want)
			}
		}
	})
}

func TestAFoldedLedgerShowsTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := anyLedger(t)
		if folded := l.Folded(); !reflect.DeepEqual(show(folded), show(l)) || len(folded.Tonight.Results) > 1 {
			t.Fatalf("%+v is folded as %+v", l, folded)
		}
	})
}

func TestAnEveningFixesItsUnitAndTheStakeOutlastsIt(t *testing.T) {
	l, sweets := evening(won(75, "A", "B", "C")), record.Stake{Worth: 100, Unit: "sweets"}
	if _, err := l.SetStake(eight(), sweets); !errors.Is(err, ledger.ErrUnitFixed) {
		t.Errorf("a second unit gives %v", err)
	}
	if dearer := must(l.SetStake(eight(), record.Stake{Worth: 50})); dearer.Stake != (record.Stake{Worth: 50, Unit: "$"}) {
		t.Errorf("a new worth gives %+v", dearer.Stake)
	}
	if later := l.Begin(eight().Add(ledger.LongestBreak-time.Second), "second"); later.Tonight.ID != "first" {
		t.Errorf("it ended too soon: %+v", later)
	}
	for _, next := range []ledger.Ledger{l.Begin(eight().Add(ledger.LongestBreak), "second"), l.End().Begin(eight(), "second")} {
		if next.Tonight.ID != "second" || next.Tonight.Games() != 0 || next.Stake != l.Stake {
			t.Errorf("the next evening starts as %+v", next)
		}
		wantPayments(t, show(must(next.SetStake(eight(), sweets))).Open(), "B pays A $0.75.", "C pays A $0.75.")
	}
}

func TestAnEarlierEveningStaysUntilItIsSettledAndAnotherIsOver(t *testing.T) {
	l := evening(won(100, "A", "B")).Closed().Closed()
	l = must(l.Tick(show(l).Open()[0].ID, false))
	wantPayments(t, show(l).Earlier[0].Paid, "B pays A $1.")
	if l.Unsettled() != 0 || len(l.Closed().Earlier) != 0 {
		t.Errorf("it is kept: %+v", l.Closed())
	}
}

func TestWhatWasPaidIsNotAskedForAgain(t *testing.T) {
	l := evening(won(100, "A", "B", "C"))
	first := show(l).Payments
	l = must(l.Tick(first[0].ID, false)).Add(won(100, "A", "B", "C"))
	wantPayments(t, show(l).Payments, "B pays A $1.", "C pays A $2.")
	wantPayments(t, show(must(l.Tick(first[0].ID, false))).Payments, "B pays A $1.", "C pays A $2.")
	if _, err := l.Tick(first[1].ID, false); !errors.Is(err, ledger.ErrNoPayment) {
		t.Errorf("a tick for an amount that has changed gives %v", err)
	}
}

func TestAGameCountsOnce(t *testing.T) {
	result := won(100, "A", "B")
	result.ID = "game"
	wantPayments(t, show(evening(result, result)).Payments, "B pays A $1.")
}

func TestGoingBackOnTheClockReordersNoGameAndReopensNoEvening(t *testing.T) {
	l, earlier := evening(won(100, "A", "B")), eight().Add(-2*time.Hour)
	if stamp := l.Tonight.Stamp(earlier); !stamp.After(eight()) {
		t.Errorf("the next game is dated %v", stamp)
	}
	for _, next := range []ledger.Ledger{l.End().Begin(earlier, "second"), l.Begin(eight().AddDate(-1, 0, 0), "second")} {
		if next.Tonight.ID != "second" || next.Stake != l.Stake {
			t.Errorf("the next game is part of %+v", next)
		}
	}
}

func TestTheScoreFollowsPeopleThroughLanguages(t *testing.T) {
	p := party.Party{}.Filled(3)
	l := evening(won(100, p.Chairs[0].ID, p.Chairs[1].ID, p.Chairs[2].ID))
	for _, reader := range lang.All() {
		got := l.Show(p.Speak(reader), reader).People
		want := ledger.Score{Person: p.Chairs[0].ID, Name: cast.Fox.Name(reader), Character: cast.Fox, Wins: 1, Net: 200}
		if len(got) != 3 || got[0].Score != want {
			t.Errorf("in %s: %+v", reader, got)
		}
	}
}

func TestSomebodyWhoHasLeftIsToldFromTheirNamesake(t *testing.T) {
	people := party.Party{}.AddAnyway(party.Person{Name: "Ben"})
	wantPayments(t, evening(won(100, "A", "Ben")).Show(people, lang.English).Payments, "Ben 2 pays A $1.")
}
