package awards_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/internal/night/awards"
	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// guestList has a bot in every seventh place.
func guestList(count int) (guests []table.Player) {
	for i := range count {
		guest := table.Player{Name: fmt.Sprint("P", i), Person: record.PersonID(fmt.Sprint("id", i))}
		if i%7 == 6 {
			guest.Bot = rules.Easy
		}
		guests = append(guests, guest)
	}
	return guests
}

// The ways to play.
const (
	anyLCR = iota
	flyingChess
	familyLotto
	lottoRace
	ways
)

func setupOf(way int, people []table.Player, dice *rand.Rand) table.Setup {
	setup := table.Setup{Game: lotto.ID, Players: people}
	switch way {
	case anyLCR:
		options := lcr.Options(lcr.Variants()[dice.IntN(len(lcr.Variants()))].Rules, 3)
		setup.Game, setup.Options = lcr.ID, options.With(lcr.DotsKey, lenient.Switch(dice.IntN(3) == 0))
		return setup
	case flyingChess:
		setup.Game = flying.ID
		if len(people) > 4 {
			setup.Players = nil
			for crew := range 4 {
				setup.Players = append(setup.Players, table.CrewOf(people[crew*len(people)/4:(crew+1)*len(people)/4]))
			}
		}
		return setup
	case familyLotto:
		setup.Options = lotto.FamilyOptions([]lotto.Goal{lotto.OneLine, lotto.FullGrid}[dice.IntN(2)])
	}
	for range people {
		setup.Options.Grids = append(setup.Options.Grids, lotto.NewGrid(dice))
	}
	return setup
}

func play(way int, people []table.Player, dice *rand.Rand) record.Record {
	game := must(table.New(setupOf(way, people, dice), dice))
	if way == lottoRace {
		for i := range people {
			must(game.Tell(lotto.Join.On(i + 1)))
		}
	}
	for !game.Status().Over {
		if way < familyLotto {
			must(game.PlayTurn())
			continue
		}
		piece := 1 + dice.IntN(lotto.Pieces)
		if _, err := game.Tell(lotto.Call.On(piece)); err != nil || way == familyLotto { // Nobody may need the piece.
			continue
		}
		for _, i := range dice.Perm(len(people)) {
			if !game.Status().Over && (onGrid(game.Setup().Options.Grids[i], piece) || dice.IntN(400) == 0) {
				must(game.Tell(lotto.Claim.On(i + 1)))
			}
		}
	}
	r := game.Record()
	r.Finished, r.Scored = time.Date(2026, 12, 30, 20, 0, 0, 0, time.UTC), true
	return must(record.Decode(must(record.Encode(r))))
}

// checkEvening holds the finale of some games against a reading of them, and returns it.
func checkEvening(t *testing.T, games []record.Record) *ledger.Finale {
	t.Helper()
	var window, server ledger.Ledger
	truth := reading{}
	for _, r := range games {
		result := must(ledger.ResultOf(r))
		window = window.Add(result)
		stored := must(json.Marshal(server.Add(result).Folded()))
		server = ledger.Ledger{}
		must(0, json.Unmarshal(stored, &server))
		truth.read(r)
	}
	finale := window.End().Show(party.Party{}, lang.English).Finale
	if folded := server.End().Show(party.Party{}, lang.English).Finale; !reflect.DeepEqual(folded, finale) {
		t.Fatalf("a server that restarted after every game has %+v, and a window %+v", folded, finale)
	}
	honoured, titles := map[record.PersonID]bool{}, map[string]bool{"": true}
	for _, honour := range slices.Concat(finale.Podium, finale.Awards) {
		honoured[honour.Person] = true
	}
	if len(honoured) != len(truth) || len(finale.Podium)+len(finale.Awards) != len(truth) {
		t.Fatalf("%d people played, and the finale is %+v", len(truth), finale)
	}
	for _, award := range finale.Awards {
		if titles[award.Title] {
			t.Fatalf("the title of %+v is empty or doubled", award)
		}
		titles[award.Title] = true
		if sentences := truth[award.Person].sentences(); !slices.Contains(sentences, award.Text) {
			t.Fatalf("%+v is not among the true things: %q", award, sentences)
		}
	}
	return finale
}

func TestEverybodyOffThePodiumHasATrueAwardOfTheirOwn(t *testing.T) {
	for seed := range uint64(40) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			dice := table.NewDice(&seed)
			guests := guestList(3 + dice.IntN(28))
			var games []record.Record
			for range 1 + dice.IntN(4) { // People come and go.
				dice.Shuffle(len(guests), reflect.Swapper(guests))
				way, present := dice.IntN(ways), min(len(guests), 3+dice.IntN(18))
				if way == lottoRace {
					present = min(present, 5)
				}
				games = append(games, play(way, guests[:present], dice))
			}
			checkEvening(t, games)
		})
	}
}

func TestOneGameHasEnoughDeedsForTwenty(t *testing.T) {
	for seed := range uint64(18) {
		game := play(int(seed)%lottoRace, guestList(20), table.NewDice(&seed))
		for _, award := range checkEvening(t, []record.Record{game}).Awards {
			if strings.Contains(award.Title, award.Name) {
				t.Errorf("seed %d: no deed was found in %s for %+v", seed, game.Game, award)
			}
		}
	}
}

// A count that no award happened to use could otherwise be wrong unseen.
func TestEveryDeedIsCountedTruly(t *testing.T) {
	for seed := range uint64(24) {
		r := play(int(seed)%ways, guestList(3+int(seed)%4), table.NewDice(&seed))
		truth := reading{}
		truth.read(r)
		deeds, _, err := awards.Read(r)
		must(0, err)
		for person, tally := range deeds {
			for deed, count := range tally {
				award := awards.Give(awards.Deeds{person: {deed: count}}, []awards.Guest{{Person: person}})[0]
				if !slices.Contains(truth[person].sentences(), award.Fact.String()) {
					t.Errorf("seed %d: %q is not true of %s, who has %v", seed, award.Fact, person, truth[person])
				}
			}
		}
	}
}

func TestThoseWhoDidTheSameStillHaveDifferentAwards(t *testing.T) {
	deeds, guests := awards.Deeds{}, []awards.Guest{}
	for _, guest := range guestList(100) {
		deeds[guest.Person] = awards.Tally{"played": 1}
		guests = append(guests, awards.Guest{Person: guest.Person, Name: guest.Name})
	}
	for _, l := range lang.All() {
		titles := map[string]bool{}
		for _, award := range awards.Give(deeds, guests) {
			titles[award.Title.In(l)] = true
		}
		if len(titles) != len(guests) {
			t.Errorf("%d people have %d titles in %s", len(guests), len(titles), l)
		}
	}
}
