package ledger_test

import (
	"errors"
	"fmt"
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

func eight() time.Time { return time.Date(2030, 1, 2, 20, 0, 0, 0, time.UTC) }

// played is a game of an evening, as it comes back from the history.
func played(t rapid.TB, e party.Evening, setup table.Setup, seed uint64) (party.Result, *lcr.View) {
	game, err := table.New(setup, table.NewDice(&seed))
	for err == nil && !game.Status().Over {
		_, err = game.PlayTurn()
	}
	if err != nil {
		t.Fatal(err)
	}
	r := e.Mark(game.Record(), game.Game())
	r.Finished = eight()
	text, _ := record.Encode(r)
	r, err = record.Decode(text)
	if err != nil {
		t.Fatal(err)
	}
	return party.ResultOf(r, game.Status().Winner), game.View().(*lcr.View)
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

func TestTheScoreIsWhatTheGamesGiveAndPaymentsSettleIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := party.Evening{}.Begin(eight(), "tonight")
		wins, nets := map[string]int{}, map[string]record.Hundredths{}
		var results []party.Result
		for range rapid.IntRange(1, 6).Draw(t, "games") {
			worth, setup := record.Hundredths(rapid.IntRange(0, 300).Draw(t, "worth")), anySetup(t)
			e, _ = e.SetStake(eight(), record.Stake{Worth: worth, Unit: "$"})
			result, view := played(t, e, setup, rapid.Uint64().Draw(t, "seed"))
			e, results = e.Add(result), append(results, result)
			winner := setup.Names().Of(view.Winner)
			wins[winner]++
			if setup.Players[0].Bot != rules.Person {
				continue
			}
			for _, name := range setup.Names() {
				nets[name] -= worth * record.Hundredths(view.Ante*view.Antes)
			}
			nets[winner] += worth * record.Hundredths(view.Pot+view.Seats[view.Winner.Index()].Chips)
		}
		if history := party.Latest(results); history.Games != e.Games || !reflect.DeepEqual(history.People, e.People) {
			t.Fatalf("the history gives %+v, the evening %+v", history, e)
		}
		wantSettled(t, e.Tonight(nil, lang.English), wins, nets)
	})
}

func wantSettled(t *rapid.T, tonight party.Tonight, wins map[string]int, nets map[string]record.Hundredths) {
	var sum record.Hundredths
	for _, person := range tonight.People {
		sum += person.Net
		if person.Wins != wins[person.Name] || person.Net != nets[person.Name] {
			t.Fatalf("%+v, not %d wins and %d", person, wins[person.Name], nets[person.Name])
		}
	}
	for _, payment := range tonight.Payments {
		nets[payment.From] += payment.Amount
		nets[payment.To] -= payment.Amount
	}
	for name, net := range nets {
		if net != 0 {
			t.Fatalf("%s is left with %d", name, net)
		}
	}
	if sum != 0 || len(tonight.Payments) >= len(tonight.People) {
		t.Fatalf("nets sum to %d, with %d payments", sum, len(tonight.Payments))
	}
}

func TestAnEveningFixesItsUnitAndEnds(t *testing.T) {
	e, _ := party.Evening{}.SetStake(eight(), record.Stake{Worth: 100, Unit: "sweets"})
	e, _ = e.SetStake(eight(), record.Stake{Worth: 25, Unit: "$"})
	e = e.Begin(eight(), "first")
	setup := table.Setup{Game: lcr.ID, Players: []table.Player{{Name: "A"}, {Name: "B"}, {Name: "C"}}}
	result, _ := played(t, e, setup, 1)
	e = e.Add(result)
	if want := setup.Names().Of(result.Winner) + " takes $2.25."; result.Takings(lang.English) != want {
		t.Errorf("%q, not %q", result.Takings(lang.English), want)
	}
	if _, err := e.SetStake(eight(), record.Stake{Worth: 100, Unit: "sweets"}); !errors.Is(err, party.ErrUnitFixed) {
		t.Errorf("a second unit gives %v", err)
	}
	if dearer, _ := e.SetStake(eight(), record.Stake{Worth: 50}); dearer.Stake != (record.Stake{Worth: 50, Unit: "$"}) {
		t.Errorf("a new worth gives %+v", dearer.Stake)
	}
	if later := e.Begin(eight().Add(party.LongestBreak-time.Second), "second"); later.ID != "first" || later.Games != 1 {
		t.Errorf("it ended too soon: %+v", later)
	}
	for _, next := range []party.Evening{e.Begin(eight().Add(party.LongestBreak), "second"), e.End().Begin(eight(), "second")} {
		if !reflect.DeepEqual(next, party.Evening{ID: "second"}) {
			t.Errorf("the next evening starts as %+v", next)
		}
	}
}
